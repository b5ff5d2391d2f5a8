// A logic card: its statements in their cells, its rules above, and one statement in full below.

import { say } from "../shell/words.js";
import { cellOf, createBoard } from "../ui/board.js";
import { classes, fill, h, icon } from "../ui/dom.js";

/** @import { Card, Cited } from "../engine/protocol.js" */

/**
 * @typedef {object} Marks
 * @property {string} ticks For each cell `1`, `0`, `x` for a note that it stays unticked, or `?` while it is undecided.
 * @property {Cited} [wrong] Statements that the ticks break.
 * @property {Record<number, string | undefined>} [mistakes]
 * @property {Cited} [cited]
 * @property {number[]} [settled]
 */

/** On a wider card the statements would be too small to read, so they show only below it. */
const MOST_WORDED_COLUMNS = 7;
/** @type {Cited} */
const NONE = { cells: [], rules: [] };

/** @param {import("../ui/board.js").Handlers} handlers */
export function createCard(handlers = {}) {
  const board = createBoard("logic", say.logic_card(), handlers);
  const rules = h("ul", { class: "rules" });
  const detail = h("p", { class: "note detail", "aria-hidden": "true" });
  /** @type {(cell: number) => (Node | string)[]} */
  let detailsOf = () => [];
  /** @type {number | undefined} */
  let pointedAt;
  const showDetails = () => fill(detail, ...(pointedAt === undefined ? [] : detailsOf(pointedAt)));

  for (const kind of ["focusin", "pointerover"]) {
    board.element.addEventListener(kind, ({ target }) => {
      pointedAt = cellOf(target) ?? pointedAt;
      showDetails();
    });
  }

  /**
   * @param {Card} card
   * @param {Marks} marks
   */
  function draw(card, { ticks, wrong = NONE, mistakes = {}, cited = NONE, settled = [] }) {
    const isWorded = card.size[1] <= MOST_WORDED_COLUMNS && card.cells.some(Boolean);
    const [wrongCells, citedCells, settledCells] = [wrong.cells, cited.cells, settled].map(
      (cells) => new Set(cells),
    );
    board.element.classList.toggle("worded", isWorded);
    board.draw(card.size, (cell) => {
      const wording = card.cells[cell]?.wording ?? "";
      const state = {
        wrong: wrongCells.has(cell),
        cited: citedCells.has(cell),
        settled: settledCells.has(cell),
      };
      const words = [
        wording,
        { 1: say.ticked(), 0: say.not_ticked(), x: say.crossed() }[ticks[cell]],
        state.wrong && say.disagrees(),
        state.cited && say.cited(),
      ];
      return {
        class: classes({
          "ticked icon-tick": ticks[cell] === "1",
          "crossed icon-close": ticks[cell] === "x",
          open: ticks[cell] === "?",
          ...state,
        }),
        label: words.filter(Boolean).join(say.also("", "")),
        text: isWorded ? wording : "",
      };
    });
    fill(
      rules,
      ...card.rules.map((rule, index) =>
        ruleItem(rule.wording, wrong.rules.includes(index), cited.rules.includes(index)),
      ),
    );
    rules.hidden = card.rules.length === 0;
    detailsOf = (cell) => {
      const statement = card.cells[cell];
      return statement ? [mistakes[cell] ?? statement.wording, h("code", {}, statement.text)] : [];
    };
    showDetails();
  }

  return { elements: [rules, board.element, detail], draw };
}

/**
 * @param {string} wording
 * @param {boolean} isBroken
 * @param {boolean} cited
 */
function ruleItem(wording, isBroken, cited) {
  const name = isBroken ? say.rule_not_met() : say.rule();
  return h(
    "li",
    { class: classes({ wrong: isBroken, cited }) },
    isBroken && icon("close"),
    h("b", {}, name),
    wording,
  );
}
