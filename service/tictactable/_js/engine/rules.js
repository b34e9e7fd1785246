// What every kind of game shares. A kind is one file that exports `makeRules(game)`. The table,
// levels, reasons and answers know a game only by the object that it returns:
//
//   name                          such as "3x3"
//   lineWins                      false in misère
//   start(first)                  the first position
//   position(board, first, turn)  the position of a board { x, o }; fails if no game reaches it
//   moves(position)               the legal actions, ascending
//   play(position, action)        the next position
//   target(action)                the cell that an action fills
//   ending(position)              { winner, line }, with no winner in a draw; null while in play
//   threats(position)             a Map from cell to the line that the mover could complete there
//   forks(position)               the cells where the mover could make two threats at once
//   liking(position, action)      breaks ties between equal moves; higher is better
//   slot(position)                the position's place in the table
//   storedMove(position, code)    the action that the table's code for a move stands for
//   drawPlies(position)           how long a drawn game lasts from here
//
// A position is { turn, mover, last }: who is to move, that side's cells, and the other side's.

import { CELLS, holds } from "./grid.js";

export const OTHER = { X: "O", O: "X" };

/** The same marks with the other side to move: the way to ask what that side threatens. */
export function passed(position) {
  return { ...position, turn: OTHER[position.turn], mover: position.last, last: position.mover };
}

export function emptyCells({ mover, last }) {
  return CELLS.filter((index) => !holds(mover | last, index));
}

/** The board as text, such as "XX..O....". */
export function boardText({ turn, mover, last }) {
  const markAt = (index) => {
    if (holds(mover, index)) return turn;
    return holds(last, index) ? OTHER[turn] : ".";
  };
  return CELLS.map(markAt).join("");
}
