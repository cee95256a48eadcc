// Puts menus or a list in the place of a text field. The field is still what is posted, and can still be typed into.

export function write(field, text) {
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function install(field, build) {
  const label = field.closest("label");
  const holder = Object.assign(document.createElement("div"), { className: "stand-in" });
  const retype = Object.assign(document.createElement("button"), { type: "button", className: "link retype" });
  retype.textContent = field.dataset.retype;
  label.before(holder);
  label.after(retype);

  const show = () => {
    const parts = build(field);
    holder.replaceChildren(...(parts ?? []));
    return parts !== null;
  };
  label.hidden = show();
  retype.hidden = !label.hidden;
  field.addEventListener("input", (event) => event.isTrusted && show());
  retype.addEventListener("click", () => {
    label.hidden = false;
    retype.hidden = true;
    field.focus();
  });
  if (field.autofocus && label.hidden) {
    holder.querySelector("select:not([hidden]), button:not([aria-disabled=true])")?.focus();
  }
}

/** `build` gives the elements that say what a field says, or null if they cannot say it. */
export function standIn(selector, build) {
  const installed = new WeakSet();
  const installAll = () => {
    for (const field of document.querySelectorAll(selector)) {
      if (!installed.has(field)) {
        installed.add(field);
        install(field, build);
      }
    }
  };
  document.addEventListener("htmx:afterSwap", installAll);
  installAll();
}
