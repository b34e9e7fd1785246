// The review: the grade of each move of a game. A row leads to its move.

import { $, node, reveal, write } from "./panels.js";
import { moveText, reasonText } from "./phrases.js";
import { fetchReview } from "./routes.js";

let reviewed = ""; // the question that the list is for, as JSON

/** `isAsked` is true for a press of the button. A finished game needs none. */
export function showReview(session, { isAsked = false } = {}) {
  const { game, first, turn, board, played } = session.game;
  const question = { game, first: turn || first, ...played };
  const { total, shown } = session.progress;
  const isPossible = session.settings.analysis && total > 0 && !board;
  if (!isPossible || reviewed !== JSON.stringify(question)) {
    reviewed = "";
    reveal("review", false, "analysis-title");
    write("review-problem", "");
    write("review-now", "Review so far"); // a drawn game may never end
    reveal("review-now", isPossible, "analysis-title");
  }
  if (isPossible && (isAsked || (session.isOver && !reviewed))) loadReview(session, question);
  markRow(shown);
}

async function loadReview(session, question) {
  const key = (reviewed = JSON.stringify(question));
  const moves = await fetchReview(question);
  if (reviewed !== key) return; // the game has moved on
  write("review-problem", moves ? "" : "The review did not load. Check your connection.");
  if (!moves) return write("review-now", "Try the review again");
  $("review").replaceChildren(...moves.map((move, at) => rowFor(move, at + 1, () => session.stepTo(at + 1))));
  $("review").hidden = false;
  reveal("review-now", false, "review");
  const { shown, total } = session.progress;
  markRow(shown);
  // The last mistake is the one that decided the game.
  const decisive = $("review").children[moves.findLastIndex(({ grade }) => grade === "mistake")];
  if (decisive && shown === total) $("review").scrollTop = decisive.offsetTop;
}

function rowFor(move, number, onclick) {
  const word = move.outcome_before === "loss" ? "lost" : move.grade; // which would be praise
  const parts = [
    node("span", {}, `${number}.`),
    node("span", {}, moveText(move.player, move)),
    node("b", { className: word }, word),
    node("span", {}, reasonText(move)),
  ];
  return node("li", {}, node("button", { type: "button", onclick }, ...parts));
}

/** Marks the row of the move on show, and brings it into view if it was not marked. */
function markRow(shown) {
  const row = $("review").children[shown - 1];
  if (row?.firstChild.hasAttribute("aria-current")) return;
  $("review").querySelector("[aria-current]")?.removeAttribute("aria-current");
  row?.firstChild.setAttribute("aria-current", "step");
  // scrollIntoView would scroll the page too, and take the board off a phone's screen.
  const [list, top, height] = [$("review"), row?.offsetTop ?? 0, row?.offsetHeight ?? 0];
  list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + height - list.clientHeight));
}
