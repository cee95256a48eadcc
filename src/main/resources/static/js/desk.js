// The referee's map: near enough to read, and a way to pick the hex that he wants to rule on.
import { groundUnder } from "./map-bounds.js";
import { addToggle, centreOf, frame, map, tidyView } from "./map.js";
import * as L from "/webjars/leaflet/dist/leaflet-src.esm.js";

/** Any farther out, and a counter's figures cannot be read. */
const LEGIBLE = 0.15;

const ring = L.circle([0, 0], { radius: frame.dataset.hexSize * 0.62, className: "ring", interactive: false });
let picking = false;

/** Rings a hex and, unless he has just clicked it, brings it into view. */
export function showHex(label, clicked = false) {
  ring.remove();
  const centre = centreOf(label);
  if (centre) {
    ring.setLatLng(centre).addTo(map);
    if (!clicked) {
      // On a phone the map's own buttons cover more than a quarter of its width.
      map.panInside(centre, { padding: map.getSize().divideBy(3) });
    }
  }
}

/** Where the turn's fights, or else the counters, lie thickest: the middle of the whole field may be empty. */
function thickOfIt() {
  const fights = [...document.querySelectorAll("[data-fight]")].flatMap(({ dataset }) => centreOf(dataset.hex) ?? []);
  const counters = [...frame.querySelectorAll("[data-units]")];
  const spots = fights.length > 0 ? fights : counters.map((counter) => groundUnder(counter, map).getCenter());
  const reach = frame.clientHeight / 2;
  const around = (spot) => spots.filter((other) => map.distance(spot, other) < reach);
  const crowd = spots.map(around).sort((one, other) => other.length - one.length)[0];
  return crowd ? L.latLngBounds(crowd).getCenter() : map.getCenter();
}

function comeNear() {
  const whole = [map.getCenter(), map.getZoom()];
  let near = [thickOfIt(), LEGIBLE];
  map.setView(...near, { animate: false });
  tidyView();
  addToggle("Whole field", (down) => {
    if (down) {
      near = [map.getCenter(), map.getZoom()];
    }
    map.setView(...(down ? whole : near), { animate: false });
  });
}

if (map.getZoom() < LEGIBLE - 0.25) {
  comeNear();
}

document.addEventListener("map:picking", ({ detail }) => (picking = detail.wanted !== null));

document.addEventListener("map:hex", ({ detail: hex }) => {
  const field = document.querySelector("[name=hex]:not([type=hidden])");
  if (field && !picking) {
    field.value = hex;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
});

document.addEventListener("input", ({ target, isTrusted: typed }) => {
  if (target.name === "hex") {
    showHex(target.value.trim(), !typed);
  }
});

// A ruling that was begun for the referee takes him to the first thing that he has to fill in.
document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id === "ruling") {
    const fields = [...target.querySelectorAll("input:not([type=hidden], [type=submit])")];
    fields.find((field) => !field.value)?.focus();
  }
});

document.addEventListener("click", (event) => {
  if (event.target.matches("#ruling [data-dismiss]")) {
    event.preventDefault();
    document.getElementById("ruling").replaceChildren();
    document.dispatchEvent(new CustomEvent("htmx:afterSwap"));
  }
});
