// What the four games share: turns, undo and redo, hints, the clock, records, and the link.

import { formatState } from "../shell/link.js";
import { announce } from "../shell/notices.js";
import { loadShared, store } from "../shell/storage.js";
import { say } from "../shell/words.js";
import { button, enable, iconButton } from "../ui/controls.js";
import { h, icon } from "../ui/dom.js";
import { isTyping } from "../ui/importer.js";
import { createFigures, createVerdict, row } from "../ui/panels.js";
import { createClock, minutesAndSeconds } from "./clock.js";

/** @import { Command, Turn, Views } from "../engine/protocol.js" */
/** @import { Fields, State } from "../shell/link.js" */
/** @import { Visit } from "../shell/visit.js" */

/**
 * @template View
 * @typedef {object} Table What a puzzle adds to the session.
 * @property {(turn: Turn<View>) => void} draw
 * @property {(turn: Turn<View>) => [string, number]} figure The count that stands beside the clock.
 * @property {(turn: Turn<View>) => string[]} [remarks] What to say once the game is over.
 * @property {() => Fields} [overlays] The help that is switched on, as fields of the link.
 */

/**
 * @template {keyof Views} Puzzle
 * @param {Visit} visit
 * @param {Puzzle} puzzle
 * @param {Table<Views[Puzzle]>} table
 */
export function createSession(visit, puzzle, table) {
  /** @type {Turn<Views[Puzzle]> | undefined} */
  let turn;
  const figures = createFigures();
  const verdict = createVerdict();
  const clock = createClock(visit);
  const undo = iconButton("undo", say.undo(), () => send("undo"));
  const redo = iconButton("redo", say.redo(), () => send("redo"));
  const restart = iconButton("restart", say.restart(), () => send("restart"));
  const hint = button([icon("hint"), say.hint()], () => send("hint"));
  const tools = row(undo, redo, restart, hint);
  const toolbar = h("div", { class: "row toolbar" }, figures.element, tools);
  listenForShortcuts(visit.signal, send);

  /**
   * @param {Command} command
   * @param {(turn: Turn<Views[Puzzle]>) => void} [then]
   */
  function send(command, then) {
    visit.act(async () => {
      if (!turn) return;
      await take(turn.game, command, clock.unreported());
      then?.(turn);
    });
  }

  /**
   * @param {State} game
   * @param {Command} command
   * @param {boolean} assisted
   */
  async function take(game, command, milliseconds = 0, assisted = hasOverlay()) {
    const asked = performance.now();
    const request = { game, command, milliseconds, assisted, records: loadShared("records") };
    turn = /** @type {Turn<Views[Puzzle]>} */ (await visit.ask(`${puzzle}.turn`, request));
    if (turn.records) store("records", turn.records);
    clock.set(turn.milliseconds, turn.running, asked);
    visit.remember({ ...turn.game, ...table.overlays?.() });
    show(turn);
  }

  function hasOverlay() {
    return Object.values(table.overlays?.() ?? {}).some(Boolean);
  }

  /** @param {Turn<Views[Puzzle]>} turn */
  function show(turn) {
    const best = turn.best === null ? "–" : minutesAndSeconds(turn.best);
    const bestLabel = turn.assisted ? say.best_assisted() : say.best();
    figures.show([table.figure(turn), [say.time(), clock.element], [bestLabel, best]]);
    enable(undo, turn.moves > 0);
    enable(restart, turn.moves > 0);
    enable(redo, turn.undone > 0);
    enable(hint, turn.phase === "playing");
    showOutcome(turn);
    table.draw(turn);
    if (turn.refusal) announce(turn.refusal);
  }

  /**
   * @param {Turn<Views[Puzzle]>} turn
   * @param {string[]} remarks
   */
  function showOutcome(turn, remarks = table.remarks?.(turn) ?? []) {
    if (turn.phase === "won")
      verdict.show("good", say.you_win(), turn.new_best && say.new_best(), ...remarks);
    else if (turn.phase === "lost") verdict.show("bad", say.you_lose(), ...remarks);
    else verdict.show("plain", null, ...turn.hint);
  }

  /**
   * A button that takes the board to the screen that studies it, which counts as help.
   * @param {string} label
   * @param {string} path
   * @param {(view: Views[Puzzle]) => Fields & {id: string}} fieldsOf
   */
  function studyButton(label, path, fieldsOf) {
    const study = async () => {
      if (!turn) return;
      await take(turn.game, "look", clock.unreported(), true);
      location.hash = `#${path}?${formatState(fieldsOf(turn.view))}`;
    };
    return button(label, () => visit.act(study));
  }

  return {
    toolbar,
    tools,
    verdict: verdict.element,
    send,
    showOutcome,
    studyButton,
    /** Starts or resumes the game of a link. @param {State} game */
    open: (game) => take(game, "look", clock.unreportedSince(game.milliseconds)),
  };
}

/**
 * @param {AbortSignal} signal
 * @param {(command: Command) => void} send
 */
function listenForShortcuts(signal, send) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (isTyping(event.target) || !(event.ctrlKey || event.metaKey)) return;
    const key = event.key.toLowerCase();
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    send(key === "y" || event.shiftKey ? "redo" : "undo");
  }
  window.addEventListener("keydown", onKey, { signal });
}
