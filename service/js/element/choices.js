// What a person can do on a board. `chosen` is the cell of the mark that they have picked up, or null.

import { isSlide } from "./record.js";

/** The move that picking this cell would play, if any. */
export function moveTo({ moves }, chosen, index) {
  return moves.find((move) => move.index === index && (!isSlide(move) || move.source === chosen));
}

/** The best slide of the mark on this cell, if it can move. An answer lists the best first. */
export function slideFrom({ moves }, index) {
  return moves.find((move) => isSlide(move) && move.source === index);
}

/** Why picking this cell neither plays a move nor chooses a mark, as the key of a message. */
export function reasonToRefuse({ board, turn, moves }, chosen, index) {
  if (board[index] === ".") return chosen === null ? "noMarksLeft" : "outOfReach";
  return board[index] === turn && moves.some(isSlide) ? "blocked" : "taken";
}

/** The cell whose mark goes with the next move, wherever that is played; or null. */
export function fadingCell({ moves }) {
  return moves.find((move) => !isSlide(move))?.source ?? null;
}
