// Pans and zooms the debriefing's maps as one, so that the same ground is always compared.
import * as L from "/webjars/leaflet/dist/leaflet-src.esm.js";

function boundsOf(viewBox) {
  const [left, top, width, height] = viewBox.split(" ").map(Number);
  return L.latLngBounds([-top, left], [-top - height, left + width]);
}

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
