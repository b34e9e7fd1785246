// Vanishing marks: a side's fourth mark removes its oldest. An action is the cell to fill.

import { fail } from "./errors.js";
import { holds, indexes, size } from "./grid.js";
import { boardText } from "./rules.js";
import { MARKS, OR_SEND_MOVES, THREE_MARKS } from "./three-marks.js";

export const KIND = {
  ...THREE_MARKS,

  source({ mover, order }) {
    return size(mover) === MARKS ? order.find((index) => holds(mover, index)) : null;
  },

  ordered(position, given) {
    const marked = indexes(position.mover | position.last);
    if (!given && size(position.last) > 1) {
      fail(
        "bad_parameter",
        "The board does not show which marks are oldest. List the marked cells, oldest first, " +
          `as in order=${marked}${OR_SEND_MOVES}`,
      );
    }
    const listed = given ?? marked;
    if (String([...listed].sort()) !== String(marked)) {
      const board = boardText(this.grid, position);
      fail("bad_parameter", `order must list each marked cell of ${board} once, counted from 0.`);
    }
    // Only the order within each side was promised. The last player's mark is the newest.
    const queueOf = (cells) => listed.filter((index) => holds(cells, index));
    const queues = [queueOf(position.last), queueOf(position.mover)];
    const newestFirst = listed.map((_, age) => queues[age % 2].pop());
    return { ...position, order: newestFirst.reverse() };
  },
};
