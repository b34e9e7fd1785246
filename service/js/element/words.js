// What the element says: its status, and each cell's name for a screen reader. `say` gives each text.

import { fadingCell } from "./choices.js";
import { completedLines } from "./lines.js";
import { isSlide } from "./record.js";

const OCCURRENCES_WORTH_A_WORD = 3;

/** It counts the mover's own moves, this one included. A draw is given no length. */
export const prospectOf = ({ outcome, plies }) => ({ outcome, count: outcome === "draw" ? null : Math.ceil(plies / 2) });

/** A cell's name, and the two lines of its hint. */
export function cellWords(say, { index, row, col, mark, hint, is }) {
  const outlook = hint && prospectOf(hint);
  const label = [
    say("square", { square: index + 1, row: row + 1, column: col + 1, mark }),
    is.line && say("inLine"),
    is.highlight && say("highlighted"),
    is.fading && say("fading"),
    is.movable && say("movable"),
    is.target && say("target"),
    hint && say("outlook", outlook),
    is.best && say("best"),
  ].filter(Boolean).join(", ");
  return { label, verdict: hint ? say(hint.outcome) : "", length: outlook?.count ? say("inMoves", outlook) : "" };
}

export function statusText(say, record, situation) {
  const { error, chosen, refusal, isWaiting } = situation;
  if (error) return say("error", { code: error.code, message: error.message });
  if (isWaiting) return say("waiting");
  if (!record.answer) return say("loading");
  const refused = refusal && say(refusal.reason, { player: record.answer.turn, square: refusal.index + 1 });
  const sentences = chosen === null
    ? [refused ?? pastText(say, record), ...turnTexts(say, record, situation), ...repetitionTexts(say, record, situation)]
    : [refused, ...chosenTexts(say, record.answer, situation)];
  return sentences.filter(Boolean).join(" ");
}

function chosenTexts(say, { moves }, { chosen, usesKeys }) {
  const squares = moves.filter(({ source }) => source === chosen).map(({ index }) => index + 1);
  return [say("chosen", { from: chosen + 1, squares: squares.sort() }), say(usesKeys ? "cancelByKey" : "cancel")];
}

function pastText(say, { answer, answers, moves, takenBack }) {
  if (takenBack) return say("tookBack", { player: answer.turn, square: takenBack.index + 1 });
  if (!moves.length) return answer.game.endsWith("misere") ? say("lineLoses") : "";
  const [move, player] = [moves.at(-1), answers.at(-2).turn];
  const { index, source = null } = move;
  if (source === null) return say("played", { player, square: index + 1 });
  return say(isSlide(move) ? "slid" : "playedAndVanished", { player, square: index + 1, from: source + 1 });
}

function turnTexts(say, { answer, isWonByYou }, { human, isThinking, isOpen, isDisabled }) {
  const { turn, winner, moves } = answer;
  if (winner) return [say(isWonByYou ? "youWin" : "won", { player: winner }), endingText(say, answer)];
  if (!turn) return [say("drawn")];
  if (isThinking) return [say("thinking", { player: turn })];
  const whose = say(turn === human && !isDisabled ? "yourTurn" : "toMove", { player: turn });
  const fading = fadingCell(answer);
  if (fading !== null) return [whose, say("vanishesNext", { player: turn, square: fading + 1 })];
  return [whose, isOpen && moves.some(isSlide) && say("chooseMark")];
}

/** How the game was won. */
function endingText(say, answer) {
  const { board, winner, line } = answer;
  const player = board[line[0]];
  return say(player === winner ? "winningLines" : "losingLines", { player, lines: completedLines(answer) });
}

function repetitionTexts(say, { occurrences }, { isDisabled }) {
  if (occurrences < OCCURRENCES_WORTH_A_WORD) return [];
  return [say("repeated", { count: occurrences }), !isDisabled && say("playOn")];
}
