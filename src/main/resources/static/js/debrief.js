// Pans and zooms the debriefing's maps as one, so that the same ground is always compared.
import * as L from "/webjars/leaflet/dist/leaflet-src.esm.js";
import { keepUnfolded } from "./crowded-map.js";
import { boundsOf, groundUnder } from "./map-bounds.js";

const LEGIBLE = -0.5;

const frames = [...document.querySelectorAll(".comparison .map")];
const field = boundsOf(frames[0].dataset.focus);

const maps = frames.map((frame) => {
  const layers = frame.querySelector(".layers");
  const sheet = boundsOf(layers.querySelector("svg").getAttribute("viewBox"));
  const map = L.map(frame, {
    crs: L.CRS.Simple,
    attributionControl: false,
    scrollWheelZoom: false,
    zoomAnimation: false,
    minZoom: -5,
    maxZoom: 1.5,
    zoomSnap: 0,
    zoomDelta: 0.5,
  });
  L.svgOverlay(layers, sheet).addTo(map);
  return map.fitBounds(field, { animate: false });
});

/** The middlemost of the enemies that either side knew of. They are the counters that stand for no unit. */
function front() {
  const spots = maps.flatMap((map, n) =>
    [...frames[n].querySelectorAll("g:not([data-units]):has(> title)")]
      .map((contact) => groundUnder(contact, map).getCenter()));
  const median = (axis) => spots.map((spot) => spot[axis]).sort((one, other) => one - other)[spots.length >> 1];
  return spots.length > 0 ? [median("lat"), median("lng")] : null;
}

// The whole of a large field is too small to read in a third of the page.
const middle = maps[0].getZoom() < LEGIBLE && front();
if (middle) {
  maps.forEach((map) => map.setView(middle, LEGIBLE, { animate: false }));
}

maps.forEach(keepUnfolded);

let following = false;
for (const leader of maps) {
  leader.on("move", () => {
    if (!following) {
      following = true;
      maps
        .filter((map) => map !== leader)
        .forEach((map) => map.setView(leader.getCenter(), leader.getZoom(), { animate: false }));
      following = false;
    }
  });
}
