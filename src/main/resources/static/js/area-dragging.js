// While a field wants an area, a drag on the map draws a rectangle instead of panning.
import * as L from "/webjars/leaflet/dist/leaflet-src.esm.js";
import { addToggle, frame, hexAt, map, ontoMap } from "./map.js";

/** In pixels: a click or a tap is seldom quite still. */
const SLACK = 8;

const band = L.rectangle([[0, 0], [0, 0]], { className: "band", interactive: false });

let wanted = false;
let looking = false;
let panning = false;
let start = null;
let justDrawn = false;

const mover = addToggle(frame.dataset.dragMoves, (pressed) => {
  panning = pressed;
  settle();
});
const draws = () => wanted && !looking && !panning;
const spotOf = (event) => ontoMap(map.mouseEventToLatLng(event));

function settle() {
  mover.hidden = !wanted || looking;
  frame.classList.toggle("drawing", draws());
  map.dragging[draws() ? "disable" : "enable"]();
}

function drop() {
  start = null;
  band.remove();
}

frame.addEventListener("pointerdown", (event) => {
  justDrawn = false;
  // A second finger makes it a pinch.
  drop();
  if (draws() && event.isPrimary && event.button === 0 && !event.target.closest(".leaflet-control")) {
    start = { x: event.clientX, y: event.clientY, spot: spotOf(event) };
  }
});

document.addEventListener("pointermove", (event) => {
  if (start && Math.hypot(event.clientX - start.x, event.clientY - start.y) > SLACK) {
    band.setBounds([start.spot, spotOf(event)]).addTo(map);
  }
});

document.addEventListener("pointerup", (event) => {
  if (start && map.hasLayer(band)) {
    justDrawn = true;
    const corners = [start.spot, spotOf(event)].map(hexAt);
    frame.dispatchEvent(new CustomEvent("map:area", { detail: corners.join("-"), bubbles: true }));
  }
  drop();
});
document.addEventListener("pointercancel", drop);

// Else a quick stroke counts as a fling, and the browser spends the next tap on stopping it.
frame.addEventListener("touchmove", (event) => start && event.preventDefault(), { passive: false });

// The browser follows a mouse's drag with a click, which would add a corner.
frame.addEventListener("click", (event) => {
  if (justDrawn && event.detail > 0) {
    event.stopPropagation();
  }
}, true);

document.addEventListener("map:picking", ({ detail }) => {
  wanted = detail.wanted === "area";
  settle();
});

frame.addEventListener("map:looking", ({ detail }) => {
  looking = detail;
  settle();
});

settle();
