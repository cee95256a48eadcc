// Guards unsent orders, and keeps the keyboard's place when htmx redraws the form.
const form = document.getElementById("orders");
const unreachable = document.getElementById("unreachable");

let unsent = false;
let section = "";

form?.addEventListener("input", () => (unsent = true));
form?.addEventListener("submit", () => (unsent = false));

form?.addEventListener("click", (event) => {
  const button = event.target.closest("#editor button[name]");
  if (button) {
    unsent ||= !button.closest(".views");
    section = button.closest(".statements section")?.id ?? "section-0";
  }
  const fault = event.target.matches("#verdict a") && form.querySelector("#editor .fault");
  if (fault) {
    event.preventDefault();
    fault.closest("details")?.setAttribute("open", "");
    fault.scrollIntoView({ block: "center" });
  }
});

window.addEventListener("beforeunload", (event) => {
  if (unsent) {
    event.preventDefault();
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
