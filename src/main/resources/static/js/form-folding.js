// Folds the blocks of a long form down to a line or two each, and keeps them so when htmx redraws it.
const blocks = () => [...document.querySelectorAll("details.clauses")];

function gistOf(block) {
  const clauses = [...block.querySelectorAll(".row")].map((row) => {
    const values = [...row.querySelectorAll(".fields :is(input:not([type]), select)[name]")]
      .map(({ value, dataset }) => value && `${dataset.lead ?? ""} ${value}`.trim());
    const blank = values.length > 0 && !values.some(Boolean);
    return blank ? "" : [row.querySelector(".caption b").textContent, values.join(" ").trim()].filter(Boolean).join(": ");
  });
  return clauses.filter(Boolean).join(" · ");
}

function describe(block) {
  block.querySelector(".gist").textContent = gistOf(block);
}

function fold(some) {
  for (const block of some) {
    describe(block);
    block.open = false;
  }
}

function foldIfLong() {
  if (blocks().length > 1) {
    fold(blocks().filter((block) => !block.querySelector(".fault.error")));
  }
}

let earlier = [];

document.addEventListener("htmx:beforeSwap", () => (earlier = blocks()));

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id !== "editor") {
    return;
  }
  if (earlier.length === 0) {
    foldIfLong();
  } else {
    fold(blocks().filter(({ id }) => earlier.some((block) => block.id === id && !block.open)));
  }
});

// This event does not bubble.
document.addEventListener("toggle", ({ target }) => target.matches(".clauses") && describe(target), true);

foldIfLong();
