// Analysing a Minesweeper position: paint or paste it, and see all that follows from it.

import { wholeNumber } from "../shell/link.js";
import { announce, warn } from "../shell/notices.js";
import { say } from "../shell/words.js";
import { createBoard } from "../ui/board.js";
import { spokenCell } from "../ui/cells.js";
import { button, field, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { createHistory } from "../ui/history.js";
import { createImporter } from "../ui/importer.js";
import { card, createVerdict, foldedCard, layout, note, row } from "../ui/panels.js";
import { createSteps } from "../ui/steps.js";
import { analyse, looksOf, nothingKnown } from "./analysis.js";
import { createBrushes, symbolOfKey } from "./brushes.js";
import { EXAMPLE } from "./example.js";
import { legend, lookOfSymbol } from "./looks.js";
import { createSetup } from "./setup.js";

/** @import { Position } from "../engine/protocol.js" */
/** @import { Screen, Visit } from "../shell/visit.js" */
/** @import { Sketch } from "./setup.js" */

/**
 * @param {Visit} visit
 * @returns {Screen}
 */
export function minesAnalyse(visit) {
  /** What is on the board, which runs ahead of the engine while the user paints. @type {Sketch} */
  let sketch = { size: [0, 0], squares: "", total: null };
  let id = "";
  let analysis = nothingKnown();

  const brushes = createBrushes();
  /** @param {number} cell */
  const brush = (cell) => paint(cell, brushes.value());
  const board = createBoard("mines", say.position(), {
    press: brush,
    sweep: brush,
    alternate: (cell) => paint(cell, "?"),
    key: (key, cell) => paint(cell, symbolOfKey(key)),
  });
  const showOdds = toggle(say.odds(), () => (steps.load(sentences()), draw(), remember()));
  const steps = createSteps(visit.signal, { show: draw, rest: remember });
  const history = createHistory(visit, (id) => read({ text: id }));
  const setup = createSetup(change);
  const symbols = h("input", { type: "text", placeholder: "*=unknown,.=0,F=flag" });
  const importer = createImporter(
    visit,
    say.paste_position(),
    (input) => read({ ...input, legend: symbols.value }),
    field(say.symbols(), symbols),
  );
  const verdict = createVerdict();
  const resume = button(say.carry_on(), () => think(0), { hidden: true });

  /**
   * @param {number} cell
   * @param {string | undefined} symbol
   */
  function paint(cell, symbol) {
    if (!symbol) return false;
    const { size, squares } = sketch;
    const painted = squares.slice(0, cell) + symbol + squares.slice(cell + 1);
    if (painted !== squares) change((sketch) => ({ ...sketch, squares: painted }));
    announce(spokenCell(size, cell, lookOfSymbol(symbol).label));
    return true;
  }

  /** @param {(sketch: Sketch) => Sketch} edit */
  function change(edit) {
    const edited = (sketch = edit(sketch));
    analysis = nothingKnown();
    draw();
    visit.act(async () => {
      // A later stroke makes this one not worth analysing.
      const position = sketch === edited && (await visit.ask("mines.build", edited));
      if (position && sketch === edited) adopt(position);
    });
  }

  /** @param {{text: string, legend?: string, file?: Blob}} input */
  async function read({ file, ...input }, step = 0) {
    const { board, note } = await visit.ask("mines.read", input, { file });
    if (note) warn(note);
    adopt(board, step);
  }

  /** @param {Position} position */
  function adopt(position, step = 0) {
    id = position.id;
    sketch = { size: position.size, squares: position.squares, total: position.total };
    history.record(id);
    setup.show(sketch);
    importer.show(position.text);
    think(step);
  }

  /** @param {number} step */
  function think(step) {
    const asked = sketch;
    analysis = nothingKnown();
    steps.load([]);
    show();
    analyse(visit, id, (learnt) => {
      if (sketch !== asked) return;
      analysis = { ...analysis, ...learnt };
      if (learnt.deductions) steps.load(sentences(), step);
      show();
    });
  }

  function sentences() {
    return analysis.deductions?.steps.map(({ sentence }) => [sentence]) ?? [];
  }

  function show() {
    const { deductions, odds, guess, isCutShort } = analysis;
    const [headline = say.not_analysed(), ...details] = deductions?.summary ?? [];
    const tone = deductions?.status === "none" ? "bad" : "plain";
    if (deductions || isCutShort)
      verdict.show(tone, headline, ...details, guess?.sentence, odds?.summary);
    else verdict.show("plain", say.working());
    resume.hidden = !isCutShort;
    draw();
    remember();
  }

  function draw() {
    const shown = showOdds.isOn() ? analysis : { ...analysis, odds: null };
    board.draw(sketch.size, looksOf(sketch.squares, shown, steps.chosen()));
  }

  function remember() {
    visit.remember({ plain: !showOdds.isOn(), step: steps.chosen() || null, id });
  }

  const pasteCard = foldedCard(say.paste_or_open(), importer.element);
  const paste = button(say.paste(), () => {
    pasteCard.open = true;
    importer.select();
  });
  const toolbar = h(
    "div",
    { class: "row toolbar" },
    brushes.element,
    row(history.element, paste, showOdds.element),
  );
  return {
    element: layout(
      [toolbar, board.element, ...steps.underBoard, legend(), note(say.keys_paint())],
      [card(say.result(), verdict.element, resume), steps.element, setup.element, pasteCard],
    ),
    async restore(state) {
      showOdds.set(!state.plain);
      await read({ text: state.id ?? EXAMPLE }, wholeNumber(state, "step"));
    },
  };
}
