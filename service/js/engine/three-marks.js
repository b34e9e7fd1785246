// What the games without end share: each side has three marks, and then they move.

import { fail } from "./errors.js";
import { size } from "./grid.js";
import { SHARED_RULES } from "./rules.js";
import { OTHER, byCounts, impossible, lineMaker, tally } from "./turns.js";

/** How many each side has. */
export const MARKS = 3;
export const OR_SEND_MOVES = ", or send the game so far in place of the board: moves=4,0,8";

export const THREE_MARKS = {
  ...SHARED_RULES,

  sideToMove(board, first, turn) {
    const counts = [size(board.X), size(board.O)];
    if (Math.max(...counts) > MARKS) {
      impossible("too_many_marks", `${tally(board)}, but each side has only ${MARKS} marks.`);
    }
    if (Math.min(...counts) < MARKS) return byCounts(this, board, first, turn);
    const why = "With six marks on the board, the counts cannot tell who moves.";
    const next = OTHER[lineMaker(this.grid, board)] ?? turn;
    return next ?? fail("bad_parameter", `${why} Pass turn=X or turn=O${OR_SEND_MOVES}`);
  },

  // A draw is play without end.
  drawPlies: () => 0,

  moveKeys(position, action) {
    return { action, source: this.source(position, action) };
  },
};
