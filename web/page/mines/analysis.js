// What is known of a position so far, and how the board shows it.

import { say } from "../shell/words.js";
import { lookOfSymbol, marked, mineLook, oddsLook, safeLook, withReason } from "./looks.js";

/** @import { Deductions, Guess, Marks, Odds } from "../engine/protocol.js" */
/** @import { Visit } from "../shell/visit.js" */
/** @import { Look } from "../ui/board.js" */

/**
 * @typedef {object} Analysis
 * @property {Deductions | null} deductions
 * @property {Odds | null} odds
 * @property {Guess | null} guess
 * @property {boolean} isCutShort
 */

/** @returns {Analysis} */
export function nothingKnown() {
  return { deductions: null, odds: null, guess: null, isCutShort: false };
}

/**
 * Asks the quickest question first, so that cancelling a slow one keeps the earlier answers.
 * @param {Visit} visit
 * @param {string} id
 * @param {(learnt: Partial<Analysis>) => void} learn
 */
export function analyse(visit, id, learn) {
  visit.ponder("mines.solve", { id }, (deductions) => {
    learn({ deductions, isCutShort: !deductions });
    if (!deductions || deductions.status === "none") return;
    visit.ponder("mines.odds", { id }, (odds) => {
      learn({ odds, isCutShort: !odds });
      if (!odds || deductions.safe.length > 0) return;
      visit.ponder("mines.guess", { id }, (guess) => learn({ guess, isCutShort: !guess }));
    });
  });
}

/**
 * The whole answer, or, from step 1 on, the board as it stands at that step.
 * @param {string} squares
 * @param {Analysis} analysis
 * @param {number} step
 * @returns {(cell: number) => Look}
 */
export function looksOf(squares, { deductions, odds, guess }, step) {
  /** @param {number} cell */
  const given = (cell) => lookOfSymbol(squares[cell]);
  if (!deductions) return given;
  const chosen = deductions.steps[step - 1];
  if (chosen) return withReason(chosen, withProved(deductions.steps.slice(0, step - 1), given));
  const answer = withProved([deductions], (cell) => {
    const look = (squares[cell] === "?" && oddsLook(odds, cell)) || given(cell);
    return cell === guess?.cell ? marked(look, "guess", say.best_guess()) : look;
  });
  return withReason({ clues: deductions.clues, safe: [], mines: [] }, answer);
}

/**
 * @param {Marks[]} proofs
 * @param {(cell: number) => Look} beneath
 * @returns {(cell: number) => Look}
 */
function withProved(proofs, beneath) {
  const safe = new Set(proofs.flatMap((proof) => proof.safe));
  const mines = new Set(proofs.flatMap((proof) => proof.mines));
  return (cell) => (safe.has(cell) ? safeLook() : mines.has(cell) ? mineLook() : beneath(cell));
}
