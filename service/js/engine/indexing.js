// A slot for every board whose counts alternate. Fuller boards come first. Among boards with as
// many marks, the order is by which cells are occupied, and then by which of those the last side
// holds. See docs/table-format.md.

import { CELLS, holds, indexes, size, tabulated, withCell } from "./grid.js";

/** The number of ways to choose k things from n. */
const ways = (n, k) => (k === 0 ? 1 : (ways(n - 1, k - 1) * n) / k);

/** The place of a set among all sets of its size. */
const rank = tabulated((set) =>
  indexes(set).reduce((sum, member, nth) => sum + ways(member, nth + 1), 0),
);

/** The number of ways to share out so many marks between the two sides. */
const sharings = (marks) => ways(marks, Math.ceil(marks / 2));

const boardsWith = (marks) => ways(CELLS.length, marks) * sharings(marks);

/** The function from a position to its slot, in a game with up to so many marks. */
export function boardSlots(mostMarks) {
  const firstSlot = (marks) =>
    marks >= mostMarks ? 0 : firstSlot(marks + 1) + boardsWith(marks + 1);
  const rowStart = tabulated((set) => firstSlot(size(set)) + rank(set) * sharings(size(set)));
  return ({ mover, last }) => {
    let heldByLast = 0;
    indexes(mover | last).forEach((index, nth) => {
      if (holds(last, index)) heldByLast = withCell(heldByLast, nth);
    });
    return rowStart(mover | last) + rank(heldByLast);
  };
}
