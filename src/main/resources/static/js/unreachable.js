// Keeps a form as it was typed when htmx gets no answer for it, and warns of that until the server answers again.
const RETRY = 3000;

let timer = 0;

function warn(failed) {
  document.getElementById("unreachable")?.toggleAttribute("hidden", !failed);
  clearTimeout(timer);
  if (failed) {
    timer = setTimeout(tryAgain, RETRY);
  }
}

/** By the form's own check if it has one, which brings its faults up to date too. */
async function tryAgain() {
  const check = document.getElementById("check");
  if (check) {
    check.click();
  } else {
    warn(!(await fetch("/", { method: "HEAD", redirect: "error" }).then(({ ok }) => ok, () => false)));
  }
}

// Once a session has lapsed the answer is the sign-in page, which must not take the form's place.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const answered = !detail.isError && new URL(detail.xhr.responseURL).pathname !== "/sign-in";
  detail.shouldSwap &&= answered;
  warn(!answered);
});
document.addEventListener("htmx:sendError", () => warn(true));
