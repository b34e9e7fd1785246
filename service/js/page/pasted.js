// Reads what a person sets up. A reading is { kind, answer, game }: what the text was taken for,
// the answer for the position that it ends in, and the game that leads there.

import { MOST_MOVES_IN_A_LINK } from "./address.js";

/** Returns each different reading of a text that fits the game. If none does, it throws. */
export async function readPasted(oracle, text, boardFields, first) {
  const results = await Promise.allSettled([
    readPosition(oracle, { ...boardFields, board: text }, first),
    readGame(oracle, "squares", text, first),
    readGame(oracle, "moves", text, first),
  ]);
  const errors = results.map(({ reason }) => reason);
  const outage = errors.find((error) => error?.code === "unreachable");
  if (outage) throw outage; // the reading that got no answer might have fitted

  const fits = results.map(({ value }) => value).filter(Boolean);
  if (fits.length === 0) throw explainMisfit(text, errors);
  // Moves such as b2 mean the same however numbers are counted.
  return [...new Map(fits.map((fit) => [JSON.stringify(fit.game), fit])).values()];
}

/** Returns the error for a text that is neither a board nor moves. */
function explainMisfit(text, [asBoard, asSquares, asIndexes]) {
  if (asBoard.code === "impossible_board") return asBoard;
  const asMoves = /\b0\b/.test(text) ? asIndexes : asSquares;
  return new Error(`As a board: ${asBoard.message} As moves: ${asMoves.message}`);
}

/** Reads a board. With no `turn`, it is `likelyTurn`'s move if the marks allow that. */
export async function readPosition(oracle, { turn, ...fields }, likelyTurn) {
  const [answer] = await oracle.ask({ ...fields, turn: turn || likelyTurn }).catch((error) => {
    if (turn || error.code !== "impossible_board") throw error;
    return oracle.ask({ ...fields, turn: likelyTurn === "X" ? "O" : "X" });
  });
  const { board, order = [] } = answer;
  const start = { board, turn: answer.turn ?? likelyTurn, order: order.join(",") };
  return { kind: "board", answer, game: /[XO]/.test(board) ? start : { first: answer.turn } };
}

/** Reads a list of moves. `kind` is "squares" to count from 1, or "moves" to count from 0. */
async function readGame(oracle, kind, text, usualFirst) {
  const moves = oracle.read({ [kind]: text });
  if (moves.length > MOST_MOVES_IN_A_LINK) {
    throw new Error(`A link holds ${MOST_MOVES_IN_A_LINK} moves. Paste fewer, or the board.`);
  }
  const first = moves[0]?.player ?? usualFirst;
  const [answer] = await oracle.ask({ [kind]: text, first });
  return { kind, answer, game: { first, played: { moves: moves.map(({ action }) => action) } } };
}
