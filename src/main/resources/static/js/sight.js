// The map's questions: what can be seen from a hex, and what a unit can do. The server draws the answers.
import * as L from "/webjars/leaflet/dist/leaflet-src.esm.js";
import { addToggle, frame, hexAt, map, positionOf } from "./map.js";

const RETRY = 3000;

const seat = document.querySelector("[data-seat]").dataset.seat;
const caption = document.querySelector(".chart .caption");
const say = caption.dataset;
const typed = document.getElementById("question");
const layer = L.DomUtil.create("div", "sight");

let looking = false;
let picking = false;
let shown = "";
let asked = 0;

function show({ svg = "", caption: words, keys = [] }) {
  layer.innerHTML = svg;
  caption.replaceChildren();
  L.DomUtil.create("b", "", caption).textContent = words;
  keys.forEach((key) => (L.DomUtil.create("span", `key ${key.kind}`, caption).textContent = key.words));
  caption.classList.toggle("idle", shown === "");
}

function clear() {
  asked++;
  shown = "";
  if (looking) {
    show({ caption: say.looking });
  } else if (picking) {
    show({ caption: say.picking });
  } else {
    show({ caption: say.idle });
  }
}

async function answerTo(question) {
  try {
    const answer = await fetch(`${seat}/${question}`, { redirect: "error" });
    if (answer.status === 404) {
      return { caption: say.unknown };
    }
    return answer.ok ? await answer.json() : null;
  } catch {
    return null;
  }
}

async function ask(question, more) {
  const number = ++asked;
  shown = question;
  const answer = await answerTo(question);
  // A slow answer must not cover a later one.
  if (number !== asked) {
    return;
  }
  if (answer) {
    show({ ...answer, caption: more ? `${answer.caption} ${say.more}` : answer.caption });
  } else {
    show({ caption: say.unanswered });
    setTimeout(() => number === asked && ask(question, more), RETRY);
  }
}

/** All that a click may mean: each unit of the stack, from the top, and then the hex itself. */
function questionsAt({ latlng, originalEvent }) {
  const stack = originalEvent.target.closest("[data-stack]")?.dataset.stack.split(" ") ?? [];
  const hex = hexAt(latlng);
  const questions = stack.map((unit) => `survey?unit=${encodeURIComponent(unit)}`);
  // The keyboard's Enter has nothing else to mean on open ground, and the toggle is some way off.
  return (looking || frame.matches(".keyed")) && hex ? [...questions, `sight?hex=${hex}`] : questions;
}

document.getElementById("overlay").before(layer);

const toggle = addToggle(say.toggle, (pressed) => {
  looking = pressed;
  typed.hidden = !looking;
  clear();
  frame.dispatchEvent(new CustomEvent("map:looking", { detail: looking }));
});
toggle.after(typed);

typed.addEventListener("keydown", ({ key }) => {
  const words = typed.value.trim();
  if (key === "Enter" && words) {
    ask((positionOf(words) ? "sight?hex=" : "survey?unit=") + encodeURIComponent(words));
  }
});

map.on("click", (event) => {
  if (picking && !looking) {
    return;
  }
  const questions = questionsAt(event);
  const next = questions.indexOf(shown) + 1;
  if (next < questions.length) {
    ask(questions[next], questions[next + 1]?.startsWith("survey"));
  } else {
    clear();
  }
});

// A question fills in no field.
for (const type of ["map:hex", "map:units"]) {
  frame.addEventListener(type, (event) => looking && event.stopPropagation());
}

document.addEventListener("map:picking", ({ detail }) => {
  picking = detail.wanted !== null;
  if (!looking) {
    clear();
  }
});

picking = frame.classList.contains("picking");
clear();
