// The board. A set of cells is an integer, with bit i set if it holds the cell of index i.

/** The names of the columns, as in a1. */
export const LETTERS = "abcdefgh";

export const withCell = (cells, index) => cells | (1 << index);
export const holds = (cells, index) => (cells & (1 << index)) !== 0;

/** A function of a set of cells, worked out once for each set. Never change what it gives. */
export function tabulated(valueOf) {
  const values = [];
  return (cells) => (values[cells] ??= valueOf(cells));
}

const firstIndexes = (count) => Array.from({ length: count }, (_, index) => index);

export const indexes = tabulated((cells) => {
  const found = [];
  for (let index = 0; cells >> index !== 0; index++) if (holds(cells, index)) found.push(index);
  return found;
});

export function size(cells) {
  let count = 0;
  for (let rest = cells; rest !== 0; rest &= rest - 1) count++; // each step drops the lowest cell
  return count;
}

/**
 * A game's board, from its data:
 *
 *   lines       each is { cells, name }
 *   symmetries  the board's turns and their mirror images, each a list of the cells in a new order
 *   places      for each cell, whether it is a center, a corner, an edge or other
 */
export function gridOf({ rows, cols, lines, symmetries, places }) {
  const count = rows * cols;
  return {
    rows,
    cols,
    count,
    lines,
    symmetries,
    places,
    cells: firstIndexes(count),
    everyCell: 2 ** count - 1,
    linesThrough: firstIndexes(count).map((index) => lines.filter((line) => holds(line.cells, index))),
    /** The lines that these marks fill. */
    linesOf: tabulated((marks) => lines.filter((line) => (line.cells & marks) === line.cells)),
  };
}

// An action is the index of the cell that a move fills or, for a slide, count * (source + 1) + index.
export const slide = ({ count }, source, index) => count * (source + 1) + index;
export const targetOf = ({ count }, action) => action % count;
export const slidFrom = ({ count }, action) => (action < count ? null : Math.floor(action / count) - 1);

/** The turn or mirror image of a board that comes first in alphabetical order. */
export function canonical({ symmetries }, board) {
  const first = symmetries.reduce((one, other) => {
    const differs = one.findIndex((index, nth) => board[index] !== board[other[nth]]);
    return differs < 0 || board[one[differs]] < board[other[differs]] ? one : other;
  });
  return first.map((index) => board[index]).join("");
}
