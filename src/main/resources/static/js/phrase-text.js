// Takes the text of a condition or an action apart, so that menus can show it. It does not say what the text means.

const literal = (words) => words.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
const spaced = (words) => (words ? ` ${literal(words).replaceAll("-", "[- ]")}` : "");

export const controlOf = (gap) => gap.querySelector("input, select");
export const choicesOf = (select) => [...select.options].map((option) => option.value).filter(Boolean);

function valuePattern(control, required) {
  if (control.options) {
    // A kind of enemy has other names than those of the menu.
    return required ? choicesOf(control).map(literal).join("|") : "\\S+";
  }
  return { number: "\\d+", time: "(?:[01]\\d|2[0-3]):[0-5]\\d" }[control.type] ?? ".+?";
}

function gapPattern(gap) {
  const control = controlOf(gap);
  const required = gap.dataset.required === "true";
  const value = ` (${valuePattern(control, required)})`;
  const lead = spaced(gap.dataset.lead);
  if (!required) {
    return `(?:${lead}${value})?`;
  }
  return control.options ? lead + value : `${lead}(?:${value})?`;
}

/** What stands in each gap if some words are this phrase; else nothing. */
export function fit(way, words) {
  const gaps = [...way.children].map(gapPattern).join("");
  const sign = `(?: ?${literal(way.dataset.sign ?? "")})?`;
  return new RegExp(`^${spaced(way.dataset.keyword)}${gaps}${sign}$`, "i").exec(` ${words}`)?.slice(1);
}

/**
 * A condition's parts, each with the `join` before it, its `words` and its `turns`. The words of a bracket are "(" or
 * "not (", and it has parts `inside`. Nothing if the brackets do not pair, or go too deep.
 */
export function partsOf(text, deepest) {
  const tokens = text.replace(/[()]/g, " $& ").split(" ").filter(Boolean);
  const takeWords = () => {
    const end = tokens.findIndex((token) => /^(and|or|[()])$/i.test(token));
    const said = tokens.splice(0, end < 0 ? tokens.length : end).join(" ");
    const [, words, turns = ""] = /^(.*?)(?:(?:^| )for (\d+)(?: turns?)?)?$/i.exec(said);
    return { words, turns };
  };
  const takeBracket = (before, depth) => {
    const opens = /^(not)?$/i.test(before.words) && !before.turns && depth < deepest;
    const inside = opens && tokens.shift() && takeParts(depth + 1);
    const after = inside && tokens.shift() === ")" && takeWords();
    return after?.words === "" ? { words: before.words ? "not (" : "(", turns: after.turns, inside } : null;
  };
  const takeParts = (depth) => {
    const parts = [];
    do {
      const join = parts.length > 0 ? tokens.shift().toLowerCase() : "";
      const said = takeWords();
      const part = tokens[0] === "(" ? takeBracket(said, depth) : said;
      if (!part) {
        return null;
      }
      parts.push({ join, ...part });
    } while (/^(and|or)$/i.test(tokens[0]));
    return parts;
  };
  const parts = takeParts(0);
  return tokens.length === 0 ? parts : null;
}
