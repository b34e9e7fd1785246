// The banner beside the board: the score, and at the end of a game its result and the rematch.

import { OTHER } from "../engine/turns.js";
import { playAgain } from "./next-game.js";
import { $, node, onPress, reveal, write } from "./panels.js";
import { canUndoReset, contestOf, countResult, isOverruled, resetScore, scoreOf, undoReset } from "./score.js";

export function connectResult(session) {
  session.board.addEventListener("gameover", () => countResult(session));
  onPress("new", () => playAgain(session, session.game.first));
  onPress("rematch", () => playAgain(session, OTHER[session.game.first]));
  onPress("reset-score", () => {
    resetScore(session, contestOf(session));
    showResult(session);
  });
  onPress("undo-reset", () => {
    undoReset(session, contestOf(session));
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
  reveal("rematch", session.isOver);
  showReset(session, contest, score);
}

/** Offers to reset a score that the browser keeps, or to undo that until the next game is counted. */
function showReset(session, contest, score) {
  const isKept = Boolean(score) && contest.against !== "link";
  const canReset = isKept && score.some(Boolean);
  const canUndo = isKept && !canReset && canUndoReset(session, contest);
  if (canUndo) $("undo-reset").hidden = false; // so that it can take the focus
  reveal("reset-score", canReset, canUndo ? "undo-reset" : "set-up");
  reveal("undo-reset", canUndo, canReset ? "reset-score" : "set-up");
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
