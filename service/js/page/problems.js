// What the set-up dialog tells a person when a position is refused. The words follow from an error's
// `code` and `problem`, since its message is meant for a program's author.

import { serviceFaultText } from "../element/messages.js";
import { hasSlides, shapeOf } from "../engine/names.js";
import { readMarks } from "../engine/symbols.js";
import { MOST_MOVES_IN_A_LINK } from "./address.js";
import { exampleBoard } from "./games.js";

const BOARD_PROBLEMS = {
  uneven_marks: "The players take turns, so neither can be two marks ahead.",
  too_many_marks: "Each side has only three marks in this game.",
  both_have_lines: "X and O both have a line, but the first line ends the game.",
  separate_lines: "One side has lines with no square in common, but the first line ends the game.",
  moved_after_end: "One side has moved after the other made a line, which ends the game.",
  wrong_turn: "With these marks it is the other side's move. Change who is to move, or the board.",
};

const BAD_MARKS = "Under Marks, list three different symbols, for X, O and empty, such as 1,2,0.";
const BAD_ORDER = "Give the order of all the marked cells, oldest first, or set the squares by clicking them.";

/** Returns what to tell a person of an error about a board. `marks` is what they typed as its symbols. */
export function problemText({ code, problem, message }, marks = "") {
  if (code === "unreachable") return "The site cannot be reached. Check your connection.";
  if (code === "bad_parameter") return areMarksSound(marks) ? BAD_ORDER : BAD_MARKS; // no other field is typed
  return BOARD_PROBLEMS[problem] ?? serviceFaultText(code) ?? message;
}

/** Returns what to tell of a text that fits in no way, going by the reading that got the furthest. */
export function explainMisfit({ text, game, marks }, asBoard, asMoves) {
  if (asBoard.code !== "bad_board") return problemText(asBoard, marks);
  let cause = `This is neither a whole board, such as ${exampleBoard(game)}, nor moves, such as 5 1 9.`;
  if (asMoves.code === "bad_move") cause = explainMove(asMoves, game);
  if (asMoves.code === "too_large") cause = `A link holds ${MOST_MOVES_IN_A_LINK} moves. Paste fewer, or the board.`;
  const { rows, cols } = shapeOf(game);
  const mayBeABoard = text.replace(/[\s,]/g, "").length >= rows * cols && asMoves.code !== "too_large";
  return mayBeABoard ? `${cause} If it is a board with other symbols, list them under Marks.` : cause;
}

/** Returns the words for a `bad_move`. Only an engine says which move of the list it is. */
function explainMove({ problem, index, moveNumber }, game) {
  const move = moveNumber ? `Move ${moveNumber}` : "One move";
  const rule = hasSlides(game)
    ? "A side with three marks must move one of them to an empty square, as far as the rule allows."
    : "A move names one empty square.";
  return {
    no_move: `${move} is not a square. Write one such as 5 or b2.`,
    off_board: `${move} is off the board.`,
    not_allowed: `${move}, to square ${index + 1}, is not allowed. ${rule}`,
    out_of_turn: `${move}, to square ${index + 1}, is out of turn.`,
    game_over: `${move} comes after the end of the game.`,
  }[problem];
}

function areMarksSound(marks) {
  try {
    return !marks || Boolean(readMarks(marks));
  } catch {
    return false;
  }
}
