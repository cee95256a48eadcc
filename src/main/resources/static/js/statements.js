// Lets the map and a tray of suggestions fill in the field that was last in focus.
import { withChip, withSpot, withUnits, wordsOf } from "./field-phrases.js";
import { write } from "./field-menus.js";

const hasMouse = matchMedia("(pointer: fine)").matches;

let field = null;
let tray = null;
let earlier = [];

const takesHexes = () => field?.isConnected && (tray?.matches(".on-map") || field.matches("textarea"));
const takesUnits = () => field?.isConnected && field.dataset.kind === "units";
const controls = () => [...tray.querySelectorAll("button, select")].filter((control) => control.offsetParent);

/** The fields of a statement through which "Next" leads: a block's expected clauses, or a row's own. */
function steps() {
  const row = field.closest(".row");
  const rows = row.querySelector(".remove") ? [row] : row.parentNode.querySelectorAll(".row:not(:has(.remove))");
  return [...rows].flatMap((one) => [...one.querySelectorAll("[data-step]")]);
}

const nextStep = () => (field.dataset.step ? steps()[steps().indexOf(field) + 1] : undefined);

function arm(next) {
  field?.classList.remove("armed");
  tray?.remove();
  field = next;
  earlier = [];
  tray = document.getElementById(field?.dataset.tray)?.content.firstElementChild.cloneNode(true);
  if (tray) {
    field.classList.add("armed");
    (field.closest(".phrase") ?? field.closest(".fields")).after(tray);
    tray.querySelector("[data-type]").hidden = hasMouse;
    tray.querySelector("[data-to-map]")?.toggleAttribute("hidden", !hasMouse || !document.querySelector(".map"));
    controls().forEach((control) => (control.tabIndex = -1));
    guide();
  }
  reflect();
}

function guide() {
  if (field.dataset.step && steps().length > 1) {
    tray.querySelector(".count").textContent = tray.dataset.stepOf
      .replace("{0}", steps().indexOf(field) + 1).replace("{1}", steps().length);
  }
  if (nextStep()) {
    tray.querySelector("[data-next]").textContent = tray.dataset.nextStep.replace("{0}", nextStep().dataset.step);
  }
}

function advance() {
  const next = nextStep();
  if (next) {
    next.focus({ preventScroll: true });
    reveal();
  } else {
    returnToField();
    arm(null);
  }
}

/** A phone's map covers the top of the screen, so the row and its tray are brought into what is left. */
function reveal() {
  field?.closest(".row")?.scrollIntoView({ block: "nearest" });
}

/** A phone's keyboard would cover the map, so a field that has a tray raises it only when asked. */
function holdBackKeyboard() {
  for (const one of hasMouse ? [] : document.querySelectorAll("[data-tray]")) {
    if (!one.inputMode && one.dataset.kind !== "name" && document.getElementById(one.dataset.tray)) {
      one.inputMode = "none";
    }
  }
}

function reflect() {
  if (tray) {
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

function change(text) {
  earlier.push(field.value);
  write(field, text);
}

function returnToField() {
  // On a phone, that would raise the keyboard over the map. Whoever works the map by its keys stays there.
  if (hasMouse && !document.querySelector(".map.keyed")) {
    field.focus({ preventScroll: true });
  }
}

// After "Done" a field still has the focus, so a click must wake it too.
for (const type of ["focusin", "click"]) {
  document.addEventListener(type, ({ target }) => target !== field && target.matches("[data-kind]") && arm(target));
}

// Before the focus, which is when a phone decides on its keyboard.
document.addEventListener("pointerdown", ({ target }) => target.matches("[data-tray]") && holdBackKeyboard());

document.addEventListener("input", ({ target }) => {
  if (target === field) {
    reflect();
  } else if (field && !field.isConnected) {
    arm(null);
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
    if (field.dataset.kind !== "units") {
      advance();
    }
  } else if (target.matches("[data-next]")) {
    advance();
  } else if (target.matches("[data-to-map]")) {
    field.dispatchEvent(new Event("map:enter", { bubbles: true }));
  } else if (target.matches("[data-type]")) {
    field.inputMode = "text";
    field.blur();
    field.focus();
  } else if (target.matches("[data-clear]")) {
    change("");
  } else if (target.matches("[data-undo]") && earlier.length > 0) {
    write(field, earlier.pop());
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
    write(field, field.value);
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
  holdBackKeyboard();
  if (field && !field.isConnected) {
    arm(null);
  }
});

// What has just been added or unfolded may lie behind the bar with the Send button.
document.addEventListener("htmx:afterSettle", ({ target }) => {
  target.querySelector("[autofocus]")?.closest(".row")?.scrollIntoView({ block: "nearest" });
});
document.addEventListener("toggle", ({ target }) => {
  if (target.matches(".more[open]")) {
    target.scrollIntoView({ block: "nearest" });
  }
}, true);

holdBackKeyboard();
if (document.activeElement?.matches("[data-kind]")) {
  arm(document.activeElement);
}
