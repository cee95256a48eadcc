// Has the server read the rule back at each change. A condition that is on the page is never redrawn, so no typing is lost.
const form = document.getElementById("rule");
let asking = null;

function show(page) {
  const conditions = document.getElementById("conditions");
  const fresh = [...page.getElementById("conditions").children];
  [...conditions.children].filter(({ id }) => !page.getElementById(id)).forEach((gone) => gone.remove());
  for (const condition of fresh) {
    const shown = document.getElementById(condition.id);
    if (shown) {
      shown.querySelector("legend label").lastChild.replaceWith(condition.querySelector("legend label").lastChild);
    } else {
      conditions.append(condition);
      condition.querySelector("[name^='is.']").focus();
    }
  }
  for (const id of ["further", "meaning", "reading"]) {
    const [part, news] = [document.getElementById(id), page.getElementById(id)];
    Object.assign(part, { className: news.className, disabled: news.disabled });
    part.replaceChildren(...news.childNodes);
  }
  document.getElementById("further").value = "";
}

async function readBack() {
  asking?.abort();
  const { signal } = (asking = new AbortController());
  const body = new URLSearchParams(new FormData(form));
  const headers = { "X-XSRF-TOKEN": body.get("_csrf") };
  body.delete("_csrf");
  try {
    const response = await fetch(form.action, { method: "POST", headers, body, signal });
    show(new DOMParser().parseFromString(await response.text(), "text/html"));
  } catch {
    if (!signal.aborted) {
      document.getElementById("reading").textContent = "The server did not answer, so the rule is not read back.";
    }
  }
}

let pause = 0;
form?.addEventListener("input", ({ target }) => {
  asking?.abort();
  clearTimeout(pause);
  pause = setTimeout(readBack, target.matches("select, [type=checkbox]") ? 0 : 250);
});
