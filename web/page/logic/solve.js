// Solving a logic card: write or generate it, and read its solutions and their explanation.

import { Refusal } from "../engine/refusal.js";
import { formatState, wholeNumber } from "../shell/link.js";
import { say } from "../shell/words.js";
import { clamp } from "../ui/cells.js";
import { button, select } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { createHistory } from "../ui/history.js";
import { acceptFiles } from "../ui/importer.js";
import { card, createVerdict, foldedCard, layout, note, row } from "../ui/panels.js";
import { createSteps } from "../ui/steps.js";
import { marksOfSolution, marksOfSteps } from "./answer.js";
import { createCard } from "./card.js";
import { createEditor } from "./editor.js";
import { createGenerator } from "./generator.js";

/** @import { Card, Fault, LogicExplanation, LogicSolution } from "../engine/protocol.js" */
/** @import { Screen, Visit } from "../shell/visit.js" */

/**
 * @param {Visit} visit
 * @returns {Screen}
 */
export function logicSolve(visit) {
  /** The last text that was a puzzle. It stays in view while the text has a fault. @type {Card | undefined} */
  let puzzle;
  /** @type {LogicSolution | null} */
  let solution = null;
  /** @type {LogicExplanation | null} */
  let explanation = null;
  /** @type {Fault | null} */
  let fault = null;

  const table = createCard();
  const editor = createEditor(visit.signal, () => visit.act(() => check()));
  const steps = createSteps(visit.signal, { show: draw, rest: remember });
  const generator = createGenerator(visit, replace);
  const history = createHistory(visit, (text) => replace({ text }));
  const verdict = createVerdict();
  const resume = button(say.carry_on(), () => puzzle && think(puzzle), { hidden: true });
  const which = select({});
  which.hidden = true;
  which.setAttribute("aria-label", say.solution_shown());
  which.addEventListener("change", () => steps.go(0));
  const play = button(say.play_this(), () => {
    if (puzzle) location.hash = `#logic/play?${formatState({ id: puzzle.id })}`;
  });

  /** @param {string} text */
  async function parse(text) {
    const parsed = await visit.ask("logic.read", { text });
    if (parsed.fault) throw new Refusal(parsed.fault.message);
    return parsed.card;
  }

  /** A file goes into the editor even with a fault, to be mended there. A stray paste must parse. */
  const open = acceptFiles(visit, async ({ text, file }) => {
    await replace(
      file ? { text: await visit.ask("logic.decode", { text }, { file }) } : await parse(text),
    );
  });

  /** @param {{text: string}} card */
  function replace({ text }) {
    editor.show(text);
    return check();
  }

  async function check(shown = { index: 0, step: 0 }) {
    const text = editor.text();
    const parsed = await visit.ask("logic.read", { text });
    if (text !== editor.text()) return;
    history.record(text);
    editor.mark((fault = parsed.fault));
    if (parsed.card) return think(parsed.card, shown);
    solution = explanation = null;
    steps.load([]);
    show("", 0);
  }

  /** @param {Card} card */
  function think(card, { index, step } = { index: 0, step: 0 }) {
    [puzzle, solution, explanation] = [card, null, null];
    steps.load([]);
    show(say.working(), 0);
    visit.ponder("logic.solve", { id: card.id }, (answer) => {
      solution = answer;
      show(say.not_analysed(), index);
      resume.hidden = Boolean(answer ?? fault);
      if (answer) explain(card, step);
    });
  }

  /**
   * @param {Card} card
   * @param {number} step
   */
  function explain(card, step) {
    visit.ponder("logic.explain", { id: card.id }, (answer) => {
      explanation = answer;
      steps.load(answer?.steps.map(({ lines }) => lines) ?? [], step);
      show(say.not_analysed(), which.selectedIndex);
      resume.hidden = Boolean(answer ?? fault);
    });
  }

  /**
   * @param {string} withoutSolution
   * @param {number} index
   */
  function show(withoutSolution, index) {
    const [headline = withoutSolution, ...details] = solution?.summary ?? [];
    const solutions = solution?.solutions ?? [];
    if (fault) verdict.show("bad", say.text_has_fault(), fault.message);
    else
      verdict.show(
        solution?.status === "none" ? "bad" : "plain",
        headline,
        ...details,
        explanation?.difficulty,
      );
    fill(which, ...solutions.map((_, at) => h("option", {}, say.solution_number(at + 1))));
    which.selectedIndex = clamp(index, solutions.length - 1);
    which.hidden = solutions.length < 2;
    resume.hidden = true;
    draw();
    remember();
  }

  function draw() {
    if (!puzzle) return;
    const taken = explanation?.steps.slice(0, steps.chosen()) ?? [];
    const marks = taken.length
      ? marksOfSteps(puzzle, taken)
      : marksOfSolution(puzzle, solution, which.selectedIndex);
    table.draw(puzzle, marks);
  }

  /** An ID holds the puzzle but not its comments or faults, so an edited text goes in the link too. */
  function remember() {
    if (!puzzle) return;
    visit.remember({
      solution: which.selectedIndex > 0 && which.selectedIndex + 1,
      step: steps.chosen() || null,
      text: editor.text() !== puzzle.text && editor.text(),
      id: puzzle.id,
    });
  }

  const heading = h(
    "div",
    { class: "row toolbar" },
    h("h2", {}, say.puzzle_text()),
    row(history.element, open),
  );
  return {
    element: layout(
      [...table.elements, ...steps.underBoard, heading, editor.element],
      [
        card(say.result(), verdict.element, which, resume, play),
        steps.element,
        generator.element,
        foldedCard(
          say.language_guide(),
          note(say.guide_lines()),
          note(say.guide_sets()),
          note(say.guide_statements()),
        ),
      ],
    ),
    async restore(state) {
      const shown = {
        index: (wholeNumber(state, "solution") ?? 1) - 1,
        step: wholeNumber(state, "step") ?? 0,
      };
      puzzle = await (state.id ? parse(state.id) : visit.ask("logic.bingo", {}));
      editor.show(state.text ?? puzzle.text);
      await check(shown);
    },
  };
}
