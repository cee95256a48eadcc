// Fills the Forces tab's hexes and areas from the map. While no field waits for one, a click picks a unit.
import { controlOf, fill, inTurn, visit } from "./blanks.js";
import { centreOf, map } from "./map.js";

const prompt = document.getElementById("prompt");
const done = document.getElementById("placed");
const idle = prompt.textContent;

/** The field that the next click fills. */
let armed = null;

const unitsHex = () => document.querySelector("#unit [data-input=HEX]");
const isArea = (blank) => blank?.dataset.input === "AREA";

function arm(blank) {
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

async function take(hexes) {
  const blank = armed;
  if (!blank || (blank === unitsHex() && controlOf(blank).value === hexes)) {
    await visit({ hex: hexes });
    return;
  }
  const control = controlOf(blank);
  control.value = isArea(blank) ? `${control.value} ${hexes}`.trim() : hexes;
  if ((await fill(blank, control.value, { clicked: "map" })) && armed === blank && !isArea(blank)) {
    arm(null);
  }
}

document.addEventListener("map:hex", ({ detail }) => inTurn(() => take(detail)));
document.addEventListener("map:area", ({ detail }) => inTurn(() => take(detail)));

document.addEventListener("blanks:redrawn", ({ detail: { page, moved } }) => {
  document.getElementById("overlay").replaceChildren(...(page.getElementById("overlay")?.childNodes ?? []));
  arm(moved ? unitsHex() : armed);
});
document.addEventListener("blanks:picked", turnToUnit);

document.addEventListener("focusin", ({ target }) => {
  const blank = target.closest("[data-input=HEX], [data-input=AREA]");
  if (blank) {
    arm(blank);
  }
});
document.addEventListener("click", ({ target }) => target.matches(".on-map") && arm(target.closest(".blank")));
document.addEventListener("keydown", ({ key }) => key === "Escape" && arm(null));
done.addEventListener("click", () => arm(null));

window.addEventListener("load", turnToUnit);
