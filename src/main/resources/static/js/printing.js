// Makes a page ready for paper.

import { unfoldAll } from "./crowded-map.js";

const MOST_COPIED = 500;

/** The part of the map that concerns the reader, as one picture that scales to the page. */
function stillOf(frame) {
  const still = frame.querySelector("#overlay svg").cloneNode(true);
  unfoldAll(still);
  const { x, y, width, height } = still.viewBox.baseVal;
  const ground = document.createElementNS(still.namespaceURI, "image");
  const href = frame.querySelector(".layers img").src;
  Object.entries({ href, x, y, width, height }).forEach(([name, value]) => ground.setAttribute(name, value));
  still.prepend(ground);
  still.setAttribute("viewBox", frame.dataset.focus);
  still.classList.add("paper-only");
  return still;
}

function creditOf(frame) {
  const credit = frame.querySelector(".credit")?.cloneNode(true);
  credit?.classList.add("paper-only");
  return credit ?? "";
}

// A copy of thousands of counters would hold up the page, so that one waits until it is wanted.
for (const frame of document.querySelectorAll(".map")) {
  const copy = () => frame.after(stillOf(frame), creditOf(frame));
  if (frame.querySelectorAll("[data-stack]").length > MOST_COPIED) {
    window.addEventListener("beforeprint", copy, { once: true });
  } else {
    copy();
  }
}

// A closed <details> is left off the paper, and no style can open it.
let opened = [];

window.addEventListener("beforeprint", () => {
  opened = [...document.querySelectorAll("details:is(.force, .played):not([open])")];
  opened.forEach((details) => (details.open = true));
});
window.addEventListener("afterprint", () => opened.forEach((details) => (details.open = false)));

for (const button of document.querySelectorAll("[data-print]")) {
  button.hidden = false;
  button.addEventListener("click", () => window.print());
}
