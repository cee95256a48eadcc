// The editor's Map tab. Each tool is a form, and a stroke on the map is that form with its hexes filled in.
import "./area-dragging.js";
import { alongHexsides } from "./map-tab-hexsides.js";
import { patch, redraw, sight } from "./map-tab-layers.js";
import { pinned } from "./map-tab-pins.js";
import { mapTab, editor, save, say } from "./map-tab-saving.js";
import { around, onStrokes } from "./map-tab-strokes.js";
import { frame, map } from "./map.js";

const LINES = ["road", "river", "sight"];

const tool = () => mapTab.querySelector("[name=tool]:checked").value;
const formOf = (name) => mapTab.querySelector(`[data-tool=${name}] [name=hexes]`)?.form;
const radius = () => Number(formOf(tool())?.elements.brush?.value) || 0;
const cursor = patch({ kind: "cursor" });
const anchorMark = patch();

/** The hex from which the next click draws a line. */
let anchor = "";

function setAnchor(hex) {
  anchor = hex;
  anchorMark.clear();
  anchorMark.add(hex);
}

/** Asks the server, and shows the answer unless a later question has been put. */
function asker(show) {
  let asked = 0;
  return async (question, fields) => {
    const number = ++asked;
    fields.delete("_csrf");
    const answer = await fetch(`${editor}/map/${question}?${fields}`, { redirect: "error" })
      .then((response) => (response.ok ? response.json() : Promise.reject()))
      .catch(() => ({ caption: "The server did not answer, or you are signed out.", svg: "" }));
    if (number === asked) {
      show(answer);
    }
  };
}

const askSight = asker(({ caption, svg }) => {
  sight.innerHTML = svg;
  say(caption, svg ? "" : "error");
});

const askExample = asker(({ caption, svg }) => {
  document.querySelector("#example div").innerHTML = svg;
  document.querySelector("#example figcaption").textContent = caption;
});

const fieldsOf = (form, button) => new URLSearchParams(new FormData(form, button));

/** A click on a line's tool starts the line, goes on with it, or ends it. Gives the hexes to send, if any. */
function lineOf(path, erases) {
  const [hex] = path;
  const from = anchor;
  if (path.length > 1) {
    setAnchor("");
    return tool() === "sight" ? [hex, path.at(-1)] : path;
  }
  if (erases) {
    return path;
  }
  if (tool() === "sight") {
    setAnchor(from ? "" : hex);
    return from && from !== hex ? [from, hex] : path;
  }
  setAnchor(hex === from ? "" : hex);
  return from && from !== hex ? [from, hex] : [];
}

function begin() {
  const name = tool();
  const form = formOf(name);
  if (!form) {
    return null;
  }
  const fields = fieldsOf(form);
  const send = async (hexes) => {
    fields.set("hexes", hexes.join(" "));
    if (name === "sight") {
      await askSight("sight", fields);
    } else if (hexes.length > 0) {
      await save(form.action, fields);
      await redraw();
    }
  };
  if (name === "hexside") {
    return alongHexsides(send);
  }
  const erases = fields.get("way") === "erase";
  const mark = patch({ terrain: fields.get("kind") === "water" && !erases ? "water" : fields.get("terrain") });
  const path = [];
  const covered = new Set();
  return {
    cancel: mark.remove,
    enter(hex) {
      path.push(hex);
      around(hex, radius()).filter((each) => !covered.has(each)).forEach((each) => {
        covered.add(each);
        mark.add(each);
      });
    },
    async end() {
      await send(LINES.includes(name) ? lineOf(path, erases) : [...covered]);
      mark.remove();
    },
  };
}

function takeUpTool() {
  const paints = tool() !== "move";
  frame.classList.toggle("painting", paints);
  map.dragging[paints ? "disable" : "enable"]();
  setAnchor("");
  sight.replaceChildren();
  redraw(tool());
}

const turn = (way) => save(`${editor}/${way}`, { tab: "map" }, { once: true });

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  const address = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  if (form.id === "history" && !address.endsWith("/play")) {
    event.preventDefault();
    turn(address.split("/").at(-1));
  } else if (form.dataset.tool === "sight") {
    event.preventDefault();
    askSight("sight", fieldsOf(form));
  } else if ("saved" in form.dataset) {
    event.preventDefault();
    const problem = await save(address, fieldsOf(form, submitter), { once: "once" in form.dataset });
    if (form.closest(".pinning")) {
      pinned(problem);
    }
  }
});

document.addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  const typing = event.target.matches("textarea, input:not([type=radio], [type=range], [type=checkbox])");
  if ((event.ctrlKey || event.metaKey) && !typing && (key === "z" || key === "y")) {
    event.preventDefault();
    setAnchor("");
    turn(key === "y" || event.shiftKey ? "redo" : "undo");
  } else if (key === "escape") {
    setAnchor("");
  }
});

mapTab.addEventListener("change", ({ target }) => {
  if (target.closest("#look")) {
    target.form.requestSubmit();
  } else if (target.name === "tool" || target.name === "way") {
    say("");
    takeUpTool();
  }
});
mapTab.addEventListener("map-tab:saved", () => sight.replaceChildren());

onStrokes(begin, (hex) => {
  cursor.clear();
  (hex && tool() !== "move" ? around(hex, radius()) : []).forEach(cursor.add);
});
takeUpTool();

const numbering = document.getElementById("numbering");
numbering.addEventListener("input", () => askExample("example", fieldsOf(numbering)));
askExample("example", fieldsOf(numbering));
