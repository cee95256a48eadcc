// Fills the Forces tab's hexes and areas from the map. While no field waits for one, a click picks a unit.
import { controlOf, fill, inTurn, visit } from "./blanks.js";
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
const isArea = (blank) => blank?.dataset.input === "AREA";

function arm(blank, byHand = false) {
  asked = byHand;
  armed = blank?.isConnected ? blank : null;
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
  const blank = armed;
  if (!blank || (onCounter && !asked && controlOf(blank).value !== "")) {
    await visit({ hex: hexes });
    arm(onCounter ? unitsHex() : armed);
    return;
  }
  const control = controlOf(blank);
  control.value = isArea(blank) ? `${control.value} ${hexes}`.trim() : hexes;
  if ((await fill(blank, control.value, { clicked: "map" })) && armed === blank && !isArea(blank)) {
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

document.addEventListener("blanks:redrawn", ({ detail: { page, moved } }) => {
  document.getElementById("overlay").replaceChildren(...(page.getElementById("overlay")?.childNodes ?? []));
  arm(moved ? unitsHex() : armed, !moved && asked);
});
document.addEventListener("blanks:picked", turnToUnit);

document.addEventListener("focusin", ({ target }) => {
  const blank = target.closest("[data-input=HEX], [data-input=AREA]");
  if (blank) {
    arm(blank, true);
  }
});
document.addEventListener("click", ({ target }) => target.matches(".on-map") && arm(target.closest(".blank"), true));
document.addEventListener("keydown", ({ key }) => key === "Escape" && arm(null));
done.addEventListener("click", () => arm(null));

window.addEventListener("load", turnToUnit);
