// What the engine offers. engine.d.ts declares the same.

import { answerTo } from "./answers.js";
import { DATA } from "./data.js";
import { TictactableError } from "./errors.js";
import { SIDE } from "./grid.js";
import { makeRules } from "./k-in-a-row.js";
import { choose } from "./levels.js";
import { movesIn, readQuestion } from "./question.js";
import { indexOf } from "./replay.js";

const RULES = makeRules(DATA.game);

/** The whole answer, as GET /move gives it. */
function analyze(board, options) {
  return answerTo(RULES, readQuestion(RULES, board, options));
}

/** The index to play, or null on a finished board. */
function bestMove(board, options) {
  const question = readQuestion(RULES, board, options);
  return RULES.ending(question.position) ? null : choose(RULES, question);
}

/** Each move's cell and mark, on a board of any shape. It does not play them. */
function readMoves(options, rows = SIDE, cols = SIDE) {
  const { moves, base } = movesIn(options);
  return moves.map((move) => ({ index: indexOf(move, base, rows, cols), player: move.player }));
}

export { TictactableError, analyze, bestMove, readMoves };
