// Fetches a suggested plan when it is ready, unless he has gone on writing: that would redraw the form under his hands.
import { finished } from "./waiting.js";

let hasTyped = false;

document.addEventListener("input", () => (hasTyped = true));

document.addEventListener("htmx:afterSettle", async ({ target }) => {
  const bar = target.id === "editor" && target.querySelector("#suggestion progress");
  if (!bar) {
    return;
  }
  hasTyped = false;
  if (await finished(bar)) {
    bar.value = bar.max;
    bar.previousElementSibling.textContent = "The computer has finished.";
    if (!hasTyped) {
      bar.nextElementSibling.click();
    }
  }
});
