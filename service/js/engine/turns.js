// Whose turn it is, judged from the counts of marks. A board here is { X, O }: each side's cells.

import { fail } from "./errors.js";
import { size } from "./grid.js";

export const OTHER = { X: "O", O: "X" };

export const impossible = (problem, why) => fail("impossible_board", why, { problem });
export const tally = ({ X, O }) => `X has ${size(X)} mark${size(X) === 1 ? "" : "s"} and O has ${size(O)}`;

/** The side that has a line, if one has. */
export function lineMaker(grid, board) {
  const makers = ["X", "O"].filter((player) => grid.linesOf(board[player]).length > 0);
  if (makers.length > 1) impossible("both_have_lines", "X and O both have a line, but the first line ends the game.");
  return makers[0];
}

/** Who moves next, where every move so far has added a mark. */
export function byCounts({ grid, lineWins }, board, first, turn) {
  const lead = size(board.X) - size(board.O);
  if (Math.abs(lead) > 1) impossible("uneven_marks", `${tally(board)}, but the players take turns.`);
  const maker = lineMaker(grid, board);

  // The side that is ahead started. With equal counts, the side to move did.
  let starter = first ?? OTHER[maker] ?? turn ?? "X";
  if (lead > 0) starter = "X";
  if (lead < 0) starter = "O";
  const next = lead === 0 ? starter : OTHER[starter];
  const isInPlay = !maker && size(board.X | board.O) < grid.count;

  if (first && first !== starter) impossible("wrong_first", `${tally(board)}, so ${starter} started, not ${first}.`);
  if (maker === next) {
    const ended = lineWins ? "had won" : "had made a line";
    impossible("moved_after_end", `${OTHER[next]} moved after ${next} ${ended}.`);
  }
  if (turn && turn !== next && isInPlay) {
    impossible("wrong_turn", `${tally(board)}, and ${starter} started, so ${next} is to move, not ${turn}.`);
  }
  if (starter === "O" && !first && !turn) impossible("first_needed", "O must have started. If so, pass first=O.");
  return next;
}
