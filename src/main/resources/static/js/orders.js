// Keeps the form, and the keyboard's place in it, when htmx redraws it or fails to.
const form = document.getElementById("orders");
const unreachable = document.getElementById("unreachable");

let section = "";

form?.addEventListener("click", (event) => {
  const button = event.target.closest("#editor button[name]");
  if (button) {
    section = button.closest(".statements section")?.id ?? "section-0";
  }
  const fault = event.target.matches("#verdict a") && form.querySelector("#editor .fault");
  if (fault) {
    event.preventDefault();
    fault.closest("details")?.setAttribute("open", "");
    fault.scrollIntoView({ block: "center" });
  }
});

// Once a session has lapsed the answer is the sign-in page, which must not take the form's place.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const answered = !detail.isError && new URL(detail.xhr.responseURL).pathname.includes("/orders/");
  detail.shouldSwap &&= answered;
  unreachable.hidden = answered;
});
document.addEventListener("htmx:sendError", () => (unreachable.hidden = false));

document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id === "editor" && document.activeElement === document.body) {
    document.getElementById(section)?.focus({ preventScroll: true });
  }
});
