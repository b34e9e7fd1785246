// The solved game. A position's turns and mirror images have the same entry, so only the lowest of
// their slots holds it. Few entries differ, so `palette` lists each once, and `slots` has one
// character a slot: its code, less `firstCharacter`, is a place in the palette.
//
// An entry is [score, traps]:
//   score  for the side to move: WON less the plies for a win, minus that for a loss, 0 for a draw
//   traps  the mover's moves that worsen the outcome without losing within 2 plies

import { SYMMETRIES, indexes, setOf, tabulated } from "./grid.js";

const WON = 31;

/** For each symmetry, a function from a position to its image. */
const IMAGES = SYMMETRIES.map((places) => {
  const moved = (list) => list.map((index) => places[index]);
  const movedSet = tabulated((cells) => setOf(moved(indexes(cells))));
  return ({ mover, last, order }) => ({
    mover: movedSet(mover),
    last: movedSet(last),
    order: order && moved(order),
  });
});

function lookUp(rules, position) {
  const slots = IMAGES.map((imageOf) => rules.slot(imageOf(position)));
  const { table } = rules;
  return table.palette[table.slots.charCodeAt(Math.min(...slots)) - table.firstCharacter];
}

/** The move that the service's table stores: of the best, the most liked, with the most traps. */
export function tableMove(rules, position) {
  const best = topBy(scoredMoves(rules, position), (move) => move.score);
  const liked = topBy(best, (move) => rules.liking(position, move.action));
  return topBy(liked, (move) => move.traps)[0].action;
}

/** Every legal move as { action, score, traps }. The score is the mover's; higher is better. */
export function scoredMoves(rules, position) {
  return rules.moves(position).map((action) => {
    const [reply, traps] = lookUp(rules, rules.play(position, action));
    // The rival's win is our loss, and the end is one ply further off.
    return { action, score: Math.sign(reply) - reply, traps };
  });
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
