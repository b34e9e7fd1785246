// The 3x3 board. A set of cells is an integer, with bit i set if it holds the cell of index i.

import { DATA } from "./data.js";

export const SIDE = 3;
export const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
export const CENTRE = 4;
export const CORNERS = [0, 2, 6, 8];
/** Each is { cells, name }. */
export const LINES = DATA.lines;

export const EVERY_CELL = 2 ** CELLS.length - 1;
export const withCell = (cells, index) => cells | (1 << index);
export const holds = (cells, index) => (cells & (1 << index)) !== 0;
export const setOf = (list) => list.reduce(withCell, 0);
export const opposite = (index) => CELLS.length - 1 - index;

/** A function of a set of cells, worked out beforehand for all 512. Never change what it gives. */
export function tabulated(valueOf) {
  const values = Array.from({ length: EVERY_CELL + 1 }, (_, cells) => valueOf(cells));
  return (cells) => values[cells];
}

export const indexes = tabulated((cells) => CELLS.filter((index) => holds(cells, index)));
export const size = (cells) => indexes(cells).length;

/** The lines that these marks fill. */
export const linesOf = tabulated((marks) =>
  LINES.filter((line) => (line.cells & marks) === line.cells),
);

// An action is the index of the cell that a move fills or, for a slide, 9 * (source + 1) + index.
export const slide = (source, index) => CELLS.length * (source + 1) + index;
export const targetOf = (action) => action % CELLS.length;
export const slidFrom = (action) =>
  action < CELLS.length ? null : Math.floor(action / CELLS.length) - 1;

/** The board's four turns and their mirror images. Each lists the cells in a new order. */
export const SYMMETRIES = DATA.symmetries;

/** The turn or mirror image of a board that comes first in alphabetical order. */
export function canonical(board) {
  return SYMMETRIES.map((cells) => cells.map((index) => board[index]).join("")).sort()[0];
}
