// Marks that move: a side places its three, and then takes one to an empty cell each turn.

import { DATA } from "./data.js";
import { CELLS, LINES, indexes, size, slide, slidFrom } from "./grid.js";
import { boardSlots } from "./indexing.js";
import { emptyCells } from "./rules.js";
import { MARKS, THREE_MARKS } from "./three-marks.js";

const isStep = (source, index) =>
  LINES.some((line) => {
    const cells = indexes(line.cells);
    const places = [source, index].map((each) => cells.indexOf(each));
    return !places.includes(-1) && Math.abs(places[0] - places[1]) === 1;
  });

/** For each cell, where a mark can go from there: a step along a line or, in flying, anywhere. */
const REACH = CELLS.map((source) =>
  CELLS.filter((index) => DATA.game.name === "3x3-flying" || isStep(source, index)),
);

export const KIND = {
  ...THREE_MARKS,

  moves(position) {
    const empty = emptyCells(position);
    if (size(position.mover) < MARKS) return empty;
    const actions = [];
    for (const source of indexes(position.mover)) {
      for (const index of empty) {
        if (REACH[source].includes(index)) actions.push(slide(source, index));
      }
    }
    return actions;
  },

  source: (position, action) => slidFrom(action),
  slot: boardSlots(2 * MARKS),
};
