// What the engine offers. engine.d.ts declares the same.

import { answerTo } from "./answers.js";
import { choose } from "./levels.js";
import { gameName, hasSlides, shapeOf } from "./names.js";
import { movesIn, readGame, readQuestion } from "./question.js";
import { meaningOf } from "./replay.js";
import { gradedMove, reviewOf } from "./review.js";
import { rulesOf } from "./rules.js";
import { scoresOf } from "./scores.js";

/** Returns the exports of one game's engine, given its kind of rules and its data. */
export function createEngine(kind, game) {
  const rules = rulesOf(kind, game);
  rules.scoreOf = scoresOf(rules.grid, game.table);

  /** The whole answer, as GET /move gives it. */
  function analyze(board, options) {
    const question = readQuestion(rules, board, options);
    const { played } = question;
    const answer = answerTo(rules, question);
    return played ? { ...answer, played: gradedMove(rules, played.before, played.action) } : answer;
  }

  /** The action to play, or null on a finished board. */
  function bestMove(board, options) {
    const question = readQuestion(rules, board, options);
    return rules.ending(question.position) ? null : choose(rules, question);
  }

  /** Each move's grade, as GET /review gives it. */
  function review(moves, options) {
    return reviewOf(rules, readGame(rules, moves, options));
  }

  /** Each move's cell, action and mark, in any game. It does not play them. */
  function readMoves(options, rows, cols) {
    const game = options.game || rules.name;
    const shape = shapeOf(game);
    const grid = { rows: rows ?? shape.rows, cols: cols ?? shape.cols };
    const named = { grid: { ...grid, count: grid.rows * grid.cols }, hasSlides: hasSlides(gameName(game)) };
    const { moves, base } = movesIn(options, named);
    return moves.map((move) => {
      const { index, action } = meaningOf(move, base, named);
      return { index, action, player: move.player };
    });
  }

  return { analyze, bestMove, readMoves, review, rule: rules.rule };
}
