// On a map of thousands of counters, all but their frames come as comments. This sets out those that are in view.

const LEGIBLE_ZOOM = -0.5;
const FEW = 500;

function foldedParts(frame) {
  const comments = document.createTreeWalker(frame, NodeFilter.SHOW_COMMENT);
  const parts = [];
  while (comments.nextNode()) {
    parts.push(comments.currentNode);
  }
  return parts;
}

function unfoldInView(map) {
  const frame = map.getContainer();
  const parts = foldedParts(frame);
  if (parts.length === 0) {
    return;
  }
  const view = frame.getBoundingClientRect();
  const inView = new Set([...new Set(parts.map((part) => part.parentNode))].filter((counter) => {
    const box = counter.getBoundingClientRect();
    return box.right > view.left && box.left < view.right && box.bottom > view.top && box.top < view.bottom;
  }));
  if (inView.size > FEW && map.getZoom() < LEGIBLE_ZOOM) {
    return;
  }
  parts.filter((part) => inView.has(part.parentNode)).forEach(setOut);
}

function setOut(part) {
  const drawn = document.createElementNS(part.parentNode.namespaceURI, "g");
  drawn.innerHTML = part.data;
  part.replaceWith(drawn);
}

/** For paper, which cannot be zoomed. */
export function unfoldAll(picture) {
  foldedParts(picture).forEach(setOut);
}

export function keepUnfolded(map) {
  const unfold = () => unfoldInView(map);
  map.on("moveend viewreset", unfold);
  // A live check or another turn may bring new counters.
  new MutationObserver(unfold).observe(map.getContainer().querySelector(".layers"), { childList: true, subtree: true });
  unfold();
}
