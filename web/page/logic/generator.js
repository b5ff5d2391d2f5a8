// The choice of a new card: the bingo card, or one made on the spot.

import { freshSeed } from "../engine/seed.js";
import { say } from "../shell/words.js";
import { button, field, form, select, sizeFields } from "../ui/controls.js";
import { card, row } from "../ui/panels.js";

/**
 * @param {import("../shell/visit.js").Visit} visit
 * @param {(card: import("../engine/protocol.js").Card) => unknown} use
 */
export function createGenerator(visit, use) {
  const size = sizeFields([4, 4], 3, 6);
  const difficulty = select({ easy: say.easy(), medium: say.medium(), hard: say.hard() });
  const generate = async () =>
    use(
      await visit.ask("logic.generate", {
        size: size.value(),
        difficulty: difficulty.value,
        seed: freshSeed(),
      }),
    );
  const bingo = async () => use(await visit.ask("logic.bingo", {}));
  const element = card(
    say.new_card(),
    form(
      say.generate_card(),
      () => visit.act(generate),
      row(...size.fields, field(say.difficulty(), difficulty)),
    ),
    button(say.bingo_card(), () => visit.act(bingo)),
  );
  return { element, bingo };
}
