// The scan by itself, on which a click says where a known hex's centre is.
import * as L from "/webjars/leaflet/dist/leaflet-src.esm.js";
import { scanAddress } from "./map-tab-layers.js";
import { mapTab } from "./map-tab-saving.js";

const panel = document.querySelector("details#backdrop");
const status = document.getElementById("pin-status");
const rows = () => [...document.getElementById("pins").rows];
const fieldsOf = (row) => [...row.querySelectorAll("input")];

let opened = false;

/** Takes the server's answer to the pins. */
export function pinned(problem) {
  status.textContent = problem;
  status.className = problem ? "notice error" : "";
  if (!problem) {
    panel.open = false;
    mapTab.scrollIntoView();
  }
}

async function open() {
  if (opened || !panel.open) {
    return;
  }
  opened = true;
  const picture = Object.assign(new Image(), { src: scanAddress, alt: "" });
  await picture.decode();
  const { naturalWidth: width, naturalHeight: height } = picture;
  const bounds = L.latLngBounds([0, 0], [-height, width]);
  const board = L.map("pinned-picture", {
    crs: L.CRS.Simple,
    attributionControl: false,
    doubleClickZoom: false,
    minZoom: -6,
    maxZoom: 3,
    zoomSnap: 0,
    maxBounds: bounds.pad(0.5),
  }).fitBounds(bounds, { animate: false });
  L.imageOverlay(picture, bounds).addTo(board);
  const tacks = L.layerGroup().addTo(board);
  const next = () => rows().find((row) => fieldsOf(row)[1].value === "");

  function set(row, { lat, lng }) {
    const [, across, down] = fieldsOf(row);
    across.value = ((100 * lng) / width).toFixed(3);
    down.value = ((-100 * lat) / height).toFixed(3);
    draw();
  }

  function draw() {
    tacks.clearLayers();
    rows().forEach((row, index) => {
      row.classList.toggle("next", row === next());
      const [, across, down] = fieldsOf(row).map((field) => parseFloat(field.value.replace(",", ".")));
      if (Number.isFinite(across + down)) {
        const icon = L.divIcon({ className: "tack", html: String(index + 1), iconSize: [28, 28] });
        L.marker([(-down * height) / 100, (across * width) / 100], { icon, draggable: true, keyboard: false })
          .on("dragend", ({ target }) => setTimeout(set, 0, row, target.getLatLng()))
          .addTo(tacks);
      }
    });
    status.className = "";
    status.textContent = next() ? `Click the centre of ${fieldsOf(next())[0].value}.` : "All four are set.";
  }

  board.on("click", ({ latlng }) => next() && set(next(), latlng));
  panel.addEventListener("input", draw);
  panel.addEventListener("toggle", () => board.invalidateSize());
  mapTab.addEventListener("map-tab:saved", draw);
  document.getElementById("no-pins").addEventListener("click", () => {
    rows().flatMap((row) => fieldsOf(row).slice(1)).forEach((field) => (field.value = ""));
    draw();
  });
  draw();
}

if (panel) {
  panel.addEventListener("toggle", open);
  mapTab.addEventListener("click", ({ target }) => target.matches("a[href='#backdrop']") && (panel.open = true));
  open();
}
