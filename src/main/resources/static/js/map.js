// Pans and zooms the page's map. The server draws all that is on it.
import * as L from "/webjars/leaflet/dist/leaflet-src.esm.js";
import { keepUnfolded } from "./crowded-map.js";
import { boundsOf, groundUnder } from "./map-bounds.js";
import { hexes } from "./hexes.js";

const AT_ONCE = { animate: false };
const LEGIBLE_ZOOM = -1;
const SMALLEST_ZOOM = -1.5;

export const frame = document.querySelector(".map");
const layers = frame.querySelector(".layers");
export const { labelOf, positionOf, centreOf, cornersOf, hexAt, ontoMap } = hexes;

/** A button that stays down until it is pressed again: beside the map if the page has a place for it, else on it. */
export function addToggle(label, onToggle) {
  const button = L.DomUtil.create("button", "toggle");
  Object.assign(button, { type: "button", textContent: label, ariaPressed: "false" });
  button.addEventListener("click", () => {
    button.ariaPressed = String(button.ariaPressed === "false");
    onToggle(button.ariaPressed === "true");
  });
  const tools = document.querySelector(".map-tools");
  if (tools) {
    tools.append(button);
  } else {
    L.DomEvent.disableClickPropagation(button);
    Object.assign(L.control({ position: "bottomleft" }), { onAdd: () => button }).addTo(map);
  }
  return button;
}

/** Numbered pins on the hexes that a field names. */
function pin(words) {
  pins.clearLayers();
  words.split(/[\s,]+/).flatMap(hexes.labelsIn).forEach((label, index) => {
    const icon = L.divIcon({ className: "pin", html: String(index + 1), iconSize: [20, 20] });
    L.marker(centreOf(label), { icon, interactive: false, keyboard: false }).addTo(pins);
  });
}

/** On a small screen, better the part of the field that his own counters are in than all of it too small to read. */
function showFocus() {
  const core = boundsOf(frame.dataset.core);
  map.fitBounds(boundsOf(frame.dataset.focus), AT_ONCE);
  const legible = Math.max(SMALLEST_ZOOM, Math.min(LEGIBLE_ZOOM, map.getBoundsZoom(core)));
  if (map.getZoom() < legible) {
    map.setZoom(legible, AT_ONCE);
    if (map.getBoundsZoom(core) < legible) {
      map.panTo(core.getCenter(), AT_ONCE);
    } else {
      map.panInsideBounds(sheet, AT_ONCE);
      map.panInside(core.getNorthWest(), AT_ONCE).panInside(core.getSouthEast(), AT_ONCE);
    }
  }
}

/** Keeps the view on the sheet, and widens it a little to take in whole the counters that its edge cuts. */
export function tidyView() {
  for (let pass = 0; pass < 3; pass++) {
    map.panInsideBounds(sheet, AT_ONCE);
    const view = map.getBounds();
    const cut = [...layers.querySelectorAll("g:has(> title)")]
      .map((counter) => groundUnder(counter, map))
      .filter((counter) => view.overlaps(counter) && !view.contains(counter));
    if (cut.length === 0) {
      return;
    }
    map.fitBounds(cut.reduce((all, counter) => all.extend(counter.pad(0.15)), view), AT_ONCE);
  }
}

const sheet = boundsOf(layers.querySelector("svg").getAttribute("viewBox"));
const shapeOf = (bounds) => (bounds.getNorth() - bounds.getSouth()) / (bounds.getEast() - bounds.getWest());
const shape = Math.max(shapeOf(sheet), shapeOf(boundsOf(frame.dataset.focus)));
frame.style.maxHeight = `${Math.round(frame.clientWidth * shape)}px`;

export const map = L.map(frame, {
  crs: L.CRS.Simple,
  attributionControl: false,
  zoomControl: false,
  doubleClickZoom: false,
  scrollWheelZoom: false,
  minZoom: -5,
  maxZoom: 1.5,
  zoomSnap: 0,
  zoomDelta: 0.5,
  maxBounds: sheet.pad(0.2),
});
L.svgOverlay(layers, sheet, { interactive: true }).addTo(map);
const pins = L.layerGroup().addTo(map);
showFocus();
tidyView();
map.setMinZoom(Math.min(map.getZoom(), map.getBoundsZoom(sheet)));
keepUnfolded(map);

L.control.zoom({ position: "topright" }).addTo(map);
export const readout = L.DomUtil.create("output", "readout");
Object.assign(L.control({ position: "bottomright" }), { onAdd: () => readout }).addTo(map);

map.on("mousemove click", (event) => (readout.textContent = hexAt(event.latlng)));
map.on("click", (event) => {
  const hex = hexAt(event.latlng);
  if (hex) {
    frame.dispatchEvent(new CustomEvent("map:hex", { detail: hex, bubbles: true }));
  }
  const counter = event.originalEvent.target.closest("[data-units]");
  if (counter) {
    frame.dispatchEvent(new CustomEvent("map:units", { detail: counter.dataset.units.split(" "), bubbles: true }));
  }
});

// The wheel scrolls the page until the map has been touched.
map.on("mousedown", () => map.scrollWheelZoom.enable());
frame.addEventListener("mouseleave", () => map.scrollWheelZoom.disable());

document.addEventListener("map:picking", ({ detail: { wanted, words } }) => {
  frame.classList.toggle("picking", wanted !== null);
  pin(words);
});
