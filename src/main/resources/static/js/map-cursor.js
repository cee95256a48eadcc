// The map from the keyboard: the arrows move a cursor from hex to hex, and Enter does there what a click would.
import * as L from "/webjars/leaflet/dist/leaflet-src.esm.js";
import { groundUnder } from "./map-bounds.js";
import { centreOf, cornersOf, frame, hexAt, labelOf, map, ontoMap, positionOf, readout } from "./map.js";

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STRIDE = 5;
const MARGIN = [40, 40];

const cursor = L.polygon([], { className: "hex-cursor", interactive: false });
const help = L.DomUtil.create("small", "keys");
const helpControl = Object.assign(L.control({ position: "topleft" }), { onAdd: () => help });

let hex = "";
let cameFrom = null;

const countersAt = (label) => [...frame.querySelectorAll("[data-units]")]
  .filter((counter) => hexAt(groundUnder(counter, map).getCenter()) === label);

function moveTo(label) {
  hex = label;
  cursor.setLatLngs(cornersOf(hex)).addTo(map);
  helpControl.addTo(map);
  frame.classList.add("keyed");
  map.panInside(centreOf(hex), { padding: MARGIN, animate: false });
  readout.textContent = [hex, ...countersAt(hex).map((counter) => counter.dataset.units)].join(" ");
}

function show() {
  moveTo(hex && map.getBounds().contains(centreOf(hex)) ? hex : hexAt(ontoMap(map.getCenter())));
}

function hide() {
  cursor.remove();
  helpControl.remove();
  frame.classList.remove("keyed");
}

function step([across, down], times) {
  let reached = hex;
  for (let taken = 0; taken < times; taken++) {
    const [column, row] = positionOf(reached);
    reached = labelOf(column + across, row + down) || reached;
  }
  moveTo(reached);
}

/** From a field: the cursor starts on the last hex that it names, and Escape leads back. */
function enterFrom(field) {
  cameFrom = field;
  frame.focus();
  const named = (field.value ?? "").split(/[\s,]+/).findLast(positionOf);
  if (named) {
    moveTo(named.toUpperCase());
  } else {
    show();
  }
}

help.id = "map-keys";
help.textContent = frame.dataset.keys;
frame.setAttribute("aria-describedby", help.id);
frame.setAttribute("aria-keyshortcuts", "Alt+M");

frame.addEventListener("focus", () => frame.matches(":focus-visible") && show());
frame.addEventListener("pointerdown", hide);
frame.addEventListener("blur", () => {
  hide();
  cameFrom = null;
});

frame.addEventListener("keydown", (event) => {
  const { key } = event;
  if (event.target !== frame || event.altKey || event.ctrlKey || event.metaKey) {
    return;
  }
  if (key === "Escape") {
    cameFrom?.focus();
  } else if (STEPS[key] || key === "Enter" || key === " ") {
    // Else Leaflet would pan as well.
    event.stopPropagation();
    event.preventDefault();
    if (!map.hasLayer(cursor)) {
      show();
    } else if (STEPS[key]) {
      step(STEPS[key], event.shiftKey ? STRIDE : 1);
    } else {
      map.fire("click", { latlng: L.latLng(centreOf(hex)), originalEvent: { target: countersAt(hex).at(-1) ?? frame } });
    }
  }
});

// Also by the key's place, since Alt makes other letters on a Mac.
document.addEventListener("keydown", (event) => {
  if (event.altKey && !event.ctrlKey && (event.key === "m" || event.code === "KeyM") && event.target !== frame) {
    event.preventDefault();
    enterFrom(event.target);
  }
});

document.addEventListener("map:enter", ({ target }) => enterFrom(target));
