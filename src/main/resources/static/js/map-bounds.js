// Where the server's drawings lie on a Leaflet map.
import * as L from "/webjars/leaflet/dist/leaflet-src.esm.js";

export function boundsOf(viewBox) {
  const [left, top, width, height] = viewBox.split(" ").map(Number);
  return L.latLngBounds([-top, left], [-top - height, left + width]);
}

/** The ground that a counter covers, as the map is now shown. */
export function groundUnder(counter, map) {
  const { left, top, right, bottom } = counter.getBoundingClientRect();
  const spotAt = (clientX, clientY) => map.mouseEventToLatLng({ clientX, clientY });
  return L.latLngBounds(spotAt(left, top), spotAt(right, bottom));
}
