// The score of any position, for the side to move: WON less the plies for a win, minus that for a
// loss, and 0 for a draw. docs/table-format.md describes the table that pack_table.py makes.

import { size, tabulated } from "./grid.js";

export const WON = 31;
export const LOSS_IN_2 = 2 - WON;
const WIN_IN_1 = WON - 1;
const WIN_IN_3 = WON - 3;

/** Returns a move's score from the opponent's score after it: the opposite, one ply longer. */
export const backUp = (score) => Math.sign(score) - score;

/** Returns the function from a position to its score, given a game's grid and its table. */
export function scoresOf(grid, table) {
  const stored = unpack(table.gapsByScore);
  const keyOf = keysOf(grid);
  const lookUp = (position) => stored.get(keyOf(position)) ?? 0;
  return table.omitsPlainScores ? withPlainScores(grid, lookUp) : lookUp;
}

/** Returns a Map from each key to its score. A score's keys are stored as the gaps between them. */
function unpack(gapsByScore) {
  const stored = new Map();
  for (const [score, gaps] of gapsByScore) {
    let key = 0;
    for (const gap of gaps) {
      key += gap;
      stored.set(key, score);
    }
  }
  return stored;
}

/** Returns the function from a position to its key: the lowest number among its symmetries. */
function keysOf({ count, symmetries }) {
  // For each symmetry, one side's cells as the digits of a number in base 3.
  const numbersOf = tabulated((cells) => {
    if (cells === 0) return symmetries.map(() => 0);
    const highest = 31 - Math.clz32(cells);
    return numbersOf(cells - (1 << highest)).map((number, nth) => number + 3 ** symmetries[nth][highest]);
  });
  const numberOfOrder = (order, moved) =>
    order.reduce((number, index) => number * (count + 1) + moved[index] + 1, 0);
  return ({ mover, last, order }) => {
    const [movers, lasts] = [numbersOf(mover), numbersOf(last)];
    let key = Infinity;
    for (let nth = 0; nth < symmetries.length; nth++) {
      const number = order ? numberOfOrder(order, symmetries[nth]) : movers[nth] + 2 * lasts[nth];
      key = Math.min(key, number);
    }
    return key;
  };
}

/**
 * Returns a function like `lookUp`, for a table of k in a row that leaves out the scores which the
 * rules show at a glance. The steps are those of _table/scores.py.
 */
function withPlainScores(grid, lookUp) {
  const sideOf = tabulated((cells) => describeSide(grid, cells));
  return function scoreOf(position) {
    const { mover, last } = position;
    const [own, other] = [sideOf(mover), sideOf(last)];
    if (other.hasLine) return -WON;
    if (own.threats & ~last) return WIN_IN_1;
    const toBlock = other.threats & ~mover;
    if (size(toBlock) > 1) return LOSS_IN_2;
    if (toBlock) return backUp(scoreOf({ mover: last, last: mover | toBlock }));
    let paired = 0;
    for (const pair of own.pairs) {
      if (pair & last) continue;
      if (pair & paired) return WIN_IN_3; // a cell that is in two pairs makes a fork
      paired |= pair;
    }
    return lookUp(position);
  };
}

/** Returns whether a side has a line, and the single cells and the pairs that would give it one. */
function describeSide(grid, cells) {
  const side = { hasLine: false, threats: 0, pairs: [] };
  for (const line of grid.lines) {
    const gap = line.cells & ~cells;
    const missing = size(gap);
    if (missing === 0) side.hasLine = true;
    if (missing === 1) side.threats |= gap;
    if (missing === 2 && !side.pairs.includes(gap)) side.pairs.push(gap);
  }
  return side;
}
