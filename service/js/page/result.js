// The banner beside the board: the score, and at the end of a game its result and the rematch.

import { OTHER } from "../engine/turns.js";
import { $, node, onPress, reveal, write } from "./panels.js";
import { contestOf, countResult, isOverruled, resetScore, scoreOf } from "./score.js";

export function connectResult(session) {
  session.board.addEventListener("gameover", () => countResult(session));
  onPress("new", () => playAgain(session, session.game.first));
  onPress("rematch", () => playAgain(session, OTHER[session.game.first]));
  onPress("reset-score", () => {
    resetScore(session, contestOf(session));
    showResult(session);
  });
}

export function showResult(session) {
  const contest = contestOf(session);
  const score = contest && !isOverruled(session, contest) ? scoreOf(session, contest) : null;
  const [tone, title] = session.isOver ? resultOf(session.board.answer.winner, contest) : ["", ""];
  $("result").className = tone;
  write("result-title", title);
  $("score").replaceChildren(...(score ? sidesOf(contest).map((side, place) => tally(side, score[place])) : []));
  $("unscored").hidden = Boolean(score) || session.isLoading;
  reveal("rematch", session.isOver, "play");
  reveal("reset-score", Boolean(score?.some(Boolean)) && contest.against !== "link", "set-up");
}

/** Returns the banner's class and its words. */
function resultOf(winner, contest) {
  if (!winner) return ["over", "It is a draw"];
  if (winner === contest?.you) return ["over won", "You win!"];
  if (!contest?.you) return ["over", `${winner} wins`];
  return ["over lost", contest.against === "computer" ? "The computer wins" : `${winner} wins`];
}

function sidesOf({ against, you }) {
  if (against === "computer") return ["You", "Draws", "Computer"];
  return ["X", "Draws", "O"].map((side) => (side === you ? `You (${side})` : side));
}

const tally = (side, count) => node("span", {}, `${side} `, node("b", {}, String(count)), " ");

/** Begins the next game. By link it takes the score along, and the person starts, with the same mark. */
function playAgain(session, first) {
  const contest = contestOf(session);
  const { game, movers, settings } = session;
  if (settings.human !== "link" || contest?.against !== "link") return session.begin({ first });
  // Whoever has made no move in this browser is taken to be the one to whom the last move was sent.
  const receiver = movers.length > 0 ? OTHER[movers.at(-1).player] : game.first;
  const mark = movers.findLast(({ by }) => by === "link")?.player ?? receiver;
  session.begin({ first: mark, score: scoreOf(session, contest).join("-") });
}
