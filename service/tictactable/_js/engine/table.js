// The solved game. Few entries differ, so DATA.palette lists each once, and DATA.slots has one
// character a slot: its code, less DATA.firstCharacter, is a place in the palette.
//
// An entry has 16 bits:  ssssss mmmmm ttttt
//   score  for the side to move, plus SCORE_BIAS: WON less the plies for a win, minus that
//          for a loss, and 0 for a draw
//   move   the code of the table's move, or NO_MOVE
//   traps  the mover's moves that worsen the outcome without losing within 2 plies

import { DATA } from "./data.js";

const WON = 31;
const SCORE_BIAS = 32;
const NO_MOVE = 31;
const FIELD_BITS = 5;
const FIELD_MASK = 0b11111;

function lookUp(rules, position) {
  const character = DATA.slots.charCodeAt(rules.slot(position));
  const entry = DATA.palette[character - DATA.firstCharacter];
  return {
    score: (entry >> (2 * FIELD_BITS)) - SCORE_BIAS,
    code: (entry >> FIELD_BITS) & FIELD_MASK,
    traps: entry & FIELD_MASK,
  };
}

/** The table's own move, or null on a finished board. */
export function tableMove(rules, position) {
  const { code } = lookUp(rules, position);
  return code === NO_MOVE ? null : rules.storedMove(position, code);
}

/** Every legal move as { action, score, traps }. The score is the mover's; higher is better. */
export function scoredMoves(rules, position) {
  return rules.moves(position).map((action) => {
    const reply = lookUp(rules, rules.play(position, action));
    // The rival's win is our loss, and the end is one ply further off.
    const score = Math.sign(reply.score) - reply.score;
    return { action, score, traps: reply.traps };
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
  const most = Math.max(...moves.map(measure));
  return moves.filter((move) => measure(move) === most);
}

export const actionsOf = (moves) => moves.map((move) => move.action);
