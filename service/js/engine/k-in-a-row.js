// K in a row: a move fills an empty cell, and a line or a full board ends the game.

import { CELLS } from "./grid.js";
import { boardSlots } from "./indexing.js";
import { SHARED_RULES, emptyCells } from "./rules.js";

export const KIND = {
  ...SHARED_RULES,
  slot: boardSlots(CELLS.length),
  drawPlies: (position) => emptyCells(position).length,
};
