// Which ticks and marks the card shows for a solution, or for a step of the explanation.

/** @import { Card, LogicExplanation, LogicSolution } from "../engine/protocol.js" */
/** @import { Marks } from "./card.js" */

/**
 * @param {Card} card
 * @param {LogicSolution | null} solution
 * @param {number} index
 * @returns {Marks}
 */
export function marksOfSolution(card, solution, index) {
  const ticks = solution?.solutions[index] ?? "?".repeat(card.cells.length);
  return { ticks, cited: solution?.conflict };
}

/**
 * What is known after the last of `steps`, with that step's statements lit up.
 * @param {Card} card
 * @param {LogicExplanation["steps"]} steps
 * @returns {Marks}
 */
export function marksOfSteps(card, steps) {
  const ticks = card.cells.map(() => "?");
  for (const { ticked, unticked } of steps) {
    for (const cell of ticked) ticks[cell] = "1";
    for (const cell of unticked) ticks[cell] = "x";
  }
  const { cited, ticked, unticked } = steps[steps.length - 1];
  return { ticks: ticks.join(""), cited, settled: [...ticked, ...unticked] };
}
