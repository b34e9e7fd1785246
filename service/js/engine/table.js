// What follows from the scores: each move's score and traps, and the move to play.

import { LOSS_IN_2, WON, backUp } from "./scores.js";

/** The move that the service's table stores: of the best, the most liked, with the most traps. */
export function tableMove(rules, position) {
  const best = topBy(scoredMoves(rules, position), (move) => move.score);
  if (best.length === 1) return best[0].action;
  const liked = topBy(best, rules.liking(position));
  return topBy(liked, (move) => trapsOf(rules, position, move.action))[0].action;
}

/** Every legal move as { action, score }. The score is the mover's; higher is better. */
export function scoredMoves(rules, position) {
  return rules.moves(position).map((action) => {
    return { action, score: backUp(rules.scoreOf(rules.play(position, action))) };
  });
}

/** How many replies to a move worsen the rival's outcome without losing within 2 plies. */
export function trapsOf(rules, position, action) {
  const after = rules.play(position, action);
  if (rules.ending(after)) return 0;
  const outcome = Math.sign(rules.scoreOf(after));
  return scoredMoves(rules, after).filter(({ score }) => LOSS_IN_2 < score && Math.sign(score) < outcome).length;
}

/** The plies until a score that is not a draw is won or lost. */
export const pliesToEnd = (score) => WON - Math.abs(score);

export function outcomeOf(score) {
  if (score === 0) return "draw";
  return score > 0 ? "win" : "loss";
}

/** The moves that tie for the highest measure, in their order. */
export function topBy(moves, measure) {
  if (moves.length === 1) return moves;
  const measures = moves.map(measure);
  const most = Math.max(...measures);
  return moves.filter((move, nth) => measures[nth] === most);
}

export const actionsOf = (moves) => moves.map((move) => move.action);
