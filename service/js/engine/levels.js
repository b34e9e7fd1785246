// Who chooses the move. Each level is a rule for which moves it may play, read from the table.

import { DATA } from "./data.js";
import { passed } from "./rules.js";
import { actionsOf, pliesToEnd, scoredMoves, tableMove, topBy, trapsOf } from "./table.js";

/** How many plies ahead a level sees a win or a loss. Anything further off looks like a draw. */
const SIGHT = { perfect: Infinity, ruthless: Infinity, hard: 4, medium: 2, easy: 1, random: 0 };
const WORD = 2 ** 32;
// Of 3x3, the only board that danbot plays.
const CENTRE = 4;
const CORNERS = [0, 2, 6, 8];

/** The level's action in a position in play. */
export function choose(rules, { position, level, seed }) {
  if (level === "perfect" && seed === null) return tableMove(rules, position);
  const words = [seed % WORD, Math.floor(seed / WORD), position.mover, position.last];
  const draw = seed === null ? Math.floor(Math.random() * WORD) : hash(words);
  const actions = candidates(rules, position, typeof level === "number" ? onDial(level, draw) : level);
  return actions[draw % actions.length];
}

/** Of the named levels on either side of a number, the one that makes this move. */
function onDial(number, draw) {
  const above = DATA.dial.findIndex(([place], nth) => nth > 0 && number <= place);
  const [[low, weaker], [high, stronger]] = DATA.dial.slice(above - 1);
  return hash([draw]) % (high - low) < number - low ? stronger : weaker;
}

/** The actions that the level picks from with equal chance, ascending. */
function candidates(rules, position, level) {
  if (level === "danbot") return danbotCandidates(rules, position);
  const seenScore = ({ score }) => (pliesToEnd(score) <= SIGHT[level] ? score : 0);
  const best = topBy(scoredMoves(rules, position), seenScore);
  if (level !== "ruthless") return actionsOf(best);
  const trickiest = topBy(best, (move) => trapsOf(rules, position, move.action));
  const [favourite] = topBy(trickiest, rules.liking(position));
  return [favourite.action];
}

/** Win, or else block, or else take the centre, or else a corner, or else anything. */
function danbotCandidates(rules, position) {
  const actions = rules.moves(position);
  const wins = [...rules.threats(position).keys()];
  const blocks = [...rules.threats(passed(position)).keys()];
  for (const cells of [wins, blocks, [CENTRE], CORNERS]) {
    const wanted = actions.filter((action) => cells.includes(action));
    if (wanted.length > 0) return wanted;
  }
  return actions;
}

/** Mixes 32-bit words as the service does. Seeded moves never change, so neither may this. */
function hash(words) {
  let state = 0;
  for (const word of words) {
    state = (state + word + 0x9e3779b9) >>> 0;
    state = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35);
    state = (state ^ (state >>> 16)) >>> 0;
  }
  return state;
}
