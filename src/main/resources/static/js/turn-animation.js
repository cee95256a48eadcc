// Plays the turn on the report's map: shells, moves, fire and losses. It moves only what the server has drawn there.
import { addToggle } from "./map.js";

const PHASES = ["shells", "move", "fire", "loss"];
const PHASE_MS = 1400;
const SVG = "http://www.w3.org/2000/svg";

const overlay = document.getElementById("overlay");
const marksOf = (phase) => [...overlay.querySelectorAll(`[data-phase="${phase}"]`)];

let running = [];
let tokens = [];

/** A token in the mover's ink travels the trail. */
function march(mark, delay) {
  const trail = mark.querySelector("path");
  const length = trail.getTotalLength();
  const steps = Array.from({ length: 21 }, (_, step) => trail.getPointAtLength((length * step) / 20));
  const token = document.createElementNS(SVG, "circle");
  for (const [name, value] of Object.entries({ r: 9, fill: trail.getAttribute("stroke"), stroke: "#fff", opacity: 0 })) {
    token.setAttribute(name, value);
  }
  overlay.querySelector("svg").append(token);
  tokens.push(token);
  const way = steps.map(({ x, y }) => ({ transform: `translate(${x}px, ${y}px)`, opacity: 1 }));
  return token.animate(way, { delay, duration: PHASE_MS });
}

function appear(element, delay) {
  return element.animate({ opacity: [0, 1] }, { delay, duration: PHASE_MS / 3, fill: "backwards" });
}

function stop() {
  running.forEach((animation) => animation.cancel());
  tokens.forEach((token) => token.remove());
  running = [];
  tokens = [];
}

function play() {
  PHASES.map(marksOf).filter((marks) => marks.length > 0).forEach((marks, order) => {
    const start = order * PHASE_MS;
    marks.forEach((mark, index) => {
      const isMove = mark.dataset.phase === "move";
      running.push(appear(mark, isMove ? start : start + (index * PHASE_MS * 2) / 3 / marks.length));
      if (isMove) {
        running.push(march(mark, start));
      }
    });
  });
  Promise.all(running.map((animation) => animation.finished)).then(finish, () => {});
}

function finish() {
  stop();
  button.ariaPressed = "false";
}

const button = addToggle(document.querySelector("[data-play]").dataset.play, (isDown) => (isDown ? play() : stop()));
button.id = "play-turn";

// The replay puts another turn into the same overlay.
function offer() {
  finish();
  button.hidden = !overlay.querySelector("[data-phase]");
}
new MutationObserver(offer).observe(overlay, { childList: true });
offer();
