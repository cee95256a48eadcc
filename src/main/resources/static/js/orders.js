// Leads from the verdict to the first fault, and keeps the keyboard's place when htmx redraws the form.
const form = document.getElementById("orders");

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

document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id === "editor" && document.activeElement === document.body) {
    document.getElementById(section)?.focus({ preventScroll: true });
  }
  // A computer colleague has written, which may change the map and the faults.
  if (target.id === "neighbours" && !target.hasAttribute("hx-get")) {
    document.getElementById("check")?.click();
  }
});
