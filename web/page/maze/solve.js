// Solving a maze: draw it, generate it or bring it in, and watch the algorithms search it.

import { wholeNumber } from "../shell/link.js";
import { warn } from "../shell/notices.js";
import { say } from "../shell/words.js";
import { button, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { createHistory } from "../ui/history.js";
import { createImporter } from "../ui/importer.js";
import { card, createVerdict, layout, note, row } from "../ui/panels.js";
import { createEditor } from "./editor.js";
import { createGenerator } from "./generator.js";
import { createRace } from "./race.js";

/** @import { Maze, MazeEdit } from "../engine/protocol.js" */
/** @import { Screen, Visit } from "../shell/visit.js" */

const EXAMPLE_SEED = 4;

/**
 * @param {Visit} visit
 * @returns {Screen}
 */
export function mazeSolve(visit) {
  /** @type {Maze | undefined} */
  let maze;
  const editor = createEditor(visit.signal, edit);
  const race = createRace(visit.signal, remember);
  const diagonals = toggle(say.diagonals(), (isOn) => edit({ diagonals: isOn }));
  const history = createHistory(visit, (id) => read({ text: id }));
  const generator = createGenerator(visit, { loops: 60, mostRooms: 1000 }, adopt);
  const importer = createImporter(visit, say.paste_maze(), read);
  const verdict = createVerdict();
  const resume = button(say.carry_on(), () => maze && adopt(maze), { hidden: true });
  const clear = button(say.clear_walls(), () =>
    visit.act(async () => maze && adopt(await visit.ask("maze.blank", { size: maze.size }))),
  );

  /** @param {Omit<MazeEdit, "id">} change */
  function edit(change) {
    visit.act(async () => maze && adopt(await visit.ask("maze.edit", { ...change, id: maze.id })));
  }

  /**
   * @param {{text: string, file?: Blob}} input
   * @param {number} [frame]
   */
  async function read({ text, file }, frame) {
    const { board, note } = await visit.ask("maze.read", { text }, { file });
    if (note) warn(note);
    adopt(board, frame);
  }

  /**
   * @param {Maze} next
   * @param {number} [frame]
   */
  function adopt(next, frame) {
    maze = next;
    history.record(next.id);
    diagonals.set(next.diagonals);
    editor.show(next, []);
    race.load(next, []);
    verdict.show("plain", null, say.working());
    resume.hidden = true;
    remember();
    visit.ponder("maze.solve", { id: next.id }, (route) => {
      verdict.show(route?.found === false ? "bad" : "plain", route?.summary ?? say.not_analysed());
      resume.hidden = route !== null;
      if (!route) return;
      editor.show(next, route.corners);
      compare(next, frame);
    });
  }

  /**
   * @param {Maze} maze
   * @param {number} [frame]
   */
  function compare(maze, frame) {
    visit.ponder("maze.compare", { id: maze.id }, (searches) => {
      resume.hidden = searches !== null;
      race.load(maze, searches ?? [], frame);
      remember();
    });
  }

  function remember() {
    if (maze) visit.remember({ step: race.frame(), id: maze.id });
  }

  const toolbar = h(
    "div",
    { class: "row toolbar" },
    editor.tools,
    row(history.element, diagonals.element, clear),
  );
  return {
    element: layout(
      [toolbar, editor.canvas, race.element, note(say.keys_maze_editor())],
      [
        card(say.result(), verdict.element, resume),
        card(say.generate(), generator.element),
        card(say.paste_or_open(), importer.element, note(say.drop_maze())),
      ],
    ),
    async restore(state) {
      const frame = wholeNumber(state, "step");
      await generator.listAlgorithms();
      await (state.id ? read({ text: state.id }, frame) : generator.generate(EXAMPLE_SEED));
    },
  };
}
