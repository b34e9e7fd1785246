// Reads what a person sets up. A reading is { kind, answer, game }: what the text was taken for,
// the answer for the position that it ends in, and the game that leads there. One that
// `isDoubtful` is used only if the person chooses it.

import { codedError } from "../element/service.js";
import { OTHER } from "../engine/turns.js";
import { MOST_MOVES_IN_A_LINK } from "./address.js";
import { explainMisfit } from "./problems.js";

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
  if (fits.length === 0) {
    const [asBoard, asSquares, asIndexes] = errors;
    const asMoves = hasZero(text) ? asIndexes : asSquares;
    throw new Error(explainMisfit({ text, game, marks: boardFields.marks }, asBoard, asMoves));
  }
  // The board's squares count from 1, so only a 0 shows that the person counts otherwise.
  if (fits.length === 1 && fits[0].kind === "moves" && !hasZero(text)) return [{ ...fits[0], isDoubtful: true }];
  // Moves such as b2 mean the same however numbers are counted.
  return [...new Map(fits.map((fit) => [JSON.stringify(fit.game), fit])).values()];
}

const hasZero = (text) => /\b0\b/.test(text);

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
    throw codedError("too_large", "There are more moves than a link holds.");
  }
  const first = moves[0]?.player ?? usualFirst;
  const [answer] = await oracle.ask({ [kind]: text, first });
  return { kind, answer, game: { first, played: { moves: moves.map(({ action }) => action) } } };
}
