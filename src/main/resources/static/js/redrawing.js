// Makes a part of the page like its new version, leaving alone what is the same and what is being typed.

const isControl = (node) => node.matches("input, select, textarea");

export const valueOf = (control) => (control.type === "checkbox" ? (control.checked ? "on" : "off") : control.value);

function copyAttributes(old, fresh) {
  // Whether a fold is open is the reader's choice.
  const isHis = (name) => name === "open";
  old.getAttributeNames()
    .filter((name) => !fresh.hasAttribute(name) && !isHis(name))
    .forEach((name) => old.removeAttribute(name));
  fresh.getAttributeNames()
    .filter((name) => old.getAttribute(name) !== fresh.getAttribute(name) && !isHis(name))
    .forEach((name) => old.setAttribute(name, fresh.getAttribute(name)));
}

function redrawChildren(old, fresh, isKept) {
  const wanted = [...fresh.childNodes];
  const alike = (one, other) => one.nodeName === other.nodeName && one.id === other.id && one.type === other.type;
  const spare = [...old.childNodes];
  const nodes = wanted.map((node) => {
    const place = spare.findIndex((candidate) => alike(candidate, node));
    return place < 0 ? node : redraw(spare.splice(place, 1)[0], node, isKept);
  });
  spare.forEach((node) => node.remove());
  // Moving a node takes the focus from it, so only the others are put in place around it.
  let next = null;
  for (const node of nodes.reverse()) {
    const isInPlace = node.parentNode === old && (node.nextSibling === next || node.contains(document.activeElement));
    if (!isInPlace) {
      old.insertBefore(node, next);
    }
    next = node;
  }
}

export function redraw(old, fresh, isKept) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = fresh.nodeValue;
  } else if (!isKept(old)) {
    // A control with a name belongs to a question, not to the scenario, so the answer stands.
    const { value, checked } = isControl(old) && old.name && old.type !== "hidden" ? old : fresh;
    copyAttributes(old, fresh);
    redrawChildren(old, fresh, isKept);
    if (isControl(old)) {
      Object.assign(old, old.value === value ? { checked } : { value, checked });
      if (old.selectedIndex < 0) {
        old.selectedIndex = 0;
      }
    }
  }
  return old;
}
