// Vanishing marks: a side's fourth mark removes its oldest. An action is the cell to fill.
// A position here has `order` too: the marked cells as they were played, oldest first.

import { fail } from "./errors.js";
import { CELLS, holds, indexes, size } from "./grid.js";
import { boardText } from "./rules.js";
import { MARKS, OR_SEND_MOVES, THREE_MARKS } from "./three-marks.js";

/** The number of ways to list so many cells. */
const listings = (marks) => (marks === 0 ? 1 : listings(marks - 1) * (CELLS.length + 1 - marks));

export const KIND = {
  ...THREE_MARKS,

  source({ mover, order }) {
    return size(mover) === MARKS ? order.find((index) => holds(mover, index)) : null;
  },

  play(position, action) {
    const after = THREE_MARKS.play.call(this, position, action);
    after.order = position.order.filter((index) => holds(after.mover | after.last, index));
    after.order.push(action);
    return after;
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
      const board = boardText(position);
      fail("bad_parameter", `order must list each marked cell of ${board} once, counted from 0.`);
    }
    // Only the order within each side was promised. The last player's mark is the newest.
    const queueOf = (cells) => listed.filter((index) => holds(cells, index));
    const queues = [queueOf(position.last), queueOf(position.mover)];
    const newestFirst = listed.map((_, age) => queues[age % 2].pop());
    return { ...position, order: newestFirst.reverse() };
  },

  /** A position is its `order`. Those with the most marks come first. See docs/table-format.md. */
  slot({ order }) {
    let slot = 0;
    let listed = 0;
    for (let nth = 0; nth < order.length; nth++) {
      const cell = 1 << order[nth];
      slot = slot * (CELLS.length - nth) + order[nth] - size(listed & (cell - 1));
      listed |= cell;
    }
    for (let more = order.length + 1; more <= 2 * MARKS; more++) slot += listings(more);
    return slot;
  },
};
