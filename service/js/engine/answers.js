// The answer to a question, with the keys of GET /move.

import { canonical, targetOf } from "./grid.js";
import { choose } from "./levels.js";
import { explain } from "./reasons.js";
import { boardText } from "./rules.js";
import { actionsOf, outcomeOf, pliesToEnd, scoredMoves, tableMove, topBy, trapsOf } from "./table.js";

export function answerTo(rules, question) {
  const { position } = question;
  const { board, ...state } = stateOf(rules, position);
  const about = { game: rules.name, board, canonical: canonical(rules.grid, board), ...state };
  if (rules.ending(position)) {
    return {
      ...about,
      outcome: null,
      plies: 0,
      move: null,
      after: null,
      best_moves: [],
      safe_moves: [],
      moves: [],
      continuation: [],
      ...orderOf(position),
    };
  }

  const scored = scoredMoves(rules, position);
  const continuation = continuationFrom(rules, position);
  const moves = bestFirst(scored, continuation[0]).map((move) => ({
    ...valueOf(rules, position, move),
    ...rules.moveKeys(position, move.action),
  }));
  const action = choose(rules, question);
  const after = rules.play(position, action);
  const chosen = scored.find((move) => move.action === action);
  return {
    ...about,
    outcome: moves[0].outcome,
    plies: moves[0].plies,
    move: described(rules, position, chosen),
    after: { ...stateOf(rules, after), ...orderOf(after) },
    best_moves: actionsOf(topBy(scored, (move) => move.score)),
    safe_moves: actionsOf(topBy(scored, (move) => Math.sign(move.score))),
    moves,
    continuation,
    ...orderOf(position),
  };
}

const orderOf = ({ order }) => order && { order };

function stateOf(rules, position) {
  const board = boardText(rules.grid, position);
  const end = rules.ending(position);
  if (!end) return { board, turn: position.turn, status: "playing", winner: null, line: [] };
  const { winner, line } = end;
  return { board, turn: null, status: winner ? "won" : "drawn", winner, line };
}

/** The table's own move, then the others from best to worst. */
function bestFirst(scored, stored) {
  const first = scored.find((move) => move.action === stored);
  const others = scored.filter((move) => move !== first);
  return [first, ...others.sort((a, b) => b.score - a.score)];
}

function valueOf(rules, position, { action, score }) {
  const outcome = outcomeOf(score);
  const plies = outcome === "draw" ? rules.drawPlies(position) : pliesToEnd(score);
  return { index: targetOf(rules.grid, action), outcome, plies, traps: trapsOf(rules, position, action) };
}

function described(rules, position, move) {
  const { index, ...value } = valueOf(rules, position, move);
  return {
    index,
    square: index + 1,
    row: Math.floor(index / rules.grid.cols),
    col: index % rules.grid.cols,
    ...value,
    ...explain(rules, position, move.action, value.outcome === "loss"),
    ...rules.moveKeys(position, move.action),
  };
}

/** The table's moves for both sides, until the game ends or a position comes back. */
function continuationFrom(rules, start) {
  const actions = [];
  const seen = new Set();
  const keyOf = ({ turn, mover, last, order }) => `${turn} ${mover} ${last} ${order}`;
  let position = start;
  while (!rules.ending(position) && !seen.has(keyOf(position))) {
    seen.add(keyOf(position));
    const action = tableMove(rules, position);
    actions.push(action);
    position = rules.play(position, action);
  }
  return actions;
}
