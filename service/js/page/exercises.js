// Which positions of 3x3 are exercises, and which moves solve them.

import { analyze } from "../games/3x3.js";
import { withCell } from "../engine/grid.js";
import { KIND } from "../engine/k-in-a-row.js";
import { explain } from "../engine/reasons.js";
import { passed, rulesOf } from "../engine/rules.js";
import CLASSIC from "../generated/3x3.json" with { type: "json" };

const RULES = rulesOf(KIND, CLASSIC);

/**
 * Returns a position's exercise, or null if it is none. The exercise has the position's `board`,
 * `turn` and `canonical` board, its `theme`, the `right` cells, and a `difficulty`, which is the
 * share of the legal moves that are not right.
 */
export function exerciseOf(answer) {
  const { board, turn, canonical, moves, safe_moves: safe } = answer;
  const canGoWrong = turn !== null && safe.length < moves.length;
  const task = canGoWrong ? taskOf(answer) : null;
  if (!task) return null;
  const right = task.cells.filter((cell) => safe.includes(cell));
  const difficulty = 1 - right.length / moves.length;
  return { board, turn, canonical, theme: task.theme, right, difficulty };
}

/** Returns the most urgent thing to do in a position and the cells that do it, or null. */
function taskOf(answer) {
  const position = positionOf(answer);
  const rival = passed(position);
  // In a drawn position, a move prevents every fork exactly when it is safe.
  const mustDefend = answer.outcome === "draw" && RULES.forks(rival).length > 0;
  const tasks = [
    { theme: "win", cells: [...RULES.threats(position).keys()] },
    { theme: "block", cells: [...RULES.threats(rival).keys()] },
    { theme: "fork", cells: RULES.forks(position) },
    { theme: "defend", cells: mustDefend ? answer.safe_moves : [] },
  ];
  return tasks.find(({ cells }) => cells.length > 0) ?? null;
}

/** Returns a board and its side to move in the form that the engine's rules take. */
function positionOf({ board, turn }) {
  const position = { turn, mover: 0, last: 0 };
  for (const [cell, mark] of [...board].entries()) {
    const side = mark === turn ? "mover" : "last";
    if (mark !== ".") position[side] = withCell(position[side], cell);
  }
  return position;
}

/** Returns the sentence that says what a right move does. */
export function reasonFor(exercise, cell) {
  return explain(RULES, positionOf(exercise), cell, false).explanation;
}

/** Returns the exercises in all the games that X starts, easiest first. */
export function allExercises() {
  const exercises = [];
  const boards = new Set(["........."]);
  for (const board of boards) { // a loop over a Set also visits what is added meanwhile
    const answer = analyze(board);
    exercises.push(exerciseOf(answer));
    for (const { index } of answer.moves) boards.add([...board].with(index, answer.turn).join(""));
  }
  return exercises.filter(Boolean).sort((one, other) => one.difficulty - other.difficulty);
}
