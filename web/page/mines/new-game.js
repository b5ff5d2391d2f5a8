// The form that deals a new Minesweeper board.

import { freshSeed } from "../engine/seed.js";
import { say } from "../shell/words.js";
import { button, field, form, numberInput, select, sizeFields } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { card, row } from "../ui/panels.js";

/** @import { Size } from "../engine/protocol.js" */

/**
 * @param {import("../shell/visit.js").Visit} visit
 * @param {(game: {id: string, dealt: string}) => Promise<void>} open
 */
export function createNewGame(visit, open) {
  const size = sizeFields([9, 9], 1, 100);
  const mines = numberInput(10, 0, 10000);
  const firstClick = select({
    "no-guess": say.first_no_guess(),
    opening: say.first_opening(),
    safe: say.first_safe(),
    any: say.first_any(),
  });
  const presets = h("div", { class: "presets" });

  async function deal() {
    const id = await visit.ask("mines.deal", {
      size: size.value(),
      mines: mines.valueAsNumber,
      first_click: firstClick.value,
      seed: freshSeed(),
    });
    await open({ id, dealt: "1" });
  }

  /**
   * Sets the form, so that the next game is like this one.
   * @param {{size: Size, mines: number, first_click?: string | null}} game
   */
  function match(game) {
    size.set(game.size);
    mines.valueAsNumber = game.mines;
    if (game.first_click) firstClick.value = game.first_click;
  }

  async function listPresets() {
    const buttons = (await visit.ask("mines.presets", {})).map((preset) => {
      const detail = h("small", {}, `${preset.size.join("×")} · ${preset.mines}`);
      return button([preset.name, detail], () => (match(preset), visit.act(deal)));
    });
    fill(presets, ...buttons);
  }

  const custom = form(
    say.new_game(),
    () => visit.act(deal),
    row(...size.fields, field(say.mine_count(), mines)),
    field(say.first_click(), firstClick),
  );
  return { element: card(say.new_game(), presets, custom), deal, match, listPresets };
}
