// Fills the Forces tab's hexes and areas from the map. While no field waits for one, a click picks a unit.
import { controlOf, fill, inTurn, visit } from "./editor-fields.js";
import { centreOf, map } from "./map.js";

const prompt = document.getElementById("prompt");
const done = document.getElementById("placed");
const idle = prompt.textContent;

/** The field that the next click fills. */
let armed = null;
/** Whether he asked for that field himself. If not, a click on a counter picks it rather than stacks on it. */
let asked = false;
let lastClick = null;

const unitsHex = () => document.querySelector("#unit [data-input=HEX]");
const isArea = (field) => field?.dataset.input === "AREA";

function arm(field, byHand = false) {
  asked = byHand;
  armed = field?.isConnected ? field : null;
  document.querySelectorAll(".armed").forEach((other) => other.classList.remove("armed"));
  armed?.classList.add("armed");
  done.hidden = !armed;
  const what = armed === unitsHex() ? document.querySelector("#unit h2") : armed?.querySelector("label span");
  const how = isArea(armed) ? "drag a rectangle, or click hexes." : "click its hex.";
  prompt.textContent = armed ? `${what.textContent}: ${how}` : idle;
  const shown = armed ?? unitsHex();
  const words = shown && !isArea(shown) ? controlOf(shown).value : "";
  const wanted = armed && armed.dataset.input.toLowerCase();
  document.dispatchEvent(new CustomEvent("map:picking", { detail: { wanted, words } }));
}

function turnToUnit() {
  arm(unitsHex());
  const spot = armed && centreOf(controlOf(armed).value);
  if (spot && !map.getBounds().contains(spot)) {
    map.panTo(spot, { animate: false });
  }
}

async function take({ hexes, onCounter }) {
  const field = armed;
  if (!field || (onCounter && !asked && controlOf(field).value !== "")) {
    await visit({ hex: hexes });
    arm(onCounter ? unitsHex() : armed);
    return;
  }
  const control = controlOf(field);
  control.value = isArea(field) ? `${control.value} ${hexes}`.trim() : hexes;
  if ((await fill(field, control.value, { clicked: "map" })) && armed === field && !isArea(field)) {
    arm(null);
  }
}

for (const type of ["map:hex", "map:area"]) {
  document.addEventListener(type, ({ detail: hexes }) => {
    const click = { hexes, onCounter: false };
    lastClick = click;
    inTurn(() => take(click));
  });
}
// The map tells of the counter just after it tells of the hex.
document.addEventListener("map:units", () => lastClick && (lastClick.onCounter = true));

document.addEventListener("editor-fields:redrawn", ({ detail: { page, moved } }) => {
  document.getElementById("overlay").replaceChildren(...(page.getElementById("overlay")?.childNodes ?? []));
  arm(moved ? unitsHex() : armed, !moved && asked);
});
document.addEventListener("editor-fields:picked", turnToUnit);

document.addEventListener("focusin", ({ target }) => {
  const field = target.closest("[data-input=HEX], [data-input=AREA]");
  if (field) {
    arm(field, true);
  }
});
document.addEventListener("click", ({ target }) => target.matches(".on-map") && arm(target.closest(".editor-field"), true));
document.addEventListener("keydown", ({ key }) => key === "Escape" && arm(null));
done.addEventListener("click", () => arm(null));

window.addEventListener("load", turnToUnit);
