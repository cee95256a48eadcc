// Saves each field when it is changed. Requests go one at a time, since each needs the stamp that the last one brought.
import { redraw, valueOf } from "./redrawing.js";

const saving = document.getElementById("saving");
const trouble = document.getElementById("trouble");
const UNREACHABLE = "The server did not take this, so it is not saved. Try again, or reload the page.";
const CHANGED_ELSEWHERE = 412;

/** The fields whose text the server has not taken. A redrawing leaves them as they are. */
const unsaved = new Set();
let queue = Promise.resolve();
let waiting = 0;
let reshaping = false;

export const controlOf = (field) => field.querySelector("input, select, textarea");

function showStatus() {
  [...unsaved].filter((field) => !field.isConnected).forEach((field) => unsaved.delete(field));
  const words = waiting > 0 ? "Saving…" : unsaved.size > 0 ? "Not saved" : "Saved";
  document.querySelector("#history [role=status]").textContent = words;
}

/** Runs a step when all earlier ones are done. */
export function inTurn(step) {
  waiting++;
  showStatus();
  queue = queue
    .then(step)
    .catch(() => object(null, UNREACHABLE))
    .finally(() => {
      waiting--;
      showStatus();
    });
  return queue;
}

/** Says what is wrong beside a field or a question, or else at the top. */
function object(where, words) {
  const place = (where?.isConnected && where.querySelector(".objection")) || trouble;
  Object.assign(place, { textContent: words, hidden: false });
  if (where?.matches(".editor-field")) {
    controlOf(where).ariaInvalid = "true";
  }
}

async function show(response) {
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const { pick, ground } = saving.dataset;
  if (page.getElementById("saving").dataset.ground !== ground && unsaved.size === 0) {
    location.reload();
  }
  for (const part of document.querySelectorAll(".live, #history, #readiness, #editor-title")) {
    redraw(part, page.getElementById(part.id), (node) => unsaved.has(node));
  }
  trouble.hidden = true;
  history.replaceState(null, "", saving.dataset.pick ? `?pick=${encodeURIComponent(saving.dataset.pick)}` : "");
  document.dispatchEvent(new CustomEvent("editor-fields:redrawn", { detail: { page, moved: pick !== saving.dataset.pick } }));
}

export async function visit(query) {
  await show(await fetch(`?${new URLSearchParams({ pick: saving.dataset.pick ?? "", ...query })}`));
}

function post(address, fields, options) {
  const headers = { "X-XSRF-TOKEN": document.querySelector("#history [name=_csrf]").value };
  return fetch(address, { method: "POST", headers, body: new URLSearchParams(fields), ...options });
}

/** Gives whether the edit was made. */
async function send(fields, where, onTaken) {
  const { stamp, pick = "" } = saving.dataset;
  const response = await post(location.pathname, { stamp, pick, ...fields }).catch(() => null);
  if (response?.ok && new URL(response.url).pathname === location.pathname) {
    onTaken();
    await show(response);
    return true;
  }
  const isExplained = response?.headers.get("Content-Type")?.startsWith("text/plain");
  const words = isExplained ? await response.text() : UNREACHABLE;
  if (response?.status === CHANGED_ELSEWHERE) {
    await visit({});
  }
  object(where, words);
  return false;
}

/** To be called in turn. */
export function fill(field, value, more) {
  const control = controlOf(field);
  unsaved.add(field);
  return send({ do: "set", at: field.dataset.at, value, ...more }, field, () => {
    if (valueOf(control) === value) {
      unsaved.delete(field);
    }
  });
}

function save(field) {
  const value = valueOf(controlOf(field));
  // While things are being added or removed, the field may come to mean another; the old stamp gets it refused.
  const seen = { pick: saving.dataset.pick ?? "", ...(reshaping && { stamp: saving.dataset.stamp }) };
  unsaved.add(field);
  inTurn(() => fill(field, value, seen));
}

/** A second press of a button would hit whatever has moved into its place, so it is dropped. */
function reshape(fields, form) {
  if (!reshaping) {
    reshaping = true;
    const forgetPlaces = () => fields.do.match(/^(set|remove|move|share)/) && unsaved.clear();
    inTurn(() => send(fields, form, forgetPlaces)).then(() => (reshaping = false));
  }
}

function selectLine(number) {
  const area = document.querySelector("#stock-orders textarea");
  const lines = area.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + lines[number - 1].length);
  area.scrollTop = (area.scrollHeight * (number - 3)) / lines.length;
}

const fieldOf = (event) => event.target.closest(".editor-field");

document.addEventListener("input", (event) => fieldOf(event) && unsaved.add(fieldOf(event)));
document.addEventListener("change", (event) => fieldOf(event) && save(fieldOf(event)));

// Text that was refused has not changed since, so Enter must send it again.
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches(".editor-field input[aria-invalid=true]")) {
    save(fieldOf(event));
  }
});

// Text that was typed and taken back again brings no change.
document.addEventListener("focusout", (event) => {
  if (waiting === 0 && fieldOf(event) && event.target.value === event.target.defaultValue) {
    unsaved.delete(fieldOf(event));
  }
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("button[data-do], button[data-line]");
  const link = event.ctrlKey || event.metaKey || event.shiftKey ? null : event.target.closest("a[href]:not([href^='#'])");
  if (button?.dataset.line) {
    selectLine(Number(button.dataset.line));
  } else if (button) {
    reshape({ ...button.dataset }, null);
  } else if (link?.getAttribute("href").startsWith("?")) {
    event.preventDefault();
    const pick = new URL(link.href).searchParams.get("pick");
    inTurn(async () => {
      await visit({ pick });
      document.dispatchEvent(new CustomEvent("editor-fields:picked"));
      document.getElementById("type")?.scrollIntoView({ block: "nearest" });
    });
  } else if (link && waiting > 0) {
    event.preventDefault();
    queue.then(() => location.assign(link.href));
  }
});

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  const address = submitter?.getAttribute("formaction") ?? form.action;
  if (form.dataset.do) {
    event.preventDefault();
    reshape({ ...form.dataset, ...Object.fromEntries(new FormData(form)) }, form);
  } else if (/\/(undo|redo)$/.test(address)) {
    event.preventDefault();
    inTurn(async () => {
      await post(address, {}, { redirect: "manual" });
      unsaved.clear();
      await visit({});
    });
  } else if (waiting > 0) {
    event.preventDefault();
    queue.then(() => form.requestSubmit(submitter));
  }
});

window.addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());
