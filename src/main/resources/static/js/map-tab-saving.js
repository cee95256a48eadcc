// Sends the Map tab's edits one at a time, in order, and takes what has changed from the page that answers.

export const mapTab = document.getElementById("map-tab");
export const editor = mapTab.dataset.editor;

const LONGEST_WAIT = 15_000;
const PATIENCE = 60_000;

const status = document.getElementById("map-status");
const queue = [];
const liveParts = (page) => page.querySelectorAll("[data-live], #overlay, #history, #readiness");
const markupOf = (part) => part.outerHTML.replace(/name="_csrf" value="[^"]*"/g, "");
const known = new Map([...liveParts(document)].map((part) => [part.id, markupOf(part)]));
const tokenOf = (page) => page.querySelector("[name=_csrf]").value;
let token = tokenOf(document);

export function say(words, kind = "") {
  status.textContent = words;
  status.className = words ? `notice ${kind}` : "";
}

function showState(words) {
  document.querySelector("#history [role=status]").textContent = words;
}

/**
 * Gives the server's refusal, or "" once the edit is saved. An edit that would do harm if made twice is sent `once`;
 * any other is sent until the server answers.
 */
export function save(address, fields, { once = false } = {}) {
  return new Promise((resolve) => {
    queue.push({ address, fields, once, resolve });
    if (queue.length === 1) {
      say("");
      work();
    }
  });
}

async function work() {
  for (let wait = 1000; queue.length > 0; ) {
    const edit = queue[0];
    showState("Saving…");
    const page = await send(edit);
    if (page || edit.once) {
      if (wait > 1000) {
        say("");
      }
      wait = 1000;
      queue.shift();
      edit.resolve(page ? take(page) : unanswered());
    } else {
      showState("Not saved");
      say("Not saved yet: the server did not answer, or you are signed out. Keep this page open; it tries again.", "error");
      await new Promise((resolve) => setTimeout(resolve, wait));
      wait = Math.min(2 * wait, LONGEST_WAIT);
    }
  }
}

function unanswered() {
  const words = "The server did not answer, so that may not have been done. Reload the page to see.";
  showState("Not saved");
  say(words, "error");
  return words;
}

async function send({ address, fields }) {
  const pageOf = async (answer) => new DOMParser().parseFromString(await answer.text(), "text/html");
  const body = new URLSearchParams(fields);
  const headers = { "X-XSRF-TOKEN": token };
  try {
    const answer = await fetch(address, { method: "POST", headers, body, signal: AbortSignal.timeout(PATIENCE) });
    if (answer.status === 403) {
      // Signing in again, in another tab, changes the token.
      token = tokenOf(await pageOf(await fetch(`${editor}/map`)));
    }
    const page = await pageOf(answer);
    return page.getElementById("history") ? page : null;
  } catch {
    return null;
  }
}

function take(page) {
  const fresh = page.getElementById("map-tab")?.dataset;
  const problem = page.querySelector("header .notice.error")?.textContent ?? "";
  const news = page.querySelector("header .notice.success")?.textContent;
  if (problem || news) {
    say(problem || news, problem ? "error" : "success");
  }
  if (fresh?.grid !== mapTab.dataset.grid || fresh.picture !== mapTab.dataset.picture) {
    // It is another map than this page was built for. Edits that wait are sent first.
    if (queue.length === 0) {
      sessionStorage.setItem("map-problem", problem);
      location.reload();
    }
    return problem;
  }
  document.querySelectorAll("main > header .notice").forEach((stale) => stale.remove());
  liveParts(page).forEach(replace);
  showState(queue.length > 0 ? "Saving…" : "Saved");
  Object.assign(mapTab.dataset, fresh);
  mapTab.dispatchEvent(new CustomEvent("map-tab:saved"));
  return problem;
}

function replace(part) {
  const old = document.getElementById(part.id);
  if (old && known.get(part.id) !== markupOf(part)) {
    known.set(part.id, markupOf(part));
    const controls = (holder) => [...holder.querySelectorAll("button, input")];
    const focused = controls(old).indexOf(document.activeElement);
    old.replaceChildren(...document.importNode(part, true).childNodes);
    controls(old)[focused]?.focus({ preventScroll: true });
  }
}

// Reloading must not send a form again.
history.replaceState(null, "", `${editor}/map${location.hash}`);
say(sessionStorage.getItem("map-problem") ?? "", "error");
sessionStorage.removeItem("map-problem");

addEventListener("beforeunload", (event) => queue.length > 0 && event.preventDefault());
