// Steps through past turns in place, so that the map keeps its pan and zoom.
const reel = document.getElementById("reel");
const slider = reel.elements.turn;

let loading = null;

async function show() {
  const address = `${reel.action}?turn=${slider.value}`;
  loading?.abort();
  loading = new AbortController();
  try {
    const answer = await fetch(address, { signal: loading.signal });
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    for (const id of ["overlay", "story"]) {
      document.getElementById(id).replaceChildren(...page.getElementById(id).childNodes);
    }
    for (const link of reel.querySelectorAll("a")) {
      const fresh = page.querySelector(`#reel [rel=${link.rel}]`);
      Object.assign(link, { href: fresh.getAttribute("href"), ariaDisabled: fresh.ariaDisabled });
    }
    history.replaceState(null, "", address);
  } catch (fault) {
    // Whatever came instead, such as the sign-in, explains itself best as a page.
    if (fault.name !== "AbortError") {
      location.assign(address);
    }
  }
}

slider.addEventListener("input", show);

reel.addEventListener("click", (event) => {
  if (event.target.rel) {
    event.preventDefault();
    slider.stepUp(event.target.rel === "next" ? 1 : -1);
    show();
  }
});
