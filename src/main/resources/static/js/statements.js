// Lets the map and a tray of suggestions fill in the field that was last in focus.
import { BLANK, withChip, withSpot, withUnits, wordsOf } from "./phrasing.js";

const hasMouse = matchMedia("(pointer: fine)").matches;

let field = null;
let tray = null;
let earlier = [];

const takesHexes = () => field?.isConnected && (tray?.matches(".on-map") || field.matches("textarea"));
const takesUnits = () => field?.isConnected && field.dataset.kind === "units";
const controls = () => [...tray.querySelectorAll("button, select")];

function arm(next) {
  field?.classList.remove("armed");
  tray?.remove();
  field = next;
  earlier = [];
  tray = document.getElementById(field?.dataset.tray)?.content.firstElementChild.cloneNode(true);
  if (tray) {
    field.classList.add("armed");
    // A field that has a line to itself gets its tray right below; others share one under their line.
    (field.closest(".slot-condition, .slot-action") ?? field.closest(".fields")).after(tray);
    controls().forEach((control) => (control.tabIndex = -1));
  }
  reflect();
}

function reflect() {
  if (["units", "formations"].includes(field?.dataset.kind)) {
    const chosen = wordsOf(field.value.toLowerCase());
    for (const chip of tray.querySelectorAll("[data-words]")) {
      chip.setAttribute("aria-pressed", chosen.includes(chip.dataset.words));
    }
  }
  const detail = {
    wanted: takesHexes() || takesUnits() ? field.dataset.kind : null,
    words: tray && takesHexes() ? field.value : "",
  };
  document.dispatchEvent(new CustomEvent("map:picking", { detail }));
}

function write(text) {
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function change(text) {
  earlier.push(field.value);
  write(text);
  const blank = ["condition", "action"].includes(field.dataset.kind) && BLANK.exec(text);
  if (blank) {
    field.focus({ preventScroll: true });
    field.setSelectionRange(blank.index, blank.index + blank[0].length);
  }
}

function returnToField() {
  // On a phone, that would raise the keyboard over the map.
  if (hasMouse) {
    field.focus({ preventScroll: true });
  }
}

document.addEventListener("focusin", ({ target }) => {
  if (target !== field && target.matches("[data-kind]")) {
    arm(target);
  }
});

document.addEventListener("input", ({ target }) => {
  if (target === field) {
    reflect();
  } else if (tray?.contains(target) && target.value) {
    change(withSpot(field.dataset.kind, field.value, target.value));
    target.value = "";
  }
});

document.addEventListener("click", ({ target }) => {
  if (!tray?.contains(target)) {
    return;
  }
  if (target.matches("[data-words]")) {
    change(withChip(field.dataset.kind, field.value, target.dataset.words));
  } else if (target.matches("[data-clear]")) {
    change("");
  } else if (target.matches("[data-undo]") && earlier.length > 0) {
    write(earlier.pop());
  }
});

// Tab goes from field to field. Down enters the tray, left and right move through it, and Escape leaves it.
document.addEventListener("keydown", (event) => {
  if (!tray || (event.target !== field && !tray.contains(event.target))) {
    return;
  }
  const at = controls().indexOf(event.target);
  const moves = at < 0
    ? { ArrowDown: controls()[0] }
    : { ArrowLeft: controls()[at - 1] ?? field, ArrowRight: controls()[at + 1], Escape: field };
  if (moves[event.key]) {
    event.preventDefault();
    moves[event.key].focus();
  }
});

document.addEventListener("map:hex", ({ detail: hex }) => {
  if (!takesHexes()) {
    return;
  }
  returnToField();
  if (tray) {
    change(withSpot(field.dataset.kind, field.value, hex, earlier.length > 0));
  } else {
    const gap = /\S$/.test(field.value.slice(0, field.selectionStart)) ? " " : "";
    field.setRangeText(gap + hex, field.selectionStart, field.selectionEnd, "end");
    write(field.value);
  }
});

document.addEventListener("map:area", ({ detail: rectangle }) => {
  returnToField();
  change(rectangle);
});

// Only what the tray offers: a neighbour's counters are on the map too.
document.addEventListener("map:units", ({ detail: units }) => {
  if (!takesUnits()) {
    return;
  }
  const offered = units.filter((unit) => controls().some((chip) => chip.dataset.words === unit));
  if (offered.length > 0) {
    returnToField();
    change(withUnits(field.value, offered));
  }
});

document.addEventListener("htmx:afterSwap", () => {
  if (field && !field.isConnected) {
    arm(null);
  }
});

if (document.activeElement?.matches("[data-kind]")) {
  arm(document.activeElement);
}
