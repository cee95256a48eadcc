// "What can be seen": a click asks the server, which draws the answer, and fills in no field.
import * as L from "/webjars/leaflet/dist/leaflet-src.esm.js";
import { addToggle, frame, map } from "./map.js";

const address = document.querySelector("[data-sight]").dataset.sight;
const layer = L.DomUtil.create("div", "sight");
const caption = L.DomUtil.create("output", "caption");

let looking = false;
let asked = 0;

function show({ svg, caption: words }) {
  layer.innerHTML = svg;
  caption.textContent = words;
}

async function ask(hex) {
  try {
    const answer = await fetch(`${address}?hex=${hex}`, { redirect: "error" });
    return answer.ok ? await answer.json() : null;
  } catch {
    return null;
  }
}

document.getElementById("overlay").before(layer);
Object.assign(L.control({ position: "bottomleft" }), { onAdd: () => caption }).addTo(map);

addToggle("What can be seen", (pressed) => {
  looking = pressed;
  asked++;
  show({ svg: "", caption: looking ? "Click a hex to see what is in sight from it." : "" });
  frame.dispatchEvent(new CustomEvent("map:looking", { detail: looking }));
});

frame.addEventListener("map:units", (event) => looking && event.stopPropagation());

frame.addEventListener("map:hex", async (event) => {
  if (!looking) {
    return;
  }
  event.stopPropagation();
  const question = ++asked;
  const answer = await ask(event.detail);
  // A slow answer must not cover a later one.
  if (question === asked) {
    show(answer ?? { svg: "", caption: "The server did not answer, or you are signed out." });
  }
});
