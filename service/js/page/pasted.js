// Reads what a person sets up. A reading is { kind, answer, game }: what the text was taken for,
// the answer for the position that it ends in, and the game that leads there. One that
// `isDoubtful` is used only if the person chooses it.

import { codedError } from "../element/service.js";
import { OTHER } from "../engine/turns.js";
import { MOST_MOVES_IN_A_LINK } from "./address.js";
import { exampleBoard } from "./games.js";

/** Returns each different reading of a text that fits the game. If none does, it throws. */
export async function readPasted(oracle, text, boardFields, { game, first }) {
  const results = await Promise.allSettled([
    readPosition(oracle, { ...boardFields, board: text }, first),
    readGame(oracle, "squares", text, first),
    readGame(oracle, "moves", text, first),
  ]);
  const errors = results.map(({ reason }) => reason);
  const outage = errors.find((error) => error?.code === "unreachable");
  if (outage) throw outage; // the reading that got no answer might have fitted

  const fits = results.map(({ value }) => value).filter(Boolean);
  if (fits.length === 0) throw explainMisfit(text, game, errors);
  // The board's squares count from 1, so only a 0 shows that the person counts otherwise.
  if (fits.length === 1 && fits[0].kind === "moves" && !hasZero(text)) return [{ ...fits[0], isDoubtful: true }];
  // Moves such as b2 mean the same however numbers are counted.
  return [...new Map(fits.map((fit) => [JSON.stringify(fit.game), fit])).values()];
}

const hasZero = (text) => /\b0\b/.test(text);

/** Returns the error for a text that fits in no way: that of the reading which got the furthest. */
function explainMisfit(text, game, [asBoard, asSquares, asIndexes]) {
  const asMoves = hasZero(text) ? asIndexes : asSquares;
  if (asBoard.code !== "bad_board") return asBoard;
  const isList = asMoves.code === "too_large" || /^Move \d/.test(asMoves.message);
  const neither = `This is neither a whole board, such as ${exampleBoard(game)}, nor moves, such as 5 1 9.`;
  const cause = isList ? asMoves.message : neither;
  const needsMarks = /\bmarks\b/.test(asBoard.message);
  return new Error(needsMarks ? `${cause} If it is a board with other symbols, list them under Marks.` : cause);
}

/** Returns what to tell a player of an error, whose own message may be meant for a program's author. */
export function problemText({ code, message }) {
  if (code === "unreachable") return "The site cannot be reached. Check your connection.";
  if (/\border\b/.test(message)) return "Give the order of all the marked cells, oldest first, or set the squares by clicking them.";
  return message.replace(/ on [XO.]{9,}(?=\.)/, ""); // the board, as programs write it
}

/** Reads a board. With no `turn`, it is `likelyTurn`'s move if the marks allow that. */
export async function readPosition(oracle, { turn, ...fields }, likelyTurn) {
  const [answer] = await oracle.ask({ ...fields, turn: turn || likelyTurn }).catch((error) => {
    if (turn || error.code !== "impossible_board") throw error;
    return oracle.ask({ ...fields, turn: OTHER[likelyTurn] });
  });
  const { board, order = [] } = answer;
  const start = { board, turn: answer.turn ?? likelyTurn, order: order.join(",") };
  return { kind: "board", answer, game: /[XO]/.test(board) ? start : { first: answer.turn } };
}

/** Reads a list of moves. `kind` is "squares" to count from 1, or "moves" to count from 0. */
async function readGame(oracle, kind, text, usualFirst) {
  const moves = oracle.read({ [kind]: text });
  if (moves.length > MOST_MOVES_IN_A_LINK) {
    throw codedError("too_large", `A link holds ${MOST_MOVES_IN_A_LINK} moves. Paste fewer, or the board.`);
  }
  const first = moves[0]?.player ?? usualFirst;
  const [answer] = await oracle.ask({ [kind]: text, first });
  return { kind, answer, game: { first, played: { moves: moves.map(({ action }) => action) } } };
}
