// The form that makes a new maze.

import { freshSeed } from "../engine/seed.js";
import { say } from "../shell/words.js";
import { field, form, numberInput, select, sizeFields } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { row } from "../ui/panels.js";

/** @import { Maze } from "../engine/protocol.js" */

/**
 * @param {import("../shell/visit.js").Visit} visit
 * @param {{loops: number, mostRooms: number}} settings
 * @param {(maze: Maze) => unknown} use
 */
export function createGenerator(visit, { loops, mostRooms }, use) {
  const size = sizeFields([10, 16], 1, mostRooms);
  const braid = numberInput(loops, 0, 100);
  const algorithm = select({});

  async function listAlgorithms() {
    const names = await visit.ask("maze.generators", {});
    fill(algorithm, ...names.map(([value, name]) => h("option", { value }, name)));
  }

  async function generate(seed = freshSeed()) {
    const options = {
      size: size.value(),
      algorithm: algorithm.value,
      braid: braid.valueAsNumber / 100,
    };
    await use(await visit.ask("maze.generate", { ...options, seed }));
  }

  const element = form(
    say.new_maze(),
    () => visit.act(() => generate()),
    row(...size.fields, field(say.loops(), braid)),
    field(say.method(), algorithm),
  );
  return { element, listAlgorithms, generate };
}
