// How a click adds to what a field says. Whether the result makes sense is for the server to say.
import { hexes } from "./hexes.js";

const labelsIn = (word = "") => hexes?.labelsIn(word) ?? [];
const isHex = (word) => labelsIn(word).length === 1;

export const wordsOf = (text) => text.split(/[\s,]+/).filter(Boolean);

const append = (text, words) => `${text.trim()} ${words}`.trim();

function toggle(text, word) {
  const words = wordsOf(text);
  return words.includes(word) ? words.filter((other) => other !== word).join(" ") : append(text, word);
}

/** Two corners make a rectangle, and a third turns one that was just clicked into an outline. */
function corner(text, hex, justClicked) {
  const words = wordsOf(text);
  if (!isHex(hex) || words.includes("outline")) {
    return append(text, hex);
  }
  if (justClicked && words.length === 1 && labelsIn(words[0]).length === 2) {
    return `outline ${labelsIn(words[0]).join(" ")} ${hex}`;
  }
  return isHex(words.at(-1)) ? `${text.trim()}-${hex}` : append(text, hex);
}

/** What a field of some kind says after a hex or a place is picked. */
export function withSpot(kind, text, spot, justClicked = false) {
  switch (kind) {
    case "hex":
      return spot;
    case "hexes":
      return toggle(text, spot);
    case "area":
      return corner(text, spot, justClicked);
    default:
      return append(text, spot);
  }
}

/** One counter may stand for several units, which go in and out together. */
export function withUnits(text, units) {
  const missing = units.filter((unit) => !wordsOf(text).includes(unit));
  return (missing.length > 0 ? missing : units).reduce(toggle, text);
}

/** What it says after a suggestion is picked. */
export function withChip(kind, text, words) {
  return kind === "units" ? toggle(text, words) : words;
}
