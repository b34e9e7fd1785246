// Beginning the next game, and what it takes along from the one before.

import { openOracle } from "../element/oracle.js";
import { OTHER } from "../engine/turns.js";
import { readPosition } from "./pasted.js";
import { contestOf, scoreOf } from "./score.js";

/** Begins a game that `first` starts. By link, the match goes on, and the person starts. */
export function playAgain(session, first) {
  const match = matchToContinue(session);
  session.begin(match ? { ...match, first: match.sender } : { first });
}

/** Begins a game that `first` starts. A board that was set up keeps its marks, and its turn unless `first` can have it. */
export async function changeStarter(session, first) {
  const { game, board, turn, order, score } = session.game;
  if (!board) {
    const match = score ? matchToContinue(session) : null;
    return session.begin({ ...match, first });
  }
  const read = await openOracle({ game }).then((oracle) => readPosition(oracle, { board, order, turn: first }, first)).catch(() => null);
  session.begin({ board, turn, order, ...read?.game, first, step: 0 }, { isSetUp: true });
}

/** Returns the `score` of a match by link and the person's mark as its `sender`, or else null. */
function matchToContinue(session) {
  const contest = contestOf(session);
  const { game, movers, settings } = session;
  if (settings.human !== "link" || contest?.against !== "link") return null;
  // Whoever has made no move in this browser is taken to be the one to whom the last move was sent.
  const receiver = movers.length > 0 ? OTHER[movers.at(-1).player] : game.sender || game.first;
  const sender = movers.findLast(({ by }) => by === "link")?.player ?? receiver;
  return { sender, score: scoreOf(session, contest).join("-") };
}
