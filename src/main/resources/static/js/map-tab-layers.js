// What lies on the editor's map, from the bottom: the ground, the scan, the tracing, names, sight and unsaved strokes.
import { mapTab, editor } from "./map-tab-saving.js";
import { cornersOf, frame } from "./map.js";

const layers = frame.querySelector(".layers");
const overlay = document.getElementById("overlay");
const ground = layers.querySelector("img");
const scan = Object.assign(new Image(), { className: "scan", alt: "", draggable: false });
const tracing = Object.assign(new Image(), { className: "tracing", alt: "", draggable: false, hidden: true });
export const sight = document.createElement("div");
export const scanAddress = mapTab.dataset.picture && `${editor}/backdrop?picture=${encodeURIComponent(mapTab.dataset.picture)}`;

function shape(name, attributes, parent) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  Object.entries(attributes).forEach(([key, value]) => element.setAttribute(key, value));
  return parent.appendChild(element);
}

const strokes = shape("svg", { class: "strokes", viewBox: overlay.querySelector("svg").getAttribute("viewBox") }, layers);
document.querySelectorAll("[data-tool=terrain] .palette label").forEach((label) => {
  const id = `swatch-${label.querySelector("input").value}`;
  const pattern = shape("pattern", { id, width: 1, height: 1, patternContentUnits: "objectBoundingBox" }, strokes);
  shape("image", { href: label.querySelector("img").src, width: 1, height: 1, preserveAspectRatio: "none" }, pattern);
});

/** Hexes that are marked at once, in a terrain's own look if one is named. */
export function patch({ terrain, kind = "" } = {}) {
  const group = shape("g", { class: kind, ...(terrain && { fill: `url(#swatch-${terrain})` }) }, strokes);
  const points = (hex) => cornersOf(hex).map(({ lat, lng }) => `${lng},${-lat}`).join(" ");
  return {
    add: (hex) => shape("polygon", { points: points(hex) }, group),
    clear: () => group.replaceChildren(),
    remove: () => group.remove(),
  };
}

/** A line that is marked at once. */
export function trace() {
  const line = shape("polyline", {}, strokes);
  return {
    through: (spots) => line.setAttribute("points", spots.map(({ lat, lng }) => `${lng},${-lat}`).join(" ")),
    remove: () => line.remove(),
  };
}

let tool = "";
let drawing = Promise.resolve();

/** The old picture stays until the new one can be shown. */
async function show(image, address) {
  if (image.getAttribute("src") !== address) {
    image.src = address;
    await image.decode().catch(() => {});
  }
}

/** Settles when the sheet shows all that has been saved. Quick strokes share one drawing. */
export function redraw(chosen = tool) {
  tool = chosen;
  drawing = drawing.then(async () => {
    const { stamp } = mapTab.dataset;
    const traced = Boolean(scanAddress) || tool === "height" || tool === "place";
    await Promise.all([
      show(ground, `${editor}/ground.svg?stamp=${stamp}`),
      traced && show(tracing, `${editor}/map/tracing.svg?tool=${tool}&stamp=${stamp}`),
    ]);
    tracing.hidden = !traced;
  });
  return drawing;
}

function placeScan() {
  const { clientWidth: width, clientHeight: height } = layers;
  scan.style.transform = `scale(${width}, ${height}) ${mapTab.dataset.transform} scale(${1 / width}, ${1 / height})`;
  scan.style.opacity = document.getElementById("opacity").value / 100;
}

overlay.before(tracing);
overlay.after(sight);
mapTab.addEventListener("map-tab:saved", () => redraw());
if (scanAddress) {
  scan.src = scanAddress;
  ground.after(scan);
  new ResizeObserver(placeScan).observe(layers);
  mapTab.addEventListener("map-tab:saved", placeScan);
  mapTab.addEventListener("input", placeScan);
}
