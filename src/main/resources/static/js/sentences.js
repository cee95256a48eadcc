// Shows a condition or an action as menus that read as a sentence. The server's template holds all the phrases,
// and the server alone says what the text means.
import { standIn, write } from "./field-menus.js";
import { choicesOf, controlOf, fit, partsOf } from "./phrase-text.js";

const isBracket = (way) => way.endsWith("(");
const own = (phrase, selector) => phrase.querySelector(`:scope > ${selector}`);
const choiceLike = (select, value) => choicesOf(select).find((choice) => choice.toLowerCase() === value.toLowerCase());

/** A menu gains an entry for a value that it lacks, so that nothing typed is lost. */
function set(control, value = "", label = value) {
  if (control.options && value && !choiceLike(control, value)) {
    control.add(new Option(label, value));
  }
  control.value = control.options ? (choiceLike(control, value) ?? "") : value;
}

function wordsOf(phrase) {
  const { dataset, children } = own(phrase, ".gaps");
  const gaps = [...children].map((gap) => {
    const value = controlOf(gap).value.trim();
    return value || gap.dataset.required === "true" ? `${gap.dataset.lead ?? ""} ${value}` : "";
  });
  const words = [own(phrase, ".subject")?.value, dataset.keyword, ...gaps].join(" ").trim();
  return words.replace(/\s+/g, " ") + (/\d$/.test(words) ? (dataset.sign ?? "") : "");
}

function textOf(phrase) {
  const way = own(phrase, ".way").value;
  const turns = own(phrase, ".lasting")?.value;
  const said = isBracket(way) ? textOfAll(phrase.querySelector(".phrases")) : way && wordsOf(phrase);
  return said && (isBracket(way) ? `${way}${said})` : said) + (turns ? ` for ${turns}` : "");
}

function textOfAll(list) {
  return [...list.querySelectorAll(":scope > .phrase")]
    .map((phrase) => ({ join: own(phrase, ".join")?.value, text: textOf(phrase) }))
    .filter(({ text }) => text)
    .map(({ join, text }, at) => (at > 0 ? `${join} ${text}` : text))
    .join(" ");
}

/** A name for a request that no field of the form has used. */
function freshName(form) {
  const used = [...form.elements].map((control) => control.value).join(" ");
  const numbers = [...used.matchAll(/\bcall-(\d+)/g)].map(([, number]) => Number(number));
  return `call-${Math.max(0, ...numbers) + 1}`;
}

/** The phrases of a field, or of one bracket in it. */
class Sentence {
  constructor(field, depth = 0) {
    const template = document.getElementById(field.dataset.sentence);
    this.field = field;
    this.depth = depth;
    this.deepest = Number(template.dataset.deepest);
    this.parts = template.content;
    this.ways = [...this.parts.children].filter((part) => part.matches(".gaps"));
    this.joins = [...this.parts.querySelectorAll("[data-join]")].map((button) => button.cloneNode(true));
    this.phrases = Object.assign(document.createElement("div"), { className: "phrases" });
    for (const button of this.joins) {
      button.addEventListener("click", () => own(this.add(button.dataset.join), ".way").focus());
    }
  }

  elements() {
    return [this.phrases, ...this.joins];
  }

  /** Whether the menus can say all that the field says. */
  read() {
    const text = this.field.value.trim().replace(/\s+/g, " ");
    return this.show(this.joins.length > 0 ? partsOf(text, this.deepest) : [{ words: text }]);
  }

  show(parts) {
    return Boolean(parts?.every((part) => this.fill(this.add(part.join), part)));
  }

  fill(phrase, { words, turns, inside }) {
    if (turns) {
      set(own(phrase, ".lasting"), turns, own(phrase, ".lasting")?.dataset.turns.replace("{0}", turns));
    }
    if (inside) {
      own(phrase, ".way").value = words;
      return this.openBracket(phrase).show(inside);
    }
    if (words === "" || this.choose(phrase, words)) {
      return true;
    }
    const subject = own(phrase, ".subject");
    const [first, ...rest] = words.split(" ");
    if (subject) {
      subject.value = choiceLike(subject, first) ?? "";
    }
    return Boolean(subject?.value) && this.choose(phrase, rest.join(" "));
  }

  choose(phrase, words) {
    const at = this.ways.findIndex((way) => fit(way, words));
    if (at >= 0) {
      own(phrase, ".way").value = at;
      const values = fit(this.ways[at], words);
      this.openGaps(phrase).forEach((control, gap) => set(control, values[gap]));
    }
    return at >= 0;
  }

  openGaps(phrase) {
    const way = this.ways[own(phrase, ".way").value];
    const gaps = way?.cloneNode(true) ?? this.parts.querySelector(".phrase .gaps").cloneNode();
    own(phrase, ".gaps").replaceWith(gaps);
    return [...gaps.children].map(controlOf);
  }

  openBracket(phrase) {
    const inner = new Sentence(this.field, this.depth + 1);
    const bracket = Object.assign(document.createElement("div"), { className: "bracket" });
    bracket.append(...inner.elements());
    this.openGaps(phrase);
    own(phrase, ".gaps").append(bracket);
    return inner;
  }

  add(join) {
    const phrase = this.parts.querySelector(".phrase").cloneNode(true);
    const way = own(phrase, ".way");
    way.addEventListener("input", () => this.chosen(phrase));
    own(phrase, "[data-drop]").addEventListener("click", () => this.drop(phrase));
    if (this.depth === this.deepest) {
      [...way.options].filter((option) => isBracket(option.value)).forEach((option) => option.remove());
    }
    if (join) {
      set(own(phrase, ".join"), join);
    } else {
      phrase.querySelectorAll(".join, [data-drop]").forEach((part) => part.remove());
    }
    if (join || this.depth > 0) {
      own(phrase, ".lead-word").remove();
    } else {
      own(phrase, ".lead-word").textContent = this.field.dataset.lead || "if";
    }
    return this.phrases.appendChild(phrase);
  }

  drop(phrase) {
    phrase.remove();
    this.joins[0].focus();
    this.phrases.dispatchEvent(new Event("input", { bubbles: true }));
  }

  chosen(phrase) {
    if (!isBracket(own(phrase, ".way").value)) {
      const [first, ...rest] = this.openGaps(phrase);
      // An action with more than a name makes something of that name.
      if (this.joins.length === 0 && first?.dataset.kind === "name" && rest.length > 0) {
        first.value = freshName(this.field.form);
      }
    } else if (!phrase.querySelector(".bracket")) {
      this.openBracket(phrase).add();
    }
  }
}

standIn("[data-sentence]", (field) => {
  const sentence = new Sentence(field);
  sentence.phrases.addEventListener("input", () => write(field, textOfAll(sentence.phrases)));
  return sentence.read() ? sentence.elements() : null;
});
