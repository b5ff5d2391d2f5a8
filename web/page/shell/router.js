// From the address to a screen. A damaged link gets a message, and the screen's last good state.

import { Refusal } from "../engine/refusal.js";
import { frame } from "./frame.js";
import { forgetAddress, parseState, splitAddress } from "./link.js";
import { clearWarning, notices, warn } from "./notices.js";
import { findRoute, pathOfId, PUZZLES } from "./routes.js";
import { load, store } from "./storage.js";
import { Visit } from "./visit.js";
import { language, say } from "./words.js";

/** @import { Screen } from "./visit.js" */

/** @type {Visit | undefined} */
let current;

export function showAddress() {
  current?.leave();
  forgetAddress();
  clearWarning();
  const { puzzle, route, query } = resolve(location.hash);
  const visit = (current = new Visit(route.path));
  const screen = route.create(visit);
  const focused = document.activeElement?.id;

  store("screen", route.path);
  store(puzzle.key, route.path);
  document.documentElement.lang = language() === "zh" ? "zh-CN" : "en";
  document.title = `${puzzle.name()} · ${route.name()} · gridwise`;
  document.body.replaceChildren(
    ...frame(puzzle, route, visit, screen.element, showAddress),
    notices,
  );
  if (focused) document.getElementById(focused)?.focus();

  screen.element.setAttribute("aria-busy", "true");
  visit.start(() => restore(screen, route.path, query).finally(() => ready(screen)));
}

/** @param {Screen} screen */
function ready(screen) {
  screen.element.setAttribute("aria-busy", "false");
}

/** @param {string} hash */
function resolve(hash) {
  const { path, query } = splitAddress(hash);
  const named = findRoute(path);
  if (named) return { ...named, query };
  const ofId = findRoute(pathOfId(path) ?? null);
  if (ofId) return { ...ofId, query: `id=${path}` };
  if (path) warn(say.link_damaged(say.link_unknown_screen()));
  const last = findRoute(load("screen")) ?? { puzzle: PUZZLES[0], route: PUZZLES[0].routes[0] };
  return { ...last, query: "" };
}

/**
 * Tries the link, then what was saved, then a fresh start.
 * @param {Screen} screen
 * @param {string} path
 * @param {string} query
 */
async function restore(screen, path, query) {
  const saved = load(path);
  if (query && (await attempt(screen, query, (why) => warn(say.link_damaged(why))))) return;
  /** @param {string} why */
  const setAside = (why) => {
    store(`${path}:set-aside`, saved ?? "");
    warn(say.save_damaged(why));
  };
  if (saved && (await attempt(screen, saved, setAside))) return;
  await screen.restore({});
}

/**
 * @param {Screen} screen
 * @param {string} query
 * @param {(why: string) => void} complain
 */
async function attempt(screen, query, complain) {
  try {
    await screen.restore(parseState(query));
    return true;
  } catch (error) {
    // Nothing else is the state's fault, so nothing else may lead to its being replaced.
    if (!(error instanceof Refusal)) throw error;
    complain(error.message);
    return false;
  }
}
