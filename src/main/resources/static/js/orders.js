// Leads from the verdict to the first fault, keeps the keyboard's place when htmx redraws the form, and takes down
// notices that have stopped being true.
const RECHECK = 10000;

const form = document.getElementById("orders");

let section = "";

const recheck = () => document.getElementById("check")?.click();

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
    recheck();
  }
});

document.addEventListener("draft:saved", () => {
  document.querySelectorAll("[data-until-saved]").forEach((notice) => notice.remove());
});

// A closed turn may open again, and a neighbour may ask, agree or think better of it, while he writes nothing.
document.addEventListener("visibilitychange", () => document.hidden || recheck());
setInterval(() => !document.hidden && document.getElementById("stale") && recheck(), RECHECK);
