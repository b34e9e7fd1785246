// What the element says: its status, and each cell's name for a screen reader.

import { fadingCell } from "./choices.js";
import { isSlide } from "./record.js";

const OCCURRENCES_WORTH_A_WORD = 3;

/** A draw without end has no length. */
export const lengthOf = ({ plies }) => (plies ? `${plies} ${plies === 1 ? "ply" : "plies"}` : "");

export function cellLabel({ index, row, col, mark, hint, is }) {
  const outlook = hint && [hint.outcome, lengthOf(hint)].filter(Boolean).join(" in ");
  return [
    `Square ${index + 1}, row ${row + 1}, column ${col + 1}: ${mark ?? "empty"}`,
    is.line && "in the line",
    is.fading && "goes next",
    is.movable && "can move",
    is.target && "move here",
    outlook,
    is.best && "best",
  ].filter(Boolean).join(", ");
}

export function statusText(record, situation) {
  if (!record.answer) return "Loading…";
  if (situation.chosen !== null) return chosenText(record.answer, situation.chosen);
  return [pastText(record), turnText(record.answer, situation), repetitionText(record)].filter(Boolean).join(" ");
}

function chosenText({ moves }, chosen) {
  const squares = moves.filter(({ source }) => source === chosen).map(({ index }) => index + 1);
  const list = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(squares.sort().map(String));
  return `Move square ${chosen + 1} to ${list}. To cancel, choose it again or press Escape.`;
}

function pastText({ answer, answers, moves }) {
  if (!moves.length) return answer.game.endsWith("misere") ? "Making a line loses." : "";
  const [move, player] = [moves.at(-1), answers.at(-2).turn];
  const { index, source = null } = move;
  if (isSlide(move)) return `${player} moved from square ${source + 1} to ${index + 1}.`;
  return `${player} played square ${index + 1}${source === null ? "" : `, and left square ${source + 1}`}.`;
}

function turnText(answer, { human, isThinking, isOpen }) {
  const { turn, winner, moves } = answer;
  if (winner) return winner === human ? `You win as ${winner}!` : `${winner} wins.`;
  if (!turn) return "It is a draw.";
  if (isThinking) return `${turn} is thinking…`;
  const whose = turn === human ? `Your turn, as ${turn}.` : `${turn} to move.`;
  const fading = fadingCell(answer);
  if (fading !== null) return `${whose} The ${turn} on square ${fading + 1} goes next.`;
  return isOpen && moves.some(isSlide) ? `${whose} Choose a mark to move.` : whose;
}

function repetitionText({ occurrences }) {
  if (occurrences < OCCURRENCES_WORTH_A_WORD) return "";
  return `This position has come up ${occurrences} times. Play on, or call it a draw.`;
}
