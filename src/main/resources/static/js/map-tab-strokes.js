// Turns the mouse or a finger on the editor's map into strokes: the hexes that it passes, in order.
import * as L from "/webjars/leaflet/dist/leaflet-src.esm.js";
import { centreOf, frame, hexAt, labelOf, map, positionOf } from "./map.js";

const size = Number(frame.dataset.hexSize);

/** A line that only clips a hex's corner does not enter it. */
const CORE = 0.47 * size;

/** The hexes under a round brush. */
export function around(hex, radius) {
  const [column, row] = positionOf(hex);
  const steps = Array.from({ length: 2 * radius + 1 }, (_, step) => step - radius);
  return steps
    .flatMap((across) => steps.map((down) => labelOf(column + across, row + down)))
    .filter((other) => other && map.distance(centreOf(hex), centreOf(other)) < (radius + 0.1) * size);
}

/**
 * `begin` gives a stroke, or nothing if the map is to be dragged. A stroke has `end()` and `cancel()`, and is told of
 * each hex by `enter(hex)`, or of each spot by `pass(spot)`.
 */
export function onStrokes(begin, hover) {
  let stroke = null;
  let spot = null;
  let last = "";
  let skirted = [];

  function enter(hex) {
    if (hex && hex !== last) {
      last = hex;
      stroke.enter?.(hex);
    }
  }

  function cancel() {
    stroke?.cancel();
    stroke = null;
  }

  frame.addEventListener("pointerdown", (event) => {
    // A second finger makes it a pinch.
    cancel();
    if (event.isPrimary && event.button === 0 && !event.target.closest(".leaflet-control")) {
      [stroke, spot, last, skirted] = [begin(), map.mouseEventToLatLng(event), "", []];
      if (stroke) {
        stroke.pass?.(spot);
        enter(hexAt(spot));
      }
    }
  });

  document.addEventListener("pointermove", (event) => {
    if (!stroke) {
      return;
    }
    // A quick hand skips hexes between two events.
    const to = map.mouseEventToLatLng(event);
    const steps = Math.ceil(map.distance(spot, to) / (size / 10));
    for (let step = 1; step <= steps; step++) {
      const here = L.latLng(spot.lat + ((to.lat - spot.lat) * step) / steps, spot.lng + ((to.lng - spot.lng) * step) / steps);
      const hex = hexAt(here);
      stroke.pass?.(here);
      if (hex && map.distance(here, centreOf(hex)) < CORE) {
        if (last && !around(last, 1).includes(hex)) {
          // The line ran along a hexside, and must not leave a gap.
          enter(skirted.findLast((other) => around(last, 1).includes(other) && around(hex, 1).includes(other)));
        }
        enter(hex);
        skirted = [];
      } else if (hex) {
        skirted.push(hex);
      }
    }
    spot = to;
  });

  document.addEventListener("pointerup", () => {
    if (stroke && last) {
      stroke.end();
      stroke = null;
    }
    cancel();
  });
  document.addEventListener("pointercancel", cancel);
  document.addEventListener("keydown", (event) => event.key === "Escape" && cancel());

  frame.addEventListener("pointermove", (event) => {
    hover(event.pointerType === "touch" ? "" : hexAt(map.mouseEventToLatLng(event)));
    if (event.buttons & 6) {
      map.panBy([-event.movementX, -event.movementY], { animate: false });
    }
  });
  frame.addEventListener("pointerleave", () => hover(""));
  frame.addEventListener("contextmenu", (event) => event.preventDefault());
  // Else a quick stroke counts as a fling, and the browser spends the next tap on stopping it.
  frame.addEventListener("touchmove", (event) => stroke && event.preventDefault(), { passive: false });
}
