// What every kind of game shares. A kind is one file that exports `KIND`: SHARED_RULES, with its
// own operations in place of some, and this one:
//
//   drawPlies(position)  how long a drawn game lasts from here
//
// The rest of the engine knows a game only by its `rules`, which are its KIND with its data.
// A position is { turn, mover, last }: who is to move, that side's cells, and the other side's.
// In a game that keeps one, it has an `order` too: the marked cells, oldest first.

import { fail } from "./errors.js";
import { gridOf, holds, indexes, targetOf, withCell } from "./grid.js";
import { OTHER, byCounts, impossible } from "./turns.js";

/** A game's `rules`, given its KIND and its data. */
export function rulesOf(kind, game) {
  return { ...kind, ...game, grid: gridOf(game.grid) };
}

export const SHARED_RULES = {
  /** The position of a board { X, O }. It fails if no game reaches it. */
  position(board, first, given, order) {
    const turn = this.sideToMove(board, first, given);
    const last = board[OTHER[turn]];
    if (this.grid.linesOf(last).reduce((shared, line) => shared & line.cells, this.grid.everyCell) === 0) {
      impossible("separate_lines", `${OTHER[turn]} has lines with no cell in common.`);
    }
    return this.ordered({ turn, mover: board[turn], last, order: undefined }, order);
  },

  sideToMove(board, first, turn) {
    return byCounts(this, board, first, turn);
  },

  /** The position with its marks in this order, oldest first. */
  ordered(position, order) {
    if (order) fail("bad_parameter", "This game has no order. Leave it out.");
    return position;
  },

  /** The legal actions, ascending. */
  moves(position) {
    return emptyCells(this.grid, position);
  },

  /** The cell that an action empties. */
  source: () => null,

  /** The keys that an answer's moves have in this kind of game alone. */
  moveKeys: () => null,

  play(position, action) {
    const source = this.source(position, action);
    const kept = source === null ? position.mover : position.mover - withCell(0, source);
    const target = targetOf(this.grid, action);
    const order = position.order && [...position.order.filter((index) => index !== source), target];
    return { turn: OTHER[position.turn], mover: position.last, last: withCell(kept, target), order };
  },

  /** { winner, line }, with no winner in a draw; null while in play. */
  ending(position) {
    const made = this.grid.linesOf(position.last);
    if (made.length > 0) {
      return {
        winner: this.lineWins ? OTHER[position.turn] : position.turn,
        line: this.grid.cells.filter((index) => made.some((line) => holds(line.cells, index))),
      };
    }
    return emptyCells(this.grid, position).length > 0 ? null : { winner: null, line: [] };
  },

  /** A Map from each cell where the mover could complete a line, to that line. */
  threats(position) {
    const found = new Map();
    for (const action of this.moves(position)) {
      const [line] = this.grid.linesOf(this.play(position, action).last);
      if (line) found.set(targetOf(this.grid, action), line);
    }
    return found;
  },

  /** The cells where the mover could make two threats at once, ascending. */
  forks(position) {
    const actions = this.moves(position).filter((action) => {
      const after = this.play(position, action);
      return !this.ending(after) && this.threats(passed(after)).size > 1;
    });
    return this.grid.cells.filter((index) => actions.some((action) => targetOf(this.grid, action) === index));
  },

  /**
   * A measure of moves, which breaks ties between equal ones: a block comes first, and then the
   * cell on the most lines.
   */
  liking(position) {
    const { grid } = this;
    const blocks = this.threats(passed(position));
    return ({ action }) => {
      const index = targetOf(grid, action);
      const linesThrough = grid.linesThrough[index].length;
      return blocks.has(index) ? grid.lines.length + linesThrough : linesThrough;
    };
  },
};

/** The same marks with the other side to move: the way to ask what that side threatens. */
export function passed({ turn, mover, last, order }) {
  return { turn: OTHER[turn], mover: last, last: mover, order };
}

export function emptyCells(grid, { mover, last }) {
  return indexes(grid.everyCell - mover - last);
}

/** The board as text, such as "XX..O....". */
export function boardText(grid, { turn, mover, last }) {
  const markAt = (index) => {
    if (holds(mover, index)) return turn;
    return holds(last, index) ? OTHER[turn] : ".";
  };
  return grid.cells.map(markAt).join("");
}
