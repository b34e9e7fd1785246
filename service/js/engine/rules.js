// What every kind of game shares. A kind is one file that exports `KIND`: SHARED_RULES, with its
// own operations in place of some, and these two:
//
//   slot(position)       the position's place in the table
//   drawPlies(position)  how long a drawn game lasts from here
//
// The rest of the engine knows a game only by its `rules`, which are its KIND with its data.
// A position is { turn, mover, last }: who is to move, that side's cells, and the other side's.

import { fail } from "./errors.js";
import { CELLS, EVERY_CELL, LINES, holds, indexes, linesOf, targetOf, withCell } from "./grid.js";
import { OTHER, byCounts } from "./turns.js";

export const SHARED_RULES = {
  /** The position of a board { X, O }. It fails if no game reaches it. */
  position(board, first, given, order) {
    const turn = this.sideToMove(board, first, given);
    return this.ordered({ turn, mover: board[turn], last: board[OTHER[turn]] }, order);
  },

  sideToMove(board, first, turn) {
    return byCounts(board, first, turn, this.lineWins);
  },

  /** The position with its marks in this order, oldest first. */
  ordered(position, order) {
    if (order) fail("bad_parameter", "This game has no order. Leave it out.");
    return position;
  },

  /** The legal actions, ascending. */
  moves: emptyCells,

  /** The cell that an action empties. */
  source: () => null,

  /** The keys that an answer's moves have in this kind of game alone. */
  moveKeys: () => null,

  play(position, action) {
    const source = this.source(position, action);
    const kept = source === null ? position.mover : position.mover - withCell(0, source);
    const last = withCell(kept, targetOf(action));
    return { turn: OTHER[position.turn], mover: position.last, last };
  },

  /** { winner, line }, with no winner in a draw; null while in play. */
  ending(position) {
    const made = linesOf(position.last);
    if (made.length > 0) {
      return {
        winner: this.lineWins ? OTHER[position.turn] : position.turn,
        line: CELLS.filter((index) => made.some((line) => holds(line.cells, index))),
      };
    }
    return emptyCells(position).length > 0 ? null : { winner: null, line: [] };
  },

  /** A Map from each cell where the mover could complete a line, to that line. */
  threats(position) {
    const found = new Map();
    for (const action of this.moves(position)) {
      const [line] = linesOf(this.play(position, action).last);
      if (line) found.set(targetOf(action), line);
    }
    return found;
  },

  /** The cells where the mover could make two threats at once, ascending. */
  forks(position) {
    const actions = this.moves(position).filter((action) => {
      const after = this.play(position, action);
      return !this.ending(after) && this.threats(passed(after)).size > 1;
    });
    return CELLS.filter((index) => actions.map(targetOf).includes(index));
  },

  /** Breaks ties between equal moves: a block comes first, and then the cell on the most lines. */
  liking(position, action) {
    const index = targetOf(action);
    const linesThrough = LINES.filter((line) => holds(line.cells, index)).length;
    return this.threats(passed(position)).has(index) ? LINES.length + linesThrough : linesThrough;
  },
};

/** The same marks with the other side to move: the way to ask what that side threatens. */
export function passed(position) {
  return { ...position, turn: OTHER[position.turn], mover: position.last, last: position.mover };
}

export function emptyCells({ mover, last }) {
  return indexes(EVERY_CELL - mover - last);
}

/** The board as text, such as "XX..O....". */
export function boardText({ turn, mover, last }) {
  const markAt = (index) => {
    if (holds(mover, index)) return turn;
    return holds(last, index) ? OTHER[turn] : ".";
  };
  return CELLS.map(markAt).join("");
}
