// Steps through a turn. The server draws each step; this only moves the slider that asks for it.
import { showHex } from "./desk.js";

const slider = document.querySelector("#stepper [name=step]");
const fights = [...document.querySelectorAll(".events [data-fight]")].map((item) => Number(item.dataset.step));

function go(step) {
  slider.value = step;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}

const here = () => slider.valueAsNumber;
const moves = {
  start: () => go(0),
  back: () => go(here() - 1),
  // The review opens on the turn's end, from which the only way on is to begin.
  on: () => go(here() === Number(slider.max) ? 0 : here() + 1),
  fight: () => go(fights.find((step) => step > here()) ?? fights[0] ?? slider.max),
  end: () => go(slider.max),
};
const keys = { ArrowLeft: moves.back, ArrowRight: moves.on, f: moves.fight };

document.addEventListener("click", (event) => {
  const { move, show } = event.target.dataset ?? {};
  if (move) {
    moves[move]();
  } else if (show) {
    event.preventDefault();
    go(show);
    document.querySelector(".bench").scrollIntoView();
  }
});

document.addEventListener("keydown", (event) => {
  const busy = event.target.closest("input, select, textarea, .map, .tray");
  if (keys[event.key] && !busy && !(event.altKey || event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    keys[event.key]();
  }
});

const showEvent = () => showHex(document.getElementById("moment").dataset.hex);

let stepped = false;
slider.addEventListener("input", () => (stepped = true));
document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id === "moment" && stepped) {
    showEvent();
  }
});
document.querySelector("#stepper [name=hex]").addEventListener("input", () => (stepped = false));
showEvent();
