// Shows a field of formations as a list to be put in order.
import { wordsOf } from "./field-phrases.js";
import { standIn, write } from "./field-menus.js";

function markEnds(list) {
  for (const item of list.children) {
    item.querySelector("[data-move='-1']").ariaDisabled = String(!item.previousElementSibling);
    item.querySelector("[data-move='1']").ariaDisabled = String(!item.nextElementSibling);
  }
}

// The neighbour is what moves, so that the pressed button keeps the focus.
function move(item, up) {
  const neighbour = up ? item.previousElementSibling : item.nextElementSibling;
  if (neighbour) {
    item[up ? "after" : "before"](neighbour);
  }
}

standIn("[data-kind=formations]", (field) => {
  const list = document.getElementById("ranking").content.firstElementChild.cloneNode(true);
  const items = () => [...list.children];
  const ranked = wordsOf(field.value.toLowerCase()).map((id) => items().find((item) => item.dataset.id === id));
  if (ranked.includes(undefined)) {
    return null;
  }
  items().forEach((item) => item.classList.toggle("unranked", !ranked.includes(item)));
  list.prepend(...ranked);
  markEnds(list);

  list.addEventListener("click", ({ target }) => {
    if (target.matches("[data-move]")) {
      move(target.closest("li"), target.dataset.move === "-1");
      markEnds(list);
      items().forEach((item) => item.classList.remove("unranked"));
      write(field, items().map((item) => item.dataset.id).join(" "));
    }
  });
  return [list];
});
