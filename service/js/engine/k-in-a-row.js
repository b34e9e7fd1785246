// K in a row: a move fills an empty cell, and a line or a full board ends the game.

import { SHARED_RULES, emptyCells } from "./rules.js";

export const KIND = {
  ...SHARED_RULES,

  drawPlies(position) {
    return emptyCells(this.grid, position).length;
  },
};
