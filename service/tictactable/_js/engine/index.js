// What the engine offers. engine.d.ts declares the same.

import { answerTo } from "./answers.js";
import { DATA } from "./data.js";
import { TictactableError } from "./errors.js";
import { KIND } from "./kind.js";
import { choose } from "./levels.js";
import { gameName, movesIn, readQuestion } from "./question.js";
import { meaningOf } from "./replay.js";

const RULES = { ...KIND, ...DATA.game };

/** The game's rule, in a sentence for a player. */
const { rule } = RULES;

/** The whole answer, as GET /move gives it. */
function analyze(board, options) {
  return answerTo(RULES, readQuestion(RULES, board, options));
}

/** The action to play, or null on a finished board. */
function bestMove(board, options) {
  const question = readQuestion(RULES, board, options);
  return RULES.ending(question.position) ? null : choose(RULES, question);
}

/** Each move's cell, action and mark, in any game. It does not play them. */
function readMoves(options, rows, cols) {
  const hasSlides = DATA.hasSlides[gameName(options.game || RULES.name)];
  const { moves, base } = movesIn(options, { rows, cols, hasSlides });
  return moves.map((move) => {
    const { index, action } = meaningOf(move, base, hasSlides, rows, cols);
    return { index, action, player: move.player };
  });
}

export { TictactableError, analyze, bestMove, readMoves, rule };
