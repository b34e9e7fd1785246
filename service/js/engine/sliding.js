// Marks that move: a side places its three, and then takes one to an empty cell each turn.

import { holds, size, slidFrom, targetOf } from "./grid.js";
import { emptyCells } from "./rules.js";
import { MARKS, THREE_MARKS } from "./three-marks.js";

export const KIND = {
  ...THREE_MARKS,

  moves(position) {
    const { grid } = this;
    const empty = emptyCells(grid, position);
    if (size(position.mover) < MARKS) return empty;
    // `slides` has each slide that the game allows: a step along a line or, in flying, any.
    return this.slides.filter(
      (action) => holds(position.mover, slidFrom(grid, action)) && empty.includes(targetOf(grid, action)),
    );
  },

  source(position, action) {
    return slidFrom(this.grid, action);
  },
};
