// The page's words, from src/catalogue/page.rs: `say.key(arguments)` in the current language.

import { ENTRIES } from "../built/words.js";
import { load, store } from "./storage.js";

/** @import { Entry, Say } from "../built/words.js" */

/** @returns {"en" | "zh"} */
export function language() {
  return current;
}

export function switchLanguage() {
  current = current === "en" ? "zh" : "en";
  store("language", current);
}

/** @type {"en" | "zh"} */
let current = /^zh/i.test(load("language") ?? navigator.language) ? "zh" : "en";

/**
 * @param {Entry} entry
 * @param {unknown[]} values
 */
function word(entry, values) {
  const [singular, plural = singular] = entry[current];
  const template = String(values[0]) === "1" ? singular : plural;
  return template.replace(/\{(\w+)\}/g, (_, name) =>
    String(values[entry.parameters.indexOf(name)]),
  );
}

/** @type {Say} */
export const say = Object.create(null);
for (const [key, entry] of Object.entries(ENTRIES)) {
  Object.assign(say, { [key]: (/** @type {unknown[]} */ ...values) => word(entry, values) });
}
