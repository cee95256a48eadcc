// Fetches a suggested plan when it is ready, unless he has gone on writing: that would redraw the form under his hands.
import { finished } from "./waiting.js";

let hasTyped = false;

document.addEventListener("input", () => (hasTyped = true));

document.addEventListener("htmx:afterSettle", async ({ target }) => {
  const notice = target.id === "editor" ? target.querySelector("#suggestion .notice") : null;
  notice?.scrollIntoView({ block: "nearest" });
  const bar = notice?.querySelector("progress");
  if (!bar) {
    return;
  }
  hasTyped = false;
  if (await finished(bar)) {
    bar.value = bar.max;
    notice.querySelector("b").textContent = notice.dataset.finished;
    if (!hasTyped) {
      notice.querySelector("button").click();
    }
  }
});
