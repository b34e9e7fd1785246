// The analysis panel: the lesson of the last move, and what the position on show is worth.

import { ENGLISH } from "../element/messages.js";
import { prospectOf } from "../element/words.js";
import { $, reveal, write } from "./panels.js";
import { startOf } from "./address.js";
import { lessonOf } from "./lesson.js";
import { choiceText, reasonText } from "./phrases.js";

let lessonsBegun = 0; // only the latest is shown

export function showAnalysis(session) {
  const { settings, isOver } = session;
  reveal("reveal", !settings.analysis, "analysis-title");
  write("reveal", isOver && !session.game.board ? "Review this game" : "Show");
  const [verdict = "", reason = ""] = outlookOf(session);
  write("verdict", verdict);
  write("reason", reason);
  showLesson(session);
}

function outlookOf({ showsOutcomes, isLoading, board, game }) {
  if (!showsOutcomes) return ["", "Grades each move as you play, and shows what each square leads to."];
  if (isLoading) return [];
  const { turn, outcome, move, winner } = board.answer;
  if (!turn) return [winner ? `${winner} won.` : "A draw.", game.board ? "A review needs a game from the empty board." : ""];
  const fate = ENGLISH.outlook(prospectOf(board.answer));
  const choice = choiceText(move);
  const advice = outcome === "loss" ? `Nothing holds out longer than ${choice}.` : `Best is ${choice}.`;
  return [`${turn} to move ${fate} with perfect play.`, `${advice} ${reasonText(move)}`.trim()];
}

async function showLesson(session) {
  const { board, game, settings, isLoading } = session;
  const number = ++lessonsBegun;
  const movesSinceOwn = session.lastOwnMove < 0 ? Infinity : board.moves.length - 1 - session.lastOwnMove;
  const endsInReply = game.step === null && movesSinceOwn === 1;
  let lesson = null;
  if (settings.analysis && !isLoading && board.moves.length) {
    const start = { ...startOf(game), board: game.board || ".".repeat(board.answer.board.length) };
    lesson = await lessonOf(start, board.moves, endsInReply).catch(unknownLesson);
  }
  if (number !== lessonsBegun) return;
  board.highlight = lesson?.cells ?? [];
  $("lesson").className = lesson?.grade ?? "";
  write("lesson-title", lesson?.title ?? "");
  $("grade").className = lesson?.grade ?? "";
  write("grade", session.isOver ? "" : lesson?.title ?? "");
  write("lesson-text", lesson?.sentences.join(" ").trim() ?? "");
  write("why", lesson?.grade === "mistake" ? lesson.reason : "");
  const canTakeBack = lesson?.grade === "mistake" && (movesSinceOwn === 0 || endsInReply) && session.canUndo;
  reveal("take-back", canTakeBack, "undo");
}

function unknownLesson() {
  return { grade: "unknown", title: "This move could not be graded.", sentences: ["Check your connection."], cells: [] };
}
