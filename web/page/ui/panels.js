// The parts that screens are laid out from.

import { fill, h } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * The board and what belongs with it, beside a column of cards.
 * @param {Child[]} stage
 * @param {Child[]} cards
 */
export function layout(stage, cards) {
  return h(
    "div",
    { class: "screen" },
    h("div", { class: "stage" }, ...stage),
    h("div", { class: "cards" }, ...cards),
  );
}

/**
 * @param {string} title
 * @param {...Child} children
 */
export function card(title, ...children) {
  return h("section", { class: "card" }, h("h2", {}, title), ...children);
}

/**
 * A card that starts closed.
 * @param {string} title
 * @param {...Child} children
 */
export function foldedCard(title, ...children) {
  const summary = h("summary", {}, h("h2", {}, title));
  return h("details", { class: "card" }, summary, h("div", { class: "stack" }, ...children));
}

/** @param {...Child} children */
export function row(...children) {
  return h("div", { class: "row" }, ...children);
}

/** @param {string} text */
export function note(text) {
  return h("p", { class: "note" }, text);
}

/** Labelled figures, such as a count of moves. */
export function createFigures() {
  const element = h("dl", { class: "figures" });
  /** @param {[string, string | number | Node][]} figures */
  function show(figures) {
    const pairs = figures.map(([label, value]) =>
      h("div", {}, h("dt", {}, label), h("dd", {}, value instanceof Node ? value : String(value))),
    );
    fill(element, ...pairs);
  }
  return { element, show };
}

/** An outcome in a headline and a few sentences, which a screen reader hears as it changes. */
export function createVerdict() {
  const element = h("div", { class: "verdict", role: "status" });
  /**
   * @param {"good" | "bad" | "plain"} tone
   * @param {string | null} headline
   * @param {...(string | null | undefined | false)} sentences
   */
  function show(tone, headline, ...sentences) {
    const parts = [
      headline && h("strong", {}, headline),
      ...sentences.map((sentence) => sentence && h("p", {}, sentence)),
    ].flatMap((part) => part || []);
    element.dataset.tone = tone;
    // The same words are not spoken twice.
    if (element.textContent !== parts.map((part) => part.textContent).join("")) {
      fill(element, ...parts);
    }
  }
  return { element, show, clear: () => show("plain", null) };
}
