// Saves the order form as the seat's draft while it is written, and guards what is not yet saved.
const PAUSE = 600;
const RETRY = 5000;

const form = document.getElementById("orders");
const status = document.getElementById("draft-status");
const say = status?.dataset;
const overtaken = document.getElementById("overtaken");

let changes = 0;
let saved = 0;
let timer = 0;
let saving = false;
let sending = false;
let editing = false;
let newerRevision = null;

function saveIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(save, delay);
}

function changed() {
  changes++;
  sending = false;
  if (newerRevision === null) {
    status.textContent = say.saving;
    saveIn(PAUSE);
  }
}

/** Nothing if the server did not answer, or answered with a page such as the sign-in. */
async function post() {
  try {
    const body = new URLSearchParams(new FormData(form));
    const headers = { "X-XSRF-TOKEN": body.get("_csrf") };
    return await (await fetch(form.dataset.draft, { method: "POST", headers, body, redirect: "error" })).json();
  } catch {
    return {};
  }
}

// One at a time, since each save names the revision that the last one made.
async function save() {
  if (saving || sending || saved === changes || newerRevision !== null) {
    return;
  }
  const upTo = changes;
  saving = true;
  const { outcome, revision } = await post();
  saving = false;
  if (outcome === "SAVED") {
    form.elements.revision.value = revision;
    saved = upTo;
    status.textContent = saved === changes ? say.saved : say.saving;
    document.dispatchEvent(new Event("draft:saved"));
    saveIn(PAUSE);
  } else if (outcome === "OVERTAKEN") {
    newerRevision = revision;
    overtaken.hidden = sending;
    status.textContent = say.overtaken;
  } else if (outcome === "TOO_LONG") {
    status.textContent = say.tooLong;
  } else {
    status.textContent = say.retrying;
    saveIn(RETRY);
  }
}

form?.addEventListener("input", changed);
form?.addEventListener("submit", () => (sending = true));

// A button's change is in the form only when htmx has redrawn it.
form?.addEventListener("click", ({ target }) => {
  editing ||= Boolean(target.closest("#editor button[name]:not(.views *)"));
});
document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (editing && target.id === "editor") {
    editing = false;
    changed();
  }
});

overtaken?.querySelector("button").addEventListener("click", () => {
  form.elements.revision.value = newerRevision;
  newerRevision = null;
  overtaken.hidden = true;
  changed();
});

// A phone may put a hidden page to sleep before the pause is over.
document.addEventListener("visibilitychange", save);

window.addEventListener("beforeunload", (event) => {
  if (saved !== changes && !sending) {
    event.preventDefault();
  }
});
