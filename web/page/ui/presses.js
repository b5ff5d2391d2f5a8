// Clicks, right clicks, long touches and sweeps over the cells of a board.

/** @import { Handlers } from "./board.js" */

const LONG_TOUCH_MILLISECONDS = 380;

/**
 * A finger that moves scrolls the board, so only a mouse or a pen sweeps.
 * @param {HTMLElement} grid
 * @param {(target: EventTarget | null) => number | undefined} cellOf
 * @param {Handlers} handlers
 */
export function listenForPresses(grid, cellOf, { press, alternate, sweep }) {
  let timer = 0;
  let isTouch = false;
  /** The press has had its effect, so the click that ends it has none. */
  let isSpent = false;
  let isSweeping = false;

  /**
   * @param {((cell: number) => void) | undefined} handler
   * @param {Event} event
   */
  function hand(handler, event) {
    const cell = cellOf(event.target);
    if (cell !== undefined) handler?.(cell);
  }

  grid.addEventListener("pointerdown", (event) => {
    isTouch = event.pointerType === "touch";
    isSpent = isSweeping = Boolean(sweep) && !isTouch && event.button === 0;
    if (isSweeping) hand(sweep, event);
    if (isTouch && alternate) {
      clearTimeout(timer);
      timer = setTimeout(() => {
        isSpent = true;
        hand(alternate, event);
      }, LONG_TOUCH_MILLISECONDS);
    }
  });
  grid.addEventListener("pointerover", (event) => {
    isSweeping &&= event.buttons === 1;
    if (isSweeping) hand(sweep, event);
  });
  for (const end of ["pointerup", "pointercancel", "pointerleave"]) {
    grid.addEventListener(end, () => clearTimeout(timer));
  }
  grid.addEventListener("click", (event) => {
    // A screen reader's click comes with no press before it.
    if (!isSpent || event.detail === 0) hand(press, event);
  });
  grid.addEventListener("contextmenu", (event) => {
    if (!alternate) return;
    event.preventDefault();
    // Some phones send this for a long touch, which the timer already handles.
    if (!isTouch) hand(alternate, event);
  });
}
