// A slot for every board whose counts alternate. Fuller boards come first. Among boards with as
// many marks, the order is by which cells are occupied, and then by which of those the last side
// holds. See docs/table-format.md.

import { CELLS, indexes } from "./grid.js";

/** The number of ways to choose k things from n. */
const ways = (n, k) => (k === 0 ? 1 : (ways(n - 1, k - 1) * n) / k);

/** The place of an ascending list among all lists of its length. */
const rank = (members) => members.reduce((sum, member, nth) => sum + ways(member, nth + 1), 0);

/** The number of ways to share out so many marks between the two sides. */
const sharings = (marks) => ways(marks, Math.ceil(marks / 2));

function firstSlot(marks, mostMarks) {
  let slots = 0;
  for (let more = marks + 1; more <= mostMarks; more++) {
    slots += ways(CELLS.length, more) * sharings(more);
  }
  return slots;
}

export function boardSlot({ mover, last }, mostMarks) {
  const occupied = indexes(mover | last);
  const heldByLast = indexes(last).map((index) => occupied.indexOf(index));
  const marks = occupied.length;
  return firstSlot(marks, mostMarks) + rank(occupied) * sharings(marks) + rank(heldByLast);
}
