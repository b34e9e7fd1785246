// Grades moves and says what each mistake missed, as in _answers/review.py and mistakes.py.

import { slidFrom, targetOf } from "./grid.js";
import { anyOf, anyOfSquares, explain } from "./reasons.js";
import { actionOf, replay } from "./replay.js";
import { passed } from "./rules.js";
import { WON } from "./scores.js";
import { actionsOf, outcomeOf, pliesToEnd, scoredMoves, topBy } from "./table.js";

const FORK_PLIES = 3; // the fork, a block, and the other line

/** Returns the result of GET /review, for written moves whose cells count from `base`. */
export function reviewOf(rules, { start, moves, base }) {
  const end = rules.ending(replay(rules, start, moves, base)); // which refuses an illegal move
  let position = start;
  const graded = moves.map((move) => {
    const before = position;
    const { action } = actionOf(rules, before, move, base);
    position = rules.play(before, action);
    return gradedMove(rules, before, action);
  });
  if (!end) return { moves: graded, status: "playing", winner: null };
  return { moves: graded, status: end.winner ? "won" : "drawn", winner: end.winner };
}

/** Returns a legal move with its grade and an explanation. */
export function gradedMove(rules, position, action) {
  const scored = scoredMoves(rules, position);
  const bestMoves = topBy(scored, (move) => move.score);
  const best = bestMoves[0].score;
  const { score } = scored.find((move) => move.action === action);
  const isMistake = (each) => outcomeOf(each) !== outcomeOf(best);
  const better = describeMoves(rules.grid, actionsOf(bestMoves));
  let grade = score === best ? "best" : "safe";
  let { explanation } = explain(rules, position, action, score < 0);
  if (isMistake(score)) {
    grade = "mistake";
    explanation = `${describeMistake(rules, position, action, best, score)}; play ${better} instead.`;
  } else if (best < 0) {
    const longer = grade === "best" ? "" : `, though ${better} holds out longer`;
    explanation = `The game was already lost${longer}. ${explanation}`;
  } else if (grade === "safe") {
    explanation = `${explanation.slice(0, -1)}, but ${better} wins sooner.`;
  }
  return {
    player: position.turn,
    index: targetOf(rules.grid, action),
    grade,
    best_moves: actionsOf(bestMoves),
    explanation,
    outcome_before: outcomeOf(best),
    outcome_after: outcomeOf(score),
    chance: scored.some((move) => isMistake(move.score)),
    kind: grade === "mistake" ? kindOfMistake(rules, position, rules.play(position, action)) : null,
    ...rules.moveKeys(position, action),
  };
}

/** Returns the first kind that fits a mistake, given the positions before and after it. */
function kindOfMistake(rules, position, after) {
  if (rules.scoreOf(position) === WON - 1) return "missed_win";
  if (rules.scoreOf(after) === WON - 1) return "missed_block";
  if (winsByFork(rules, position)) return "missed_fork";
  return winsByFork(rules, after) ? "allowed_fork" : "other";
}

/** Returns whether the side to move has a move that makes two threats and wins in 3 plies. */
function winsByFork(rules, position) {
  if (!rules.lineWins || rules.scoreOf(position) !== WON - FORK_PLIES) return false;
  const best = topBy(scoredMoves(rules, position), (move) => move.score);
  return best.some(({ action }) => rules.threats(passed(rules.play(position, action))).size > 1);
}

/** Returns what a mistake did, given the scores of the best move and of the mistake. */
function describeMistake(rules, position, action, best, score) {
  // Only in misère can a mistake end the game with a winner.
  if (rules.ending(rules.play(position, action))?.winner) return "Makes a line and loses";
  const fault = describeFault(rules, position, action, best, score);
  return best > 0 && score < 0 ? `${fault}, and loses` : fault;
}

/** Returns what a mistake missed or allowed. */
function describeFault(rules, position, action, best, score) {
  const after = rules.play(position, action);
  const opponent = after.turn;
  if (!rules.lineWins) return best > 0 ? "Misses a forced win" : `Lets ${opponent} force a win`;
  const win = firstThreat(rules, position);
  if (win) return `Misses the win on the ${win.line.name}`;
  const threat = firstThreat(rules, after);
  if (threat) {
    const fault = threat.cell === rules.source(position, action) ? "Opens" : "Fails to block";
    return `${fault} ${opponent}'s ${threat.line.name}`;
  }
  // The opponent's win begins one ply after the mistake.
  const plies = best > 0 ? pliesToEnd(best) : pliesToEnd(score) - 1;
  const length = `${(plies + 1) / 2} moves`;
  // Where marks stay, every longer win ends in a fork. Where they move, having to move can lose.
  if (!rules.fillsBoard) {
    return best > 0 ? `Misses a win in ${length}` : `Lets ${opponent} force a win in ${length}`;
  }
  if (best > 0) {
    return plies === FORK_PLIES ? "Misses a fork that wins" : `Misses a fork and a win in ${length}`;
  }
  if (plies > FORK_PLIES) return `Lets ${opponent} force a fork and win in ${length}`;
  const forks = actionsOf(topBy(scoredMoves(rules, after), (move) => move.score));
  return `Lets ${opponent} fork at ${anyOfSquares(forks)}`;
}

/** Returns the lowest cell where the side to move could complete a line, and that line, or null. */
function firstThreat(rules, position) {
  const threats = rules.threats(position);
  const cell = Math.min(...threats.keys());
  return threats.size > 0 ? { cell, line: threats.get(cell) } : null;
}

/** Returns several moves of one position in words: "square 3 or 7", or "4-1 or 4-5". */
function describeMoves(grid, actions) {
  if (slidFrom(grid, actions[0]) === null) return anyOfSquares(actions);
  return anyOf(actions.map((action) => `${slidFrom(grid, action) + 1}-${targetOf(grid, action) + 1}`));
}
