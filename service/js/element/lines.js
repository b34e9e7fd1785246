// Tells apart the lines of a finished game. An answer's `line` has the cells of all of them at once.

import { shapeOf } from "../engine/names.js";

const DIRECTIONS = [[0, 1], [1, 0], [1, 1], [1, -1]]; // as steps in rows and in columns

/** Returns each completed line of an answer, as its squares counted from 1. */
export function completedLines({ game, line }) {
  const { rows, cols } = shapeOf(game);
  const needed = Number(/-k(\d)/.exec(game)?.[1] ?? Math.min(rows, cols));
  const isMarked = (row, col) => col >= 0 && col < cols && line.includes(row * cols + col);

  /** Returns the squares of the run that begins at a cell, or none if the run begins earlier. */
  function runFrom(cell, [down, across]) {
    let [row, col] = [Math.floor(cell / cols), cell % cols];
    if (isMarked(row - down, col - across)) return [];
    const squares = [];
    for (; isMarked(row, col); row += down, col += across) squares.push(row * cols + col + 1);
    return squares;
  }

  const runs = line.flatMap((cell) => DIRECTIONS.map((direction) => runFrom(cell, direction)));
  return runs.filter((run) => run.length >= needed);
}
