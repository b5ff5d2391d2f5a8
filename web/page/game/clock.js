// A game's clock. The engine keeps the total; this measures the time since the last turn.

import { load, store } from "../shell/storage.js";
import { h } from "../ui/dom.js";

/** @param {number} milliseconds */
export function minutesAndSeconds(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * A link holds the time of the last turn. The time since is stored beside it, to survive a reload.
 * @param {import("../shell/visit.js").Visit} visit
 */
export function createClock({ path, signal }) {
  const key = `${path}:clock`;
  let [total, since, isRunning] = [0, 0, false];
  const element = h("span", {});
  const unreported = () => (isRunning ? Math.round(performance.now() - since) : 0);
  const draw = () => (element.textContent = minutesAndSeconds(total + unreported()));
  const timer = setInterval(() => {
    if (isRunning && element.textContent !== draw()) store(key, `${total} ${unreported()}`);
  }, 200);
  signal.addEventListener("abort", () => clearInterval(timer));

  /**
   * @param {number} milliseconds The total at the moment `at`.
   * @param {boolean} running
   * @param {number} at
   */
  function set(milliseconds, running, at) {
    [total, since, isRunning] = [milliseconds, isRunning ? at : performance.now(), running];
    store(key, `${total} 0`);
    draw();
  }

  /**
   * How long the clock had run on from a link's `milliseconds` when its page was left.
   * @param {string | undefined} milliseconds
   */
  function unreportedSince(milliseconds = "0") {
    const [from, more] = (load(key) ?? "").split(" ");
    return from === milliseconds && /^\d{1,9}$/.test(more) ? Number(more) : 0;
  }

  return { element, unreported, unreportedSince, set };
}
