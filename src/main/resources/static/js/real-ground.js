// Moves the sheet of the Real ground tab to where the author clicks, and asks for its preview.
const form = document.getElementById("sheet");
const locator = document.getElementById("locator");

function moveTo(field, value) {
  form.elements[field].value = value;
  form.requestSubmit();
}

locator.addEventListener("click", ({ clientX, clientY }) => {
  const box = locator.querySelector(".data").getBoundingClientRect();
  const between = (from, to, share) => (Number(from) + (to - from) * share).toFixed(5);
  const { north, south, west, east } = locator.dataset;
  const latitude = between(north, south, (clientY - box.top) / box.height);
  moveTo("centre", `${latitude}, ${between(west, east, (clientX - box.left) / box.width)}`);
});
document.addEventListener("map:hex", ({ detail: hex }) => moveTo("toward", hex));
form.elements.landmark.addEventListener("change", ({ target }) => target.value && moveTo("centre", target.value));

// What he would use must be what the fields say, so an edit retires the preview's button.
form.addEventListener("input", () => document.querySelector("#preview .primary")?.setAttribute("disabled", ""));
form.addEventListener("submit", () => (form.parentElement.ariaBusy = "true"));
window.addEventListener("pageshow", () => {
  form.parentElement.ariaBusy = "false";
  form.elements.toward.value = "";
});
