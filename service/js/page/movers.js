// Who made each move of a game. A mover is { player, by, level }, where `by` is one of:
//
//   "you"       the person, against the computer
//   "computer"  which alone has a `level`
//   "screen"    either of two people at this screen
//   "link"      the person, in a game by link
//   "given"     nobody here: the move came in a link, was pasted, or opened a rematch for the friend

import { countShared } from "../element/record.js";
import { OTHER } from "../engine/turns.js";
import { keep, recall } from "./storage.js";

const MOST_SENT_GAMES = 100;

/** Returns a mover for each move on the board. Those that `known` lacks are given. */
export function completed(known, { moves, answer: { board } }) {
  const lastPlayer = board[moves.at(-1) % board.length]; // a slide's action has its cell as the remainder
  const playerAt = (place) => ((moves.length - place) % 2 === 1 ? lastPlayer : OTHER[lastPlayer]);
  return moves.map((_, place) => known[place] ?? { player: playerAt(place), by: "given" });
}

/** Returns the mark whose moves `own` made, if `rival` made all the others. Otherwise it is null. */
export function markOf(movers, own, rival) {
  const isMark = (mark) => movers.every(({ player, by }) => by === (player === mark ? own : rival));
  return ["X", "O"].find(isMark) ?? null;
}

/** Notes a game by link as it is sent, since its answer opens in a tab with no history. */
export function rememberSent(match, moves, movers) {
  const others = recall("sent", []).filter((game) => game.match !== match);
  keep("sent", [...others, { match, moves, movers }].slice(-MOST_SENT_GAMES));
}

export const wasSentFromHere = (match) => recall("sent", []).some((game) => game.match === match);

/** Returns the movers of a game by link, as far as its moves are those that this browser sent. */
export function recallSent(match, moves) {
  const sent = recall("sent", []).find((game) => game.match === match);
  return sent ? sent.movers.slice(0, countShared(sent.moves, moves)) : [];
}
