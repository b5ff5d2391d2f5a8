// Playing Minesweeper.

import { playByIdCard } from "../game/by-id.js";
import { createSession } from "../game/session.js";
import { announce } from "../shell/notices.js";
import { say } from "../shell/words.js";
import { createBoard } from "../ui/board.js";
import { spokenCell } from "../ui/cells.js";
import { toggle } from "../ui/controls.js";
import { icon } from "../ui/dom.js";
import { card, layout, note } from "../ui/panels.js";
import { lookOfSymbol, marked, oddsLook, withReason } from "./looks.js";
import { createNewGame } from "./new-game.js";

/** @import { MinesView, Odds } from "../engine/protocol.js" */
/** @import { Screen, Visit } from "../shell/visit.js" */

/**
 * @param {Visit} visit
 * @returns {Screen}
 */
export function minesPlay(visit) {
  /** @type {MinesView | undefined} */
  let view;
  /** The odds of the position in view. @type {Odds | null} */
  let odds = null;
  const flagging = toggle([icon("flag"), say.flag()], () => {});
  const showOdds = toggle(say.odds(), () => session.send("look"));
  const board = createBoard("mines", say.mines_board(), {
    press: (cell) => play(cell, flagging.isOn()),
    alternate: (cell) => play(cell, true),
    key: (key, cell) => key.toLowerCase() === "f" && (play(cell, true), true),
  });
  const session = createSession(visit, "mines", {
    figure: ({ view }) => [say.mines_left(), view.left],
    remarks: ({ view }) => view.review,
    overlays: () => ({ odds: showOdds.isOn() }),
    draw(turn) {
      if (turn.view.position !== view?.position) odds = null;
      const shown = (view = turn.view);
      const wantsOdds = showOdds.isOn() && turn.phase !== "won" && /\d/.test(shown.faces);
      draw(shown, wantsOdds ? odds : null);
      if (!wantsOdds || odds) return;
      visit.ponder("mines.odds", { id: shown.position }, (found) => {
        if (found && view === shown) draw(shown, (odds = found));
      });
    },
  });
  const newGame = createNewGame(visit, open);
  session.tools.append(showOdds.element, flagging.element);

  /**
   * @param {number} cell
   * @param {boolean} isFlag
   */
  function play(cell, isFlag) {
    const gesture = isFlag ? { mark: cell } : { press: cell };
    session.send(gesture, (turn) => turn.refusal || speak(turn.view, cell));
  }

  /**
   * @param {MinesView} view
   * @param {Odds | null} odds
   */
  function draw({ size, faces, marks, guess, start }, odds) {
    /** @param {number} cell */
    const plain = (cell) => {
      const look = (faces[cell] === "?" && oddsLook(odds, cell)) || lookOfSymbol(faces[cell]);
      if (cell === start) return marked(look, "guess", say.start_here());
      return cell === guess ? marked(look, "guess", say.best_guess()) : look;
    };
    board.draw(size, withReason(marks, plain));
  }

  /** @param {Record<string, string | undefined>} game */
  async function open(game) {
    await session.open(game);
    if (view) newGame.match(view);
  }

  const analyse = session.studyButton(say.analyse_this(), "mines/analyse", ({ position }) => ({
    id: position,
  }));
  return {
    element: layout(
      [session.toolbar, board.element, session.verdict],
      [
        newGame.element,
        card(say.how_to_play(), note(say.how_mines()), note(say.keys_mines()), analyse),
        playByIdCard(visit, open),
      ],
    ),
    async restore(state) {
      await newGame.listPresets();
      showOdds.set(Boolean(state.odds));
      await (state.id ? open(state) : newGame.deal());
    },
  };
}

/**
 * @param {MinesView} view
 * @param {number} cell
 */
function speak({ size, faces }, cell) {
  announce(spokenCell(size, cell, lookOfSymbol(faces[cell]).label));
}
