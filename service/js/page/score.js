// The running score. Only a game that was played here from its first move counts. The browser keeps
// the results against the computer and at this screen, and a game by link carries its own score.
//
// A score is three counts: the wins of the first side, the draws, and the wins of the second. The
// first side is the person against the computer, and otherwise X.

import { markOf } from "./movers.js";
import { keep, recall } from "./storage.js";

const MOST_RESULTS = 2000;

/**
 * Returns what the game counts towards, or null if it does not count. `against` is "computer",
 * "screen" or "link", and `you` is the person's mark, or null if they are no one side.
 */
export function contestOf(session) {
  const { game, movers, ending, isLoading } = session;
  if (game.board || isLoading) return null;
  const chosen = chosenContest(session);
  if (movers.length === 0) return chosen;
  const played = playedContest(session);
  if (ending) return played;
  // While another kind of opponent is chosen, the next move would stop the game from counting.
  return played?.against === chosen.against ? played : null;
}

/** Returns the contest that the settings name. */
function chosenContest({ game, settings: { human }, hasComputer }) {
  if (hasComputer) return { against: "computer", you: human };
  return human === "link" ? { against: "link", you: game.sender || null } : { against: "screen", you: null };
}

/** Returns the contest that the moves so far were made in, or null. */
function playedContest({ game, movers }) {
  const hasMovedByLink = movers.some(({ by }) => by === "link");
  if (game.score) return { against: "link", you: hasMovedByLink ? markOf(movers, "link", "given") : null };
  if (movers.every(({ by }) => by === "screen")) return { against: "screen", you: null };
  const you = markOf(movers, "you", "computer");
  return you && { against: "computer", you };
}

/** Returns the score of a contest, with the game on show if that has ended. */
export function scoreOf(session, contest) {
  if (contest.against === "link") {
    const earlier = (session.game.score || "0-0-0").split("-").map(Number);
    return earlier.map((count, place) => count + (session.ending && place === placeOf(session, contest) ? 1 : 0));
  }
  const results = resultsIn("results", nameOf(session, contest));
  return [0, 1, 2].map((place) => results.filter((each) => each.place === place).length);
}

/** Counts a game that a move has just ended. One that was taken back in part and finished again counts once. */
export function countResult(session) {
  const contest = contestOf(session);
  if (!contest || contest.against === "link") return;
  const result = { id: session.id, contest: nameOf(session, contest), place: placeOf(session, contest) };
  const others = recall("results", []).filter(({ id }) => id !== result.id);
  keep("results", [...others, result].slice(-MOST_RESULTS));
}

/** Returns whether the game has since been taken back and finished with another result. */
export function isOverruled(session, contest) {
  if (!session.ending) return false;
  const counted = recall("results", []).find(({ id }) => id === session.id);
  return Boolean(counted) && counted.place !== placeOf(session, contest);
}

/** Puts the results of a contest aside, in place of any that an earlier reset put there. */
export function resetScore(session, contest) {
  const name = nameOf(session, contest);
  replaceResults("reset", name, resultsIn("results", name));
  replaceResults("results", name, []);
}

export const canUndoReset = (session, contest) => resultsIn("reset", nameOf(session, contest)).length > 0;

export function undoReset(session, contest) {
  const name = nameOf(session, contest);
  // Another tab may have counted a game meanwhile.
  replaceResults("results", name, [...resultsIn("reset", name), ...resultsIn("results", name)]);
  replaceResults("reset", name, []);
}

/** `list` is "results", or "reset" for those that were put aside. */
const resultsIn = (list, name) => recall(list, []).filter((each) => each.contest === name);

function replaceResults(list, name, results) {
  const others = recall(list, []).filter((each) => each.contest !== name);
  keep(list, [...others, ...results].slice(-MOST_RESULTS));
}

const nameOf = ({ game }, { against }) => `${game.game} ${against}`;

/** Returns which of a score's three counts a finished game adds to. */
function placeOf({ ending: { winner } }, { against, you }) {
  if (!winner) return 1;
  return winner === (against === "computer" ? you : "X") ? 0 : 2;
}
