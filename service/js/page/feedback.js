// What a learner is told and shown after a move in an exercise. Feedback is a `title` and a
// `text`, the `moves` to show on the board, and the `cells` to point out there.

import { openOracle } from "../element/oracle.js";
import { GameRecord } from "../element/record.js";
import { reasonFor } from "./exercises.js";
import { punishment } from "./lesson.js";
import { moveText } from "./phrases.js";

/** Returns the feedback that explains a right move, and names any others. */
export function solution(exercise, cell) {
  const others = exercise.right.filter((each) => each !== cell).map((each) => `square ${each + 1}`);
  const alsoRight = others.length > 0 ? ` Also right: ${others.join(", ")}.` : "";
  const title = `${moveText(exercise.turn, { index: cell })} is right.`;
  return { title, text: reasonFor(exercise, cell) + alsoRight, moves: [cell], cells: [] };
}

/** Returns the feedback that shows what is wrong with a move. */
export async function refutation({ board, turn }, cell) {
  const record = await GameRecord.replay(await openOracle({}), { board, turn }, { moves: [cell] });
  const [move] = record.moves;
  const played = moveText(turn, move);
  const { continuation, move: reply, turn: rival } = record.answer;
  if (move.outcome === "win") {
    const text = "There is a quicker way to win.";
    return { title: `${played} still wins, but later.`, text, moves: [cell], cells: [] };
  }
  if (move.outcome === "draw") {
    const text = `After ${moveText(rival, reply)}, best play ends in a draw.`;
    const moves = [cell, reply.index];
    return { title: `${played} gives up the win.`, text, moves, cells: [reply.index] };
  }
  const { sentences, cells } = await punishment(record);
  // A longer line stops at the fork, where both threats can be seen.
  const shown = continuation.length > 1 ? continuation.slice(0, -2) : continuation;
  return { title: `${played} loses.`, text: sentences.join(" "), moves: [cell, ...shown], cells };
}
