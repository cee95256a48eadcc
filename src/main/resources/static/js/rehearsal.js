// Follows a rehearsal until it is done, and lets the map fill in the hexes of pencilled enemies.
import { frame } from "./map.js";
import "./replay.js";

const PAUSE = 200;
const RETRY = 5000;

const form = document.getElementById("suppositions");
const reel = document.getElementById("reel");

/** In place, so that neither the map nor what is being typed is disturbed. */
async function showResult() {
  const answer = await fetch(`${reel.action}?turn=${reel.elements.turn.value}`, { redirect: "error" });
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  for (const id of ["overlay", "story", "outcome", "standing"]) {
    document.getElementById(id).replaceChildren(...page.getElementById(id).childNodes);
  }
}

async function follow() {
  const bar = document.querySelector("#standing progress");
  if (!bar) {
    return;
  }
  try {
    const { unfinished, done } = await (await fetch(bar.dataset.source, { redirect: "error" })).json();
    if (unfinished && (done === 0 || bar.value > 0)) {
      bar.value = done;
    } else {
      // The first runs are shown as soon as there are any, and then all of them.
      await showResult();
    }
    setTimeout(follow, PAUSE);
  } catch {
    bar.removeAttribute("value");
    setTimeout(follow, RETRY);
  }
}

let field = [...form.querySelectorAll("[data-hex=at]")].find((input) => !input.value);

function pin() {
  const words = [...field.closest("fieldset").querySelectorAll("[data-hex]")].map((input) => input.value).join(" ");
  document.dispatchEvent(new CustomEvent("map:picking", { detail: { wanted: "hex", words } }));
}

form.addEventListener("focusin", ({ target }) => {
  const row = target.closest(".enemy");
  if (row && target.matches("input, select")) {
    field = target.dataset.hex ? target : row.querySelector("[data-hex=at]");
    pin();
  }
});

frame.addEventListener("map:hex", ({ detail }) => {
  if (field) {
    field.value = detail;
    pin();
    field.closest("fieldset").scrollIntoView({ block: "nearest" });
  }
});

const story = document.getElementById("story");
let alone = null;

function showAlone() {
  const buttons = [...story.querySelectorAll("button")];
  const isThere = buttons.some((button) => button.value === alone);
  buttons.forEach((button) => (button.ariaPressed = String(button.value === alone)));
  for (const cloud of frame.querySelectorAll("[data-cloud]")) {
    cloud.classList.toggle("aside", isThere && cloud.dataset.cloud !== alone);
  }
}

story.addEventListener("click", ({ target }) => {
  if (target.matches("button")) {
    alone = alone === target.value ? null : target.value;
    showAlone();
  }
});
new MutationObserver(showAlone).observe(story, { childList: true });

const shownTurn = reel.querySelector("output");
for (const event of ["input", "click"]) {
  reel.addEventListener(event, () => (shownTurn.value = shownTurn.dataset.turn.replace("{0}", reel.elements.turn.value)));
}

follow();
