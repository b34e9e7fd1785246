// Reads what a person sets up. A reading is { kind, answer, game }: what the text was taken for,
// the answer for the position that it ends in, and the game that leads there. One that
// `isDoubtful` is used only if the person chooses it, and one that `needsTurn` only once they say who moves.

import { isSlide } from "../element/record.js";
import { BAD_INPUT, codedError } from "../element/service.js";
import { hasSlides } from "../engine/names.js";
import { OTHER } from "../engine/turns.js";
import { MOST_MOVES_IN_A_LINK } from "./address.js";
import { explainMisfit } from "./problems.js";

/** Returns each different reading of a text that fits the game. If none does, it throws. */
export async function readPasted(oracle, text, boardFields, { game, first }) {
  const moves = withoutPageWords(text, game);
  const results = await Promise.allSettled([
    readPosition(oracle, { ...boardFields, board: text }, first),
    readGame(oracle, "squares", moves, first),
    readGame(oracle, "moves", moves, first),
  ]);
  const errors = errorsIn(results);
  const fits = results.map(({ value }) => value).filter(Boolean);
  if (fits.length === 0) {
    const [asBoard, asSquares, asIndexes] = errors;
    const asMoves = hasZero(text) ? asIndexes : asSquares;
    throw codedError("bad_board", explainMisfit({ text, game, marks: boardFields.marks }, asBoard, asMoves));
  }
  // The board's squares count from 1, so only a 0 shows that the person counts otherwise.
  if (fits.length === 1 && fits[0].kind === "moves" && !hasZero(text)) return [{ ...fits[0], isDoubtful: true }];
  // Moves such as b2 mean the same however numbers are counted.
  return [...new Map(fits.map((fit) => [JSON.stringify(fit.game), fit])).values()];
}

const hasZero = (text) => /\b0\b/.test(text);

/** Returns moves in the page's own words, such as "X on 5, O 6 to 3.", as the engine reads them. */
function withoutPageWords(text, game) {
  const plain = text.replace(/\b(?:on|square|from|moving)\s+/gi, "").replace(/[.,;]\s*$/, "");
  // In any other game, 1-3 is a row and a column.
  return hasSlides(game) ? plain.replace(/(\d)\s+to\s+(?=[a-z]?\d)/gi, "$1-") : plain;
}

/**
 * Reads a board. With no `turn`, the counts of the marks say who moves, or else their order does.
 * Where neither can, it is `likelyTurn`'s move.
 */
export async function readPosition(oracle, { turn, ...fields }, likelyTurn) {
  const answers = await answersForTurns(oracle, fields, turn ? [turn] : [likelyTurn, OTHER[likelyTurn]]);
  const newest = Number(String(fields.order ?? "").match(/\d+/g)?.at(-1));
  const answer = answers.find(({ order }) => order?.at(-1) === newest) ?? answers[0];
  const { board, order = [] } = answer;
  const start = { board, turn: answer.turn ?? likelyTurn, order: order.join(",") };
  // While marks are placed, level counts mean that the starter moves. Once they slide, they mean nothing.
  const needsTurn = answers.length > 1 && answer.moves.some(isSlide);
  return { kind: "board", answer, needsTurn, game: /[XO]/.test(board) ? start : { first: answer.turn } };
}

/** Returns a board's answer for each of these sides that can be to move. If none can, it throws. */
async function answersForTurns(oracle, fields, turns) {
  const results = await Promise.allSettled(turns.map((turn) => oracle.ask({ ...fields, turn })));
  const errors = errorsIn(results);
  const answers = results.flatMap(({ value }) => value ?? []);
  if (answers.length === 0) throw errors.find(({ problem }) => problem !== "wrong_turn") ?? errors[0];
  return answers;
}

/** Returns whether there is an error that is the service's or the network's, and not the person's. */
export const isOutage = (error) => Boolean(error) && !BAD_INPUT.includes(error.code);

/** Returns the error of each try, if it has one. An outage is thrown, since that try might have fitted. */
function errorsIn(results) {
  const errors = results.map(({ reason }) => reason);
  const outage = errors.find(isOutage);
  if (outage) throw outage;
  return errors;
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
