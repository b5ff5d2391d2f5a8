// Undo for an editor: the boards that it has held, each as an ID or a text.

import { say } from "../shell/words.js";
import { enable, iconButton } from "./controls.js";

const DEPTH = 100;

/**
 * @param {import("../shell/visit.js").Visit} visit
 * @param {(id: string) => Promise<unknown>} open Shows the board, and calls `record` as for any other.
 */
export function createHistory(visit, open) {
  /** The board now shown is last. @type {string[]} */
  let ids = [];
  const element = iconButton("undo", say.undo(), () => visit.act(undo));
  enable(element, false);

  async function undo() {
    if (ids.length < 2) return;
    ids.pop();
    await open(ids[ids.length - 1]);
  }

  /** @param {string} id */
  function record(id) {
    if (id !== ids.at(-1)) ids = [...ids.slice(-DEPTH), id];
    enable(element, ids.length > 1);
  }

  return { element, record };
}
