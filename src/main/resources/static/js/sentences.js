// Shows a condition or an action as menus that read as a sentence. The server's template holds all the phrases,
// and the server alone says what the text means.
import { standIn, write } from "./field-menus.js";

const literal = (words) => words.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
const spaced = (words) => (words ? ` ${literal(words).replaceAll("-", "[- ]")}` : "");
const controlOf = (gap) => gap.querySelector("input, select");
const choicesOf = (select) => [...select.options].map((option) => option.value).filter(Boolean);

function gapPattern(gap) {
  const control = controlOf(gap);
  const free = control.dataset.kind === "number" ? "\\d+" : ".+?";
  const value = ` (${control.options ? choicesOf(control).map(literal).join("|") : free})`;
  const lead = spaced(gap.dataset.lead);
  if (gap.dataset.required === "false") {
    return `(?:${lead}${value})?`;
  }
  return control.options ? lead + value : `${lead}(?:${value})?`;
}

/** What stands in each gap if some words are this phrase; else nothing. */
function fit(way, words) {
  const gaps = [...way.children].map(gapPattern).join("");
  const sign = `(?: ?${literal(way.dataset.sign ?? "")})?`;
  return new RegExp(`^${spaced(way.dataset.keyword)}${gaps}${sign}$`, "i").exec(` ${words}`)?.slice(1);
}

function set(control, value = "") {
  const same = (choice) => choice.toLowerCase() === value.toLowerCase();
  control.value = control.options ? (choicesOf(control).find(same) ?? "") : value;
}

function textOf(phrase) {
  const { dataset, children } = phrase.querySelector(".gaps");
  if (phrase.querySelector(".way").value === "") {
    return "";
  }
  const gaps = [...children].map((gap) => {
    const value = controlOf(gap).value.trim();
    return value || gap.dataset.required === "true" ? `${gap.dataset.lead ?? ""} ${value}` : "";
  });
  const words = [phrase.querySelector(".subject")?.value, dataset.keyword, ...gaps].join(" ").trim();
  return words.replace(/\s+/g, " ") + (/\d$/.test(words) ? (dataset.sign ?? "") : "");
}

class Sentence {
  constructor(field) {
    this.field = field;
    this.parts = document.getElementById(field.dataset.sentence).content;
    this.ways = [...this.parts.children].filter((part) => part.matches(".gaps"));
    this.joins = [...this.parts.querySelectorAll("[data-join]")].map((button) => button.cloneNode(true));
    this.phrases = document.createElement("div");
    this.phrases.addEventListener("input", ({ target }) => this.changed(target));
    this.phrases.addEventListener("click", ({ target }) => target.matches("[data-drop]") && this.drop(target));
    for (const button of this.joins) {
      button.addEventListener("click", () => this.add(button.dataset.join).querySelector(".way").focus());
    }
  }

  /** Whether the menus can say all that the field says. */
  read() {
    const text = this.field.value.trim().replace(/\s+/g, " ");
    const joins = this.joins.map((button) => button.dataset.join);
    const pieces = ["", ...(joins.length > 0 ? text.split(new RegExp(` (${joins.join("|")}) `, "i")) : [text])];
    return pieces.every((words, at) => at % 2 === 0 || this.fill(this.add(pieces[at - 1]), words));
  }

  fill(phrase, words) {
    const subject = phrase.querySelector(".subject");
    const [first, ...rest] = words.split(" ");
    if (words === "" || this.choose(phrase, words)) {
      return true;
    }
    if (subject) {
      set(subject, first);
    }
    return Boolean(subject?.value) && this.choose(phrase, rest.join(" "));
  }

  choose(phrase, words) {
    const at = this.ways.findIndex((way) => fit(way, words));
    if (at >= 0) {
      phrase.querySelector(".way").value = at;
      const values = fit(this.ways[at], words);
      this.openGaps(phrase).forEach((control, gap) => set(control, values[gap]));
    }
    return at >= 0;
  }

  openGaps(phrase) {
    const way = this.ways[phrase.querySelector(".way").value];
    const gaps = way?.cloneNode(true) ?? this.parts.querySelector(".phrase .gaps").cloneNode();
    phrase.querySelector(".gaps").replaceWith(gaps);
    return [...gaps.children].map(controlOf);
  }

  add(join) {
    const phrase = this.parts.querySelector(".phrase").cloneNode(true);
    if (join) {
      phrase.querySelector(".lead-word").remove();
      set(phrase.querySelector(".join"), join);
    } else {
      phrase.querySelector(".lead-word").textContent = this.field.dataset.lead || "if";
      phrase.querySelectorAll(".join, [data-drop]").forEach((part) => part.remove());
    }
    return this.phrases.appendChild(phrase);
  }

  drop(button) {
    button.closest(".phrase").remove();
    this.joins[0].focus();
    this.say();
  }

  changed(control) {
    if (control.matches(".way")) {
      this.openGaps(control.closest(".phrase"));
    }
    this.say();
  }

  say() {
    const said = [...this.phrases.querySelectorAll(".phrase")].filter(textOf);
    const joined = said.map((phrase, at) => (at > 0 ? `${phrase.querySelector(".join").value} ` : "") + textOf(phrase));
    write(this.field, joined.join(" "));
  }
}

standIn("[data-sentence]", (field) => {
  const sentence = new Sentence(field);
  return sentence.read() ? [sentence.phrases, ...sentence.joins] : null;
});
