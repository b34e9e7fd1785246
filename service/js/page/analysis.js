// The analysis panel: the lesson of the last move, and what the position on show is worth.

import { lengthOf, verdictOf } from "../element/words.js";
import { $, reveal, write } from "./panels.js";
import { startOf } from "./address.js";
import { lessonOf } from "./lesson.js";
import { choiceText } from "./phrases.js";

let lessonsBegun = 0; // only the latest is shown

export function showAnalysis(session) {
  const { board, settings, isLoading } = session;
  const isOver = !isLoading && !board.answer.turn;
  reveal("reveal", !settings.analysis, "analysis-title");
  write("reveal", isOver && !session.game.board ? "Review this game" : "Show");
  const [verdict = "", reason = ""] = outlookOf(session);
  write("verdict", verdict);
  write("reason", reason);
  showLesson(session);
}

function outlookOf({ settings, isLoading, isPaused, board, game }) {
  if (!settings.analysis && !isPaused) return ["", "Grades each move as you play, and shows what each square leads to."];
  if (isLoading) return [];
  const { turn, outcome, move, winner } = board.answer;
  if (!turn) return [winner ? `${winner} won.` : "A draw.", game.board ? "A review needs a game from the empty board." : ""];
  const fate = `${verdictOf(board.answer).toLowerCase()} ${lengthOf(board.answer)}`.trim();
  const choice = choiceText(move);
  const advice = outcome === "loss" ? `Nothing holds out longer than ${choice}.` : `Best is ${choice}.`;
  return [`${turn} to move ${fate} with perfect play.`, `${advice} ${move.explanation}`];
}

async function showLesson(session) {
  const { board, game, settings, isLoading } = session;
  const number = ++lessonsBegun;
  let lesson = null;
  if (settings.analysis && !isLoading && board.moves.length) {
    const start = { ...startOf(game), board: game.board || ".".repeat(board.answer.board.length) };
    const isReply = (player) => game.step === null && !session.isPerson(player);
    lesson = await lessonOf(start, board.moves, isReply).catch(unknownLesson);
  }
  if (number !== lessonsBegun) return;
  board.highlight = lesson?.cells ?? [];
  $("lesson").className = lesson?.grade ?? "";
  write("lesson-title", lesson?.title ?? "");
  write("lesson-text", lesson?.sentences.join(" ").trim() ?? "");
  const canTakeBack = lesson?.grade === "mistake" && session.isPerson(lesson.player) && session.canUndo;
  reveal("take-back", canTakeBack, "undo");
}

function unknownLesson(error) {
  return { grade: "unknown", title: "This move could not be graded.", sentences: [error.message], cells: [] };
}
