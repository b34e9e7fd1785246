// The 3x3 board. A set of cells is an integer, with bit i set if it holds the cell of index i.

import { DATA } from "./data.js";

export const SIDE = 3;
export const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
export const CENTRE = 4;
export const CORNERS = [0, 2, 6, 8];
/** Each is { cells, name }. */
export const LINES = DATA.lines;

export const withCell = (cells, index) => cells | (1 << index);
export const holds = (cells, index) => (cells & (1 << index)) !== 0;
export const setOf = (list) => list.reduce(withCell, 0);
export const indexes = (cells) => CELLS.filter((index) => holds(cells, index));
export const size = (cells) => indexes(cells).length;
export const opposite = (index) => CELLS.length - 1 - index;

/** The lines that these marks fill. */
export const linesOf = (marks) => LINES.filter((line) => (line.cells & marks) === line.cells);

const MIRRORED = [2, 1, 0, 5, 4, 3, 8, 7, 6];
const TURNED = [6, 3, 0, 7, 4, 1, 8, 5, 2];

/** The first, in alphabetical order, of a board's four turns and their mirror images. */
export function canonical(board) {
  const rearranged = (text, order) => order.map((index) => text[index]).join("");
  const views = [];
  let view = board;
  for (let turns = 0; turns < 4; turns++) {
    views.push(view, rearranged(view, MIRRORED));
    view = rearranged(view, TURNED);
  }
  return views.sort()[0];
}
