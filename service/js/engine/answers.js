// The answer to a question, with the keys of GET /move.

import { canonical, targetOf } from "./grid.js";
import { choose } from "./levels.js";
import { explain } from "./reasons.js";
import { boardText } from "./rules.js";
import { actionsOf, outcomeOf, pliesToEnd, scoredMoves, tableMove, topBy, trapsOf } from "./table.js";

// Keys are added by assignment here, because spreading an object took most of an answer's time.

export function answerTo(rules, question) {
  const { position } = question;
  const { board, turn, status, winner, line } = stateOf(rules, position);
  const answer = {
    game: rules.name,
    board,
    canonical: canonical(rules.grid, board),
    turn,
    status,
    winner,
    line,
    outcome: null,
    plies: 0,
    move: null,
    after: null,
    best_moves: [],
    safe_moves: [],
    moves: [],
    continuation: [],
  };
  if (position.order) answer.order = position.order;
  if (status !== "playing") return answer;

  const scored = scoredMoves(rules, position);
  answer.continuation = continuationFrom(rules, position);
  const ranked = bestFirst(scored, answer.continuation[0]);
  answer.moves = ranked.map((move) => valueOf(rules, position, move));
  answer.outcome = answer.moves[0].outcome;
  answer.plies = answer.moves[0].plies;
  answer.best_moves = actionsOf(topBy(scored, (move) => move.score));
  answer.safe_moves = actionsOf(topBy(scored, (move) => Math.sign(move.score)));

  const action = choose(rules, question);
  const after = rules.play(position, action);
  answer.move = described(rules, position, action, answer.moves[actionsOf(ranked).indexOf(action)]);
  answer.after = stateOf(rules, after);
  if (after.order) answer.after.order = after.order;
  return answer;
}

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
  const value = { index: targetOf(rules.grid, action), outcome, plies, traps: trapsOf(rules, position, action) };
  return Object.assign(value, rules.moveKeys(position, action));
}

function described(rules, position, action, { index, outcome, plies, traps }) {
  const { reason, explanation } = explain(rules, position, action, outcome === "loss");
  const [row, col] = [Math.floor(index / rules.grid.cols), index % rules.grid.cols];
  const description = { index, square: index + 1, row, col, outcome, plies, traps, reason, explanation };
  return Object.assign(description, rules.moveKeys(position, action));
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
