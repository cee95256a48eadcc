// Keeps a form as it was typed when htmx gets no answer for it.
const warn = (failed) => document.getElementById("unreachable")?.toggleAttribute("hidden", !failed);

// Once a session has lapsed the answer is the sign-in page, which must not take the form's place.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const answered = !detail.isError && new URL(detail.xhr.responseURL).pathname !== "/sign-in";
  detail.shouldSwap &&= answered;
  warn(!answered);
});
document.addEventListener("htmx:sendError", () => warn(true));
