// What the element says: its status, and each cell's name for a screen reader.

import { fadingCell } from "./choices.js";
import { isSlide } from "./record.js";

const OCCURRENCES_WORTH_A_WORD = 3;

export const verdictOf = ({ outcome }) => ({ win: "Wins", draw: "Draws", loss: "Loses" })[outcome];

/** It counts the mover's own moves, this one included. A draw is given no length. */
export function lengthOf({ outcome, plies }) {
  const count = Math.ceil(plies / 2);
  return outcome === "draw" ? "" : `in ${count} ${count === 1 ? "move" : "moves"}`;
}

export function cellLabel({ index, row, col, mark, hint, is }) {
  const outlook = hint && `${verdictOf(hint).toLowerCase()} ${lengthOf(hint)}`.trim();
  return [
    `Square ${index + 1}, row ${row + 1}, column ${col + 1}: ${mark ?? "empty"}`,
    is.line && "in the line",
    is.highlight && "highlighted",
    is.fading && "goes next",
    is.movable && "can move",
    is.target && "move here",
    outlook,
    is.best && "best",
  ].filter(Boolean).join(", ");
}

export function statusText(record, situation) {
  if (situation.isWaiting) return "Waiting for the service…";
  if (!record.answer) return "Loading…";
  if (situation.blocked !== null) return blockedText(record.answer, situation.blocked);
  if (situation.chosen !== null) return chosenText(record.answer, situation.chosen);
  return [pastText(record), turnText(record.answer, situation), repetitionText(record, situation)].filter(Boolean).join(" ");
}

function blockedText({ turn }, blocked) {
  return `The ${turn} on square ${blocked + 1} is blocked: no line leads from it to an empty square. Choose another mark.`;
}

function chosenText({ moves }, chosen) {
  const squares = moves.filter(({ source }) => source === chosen).map(({ index }) => index + 1);
  const list = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(squares.sort().map(String));
  return `Move square ${chosen + 1} to ${list}. To cancel, choose it again or press Escape.`;
}

function pastText({ answer, answers, moves, takenBack }) {
  if (takenBack) return `Took back ${answer.turn}'s move to square ${takenBack.index + 1}.`;
  if (!moves.length) return answer.game.endsWith("misere") ? "Making a line loses." : "";
  const [move, player] = [moves.at(-1), answers.at(-2).turn];
  const { index, source = null } = move;
  if (isSlide(move)) return `${player} moved from square ${source + 1} to ${index + 1}.`;
  return `${player} played square ${index + 1}${source === null ? "" : `, and left square ${source + 1}`}.`;
}

function turnText(answer, { human, isThinking, isOpen, isDisabled }) {
  const { turn, winner, moves } = answer;
  if (winner) return `${winner === human ? `You win as ${winner}!` : `${winner} wins.`} ${endingText(answer)}`;
  if (!turn) return "It is a draw.";
  if (isThinking) return `${turn} is thinking…`;
  const whose = turn === human && !isDisabled ? `Your turn, as ${turn}.` : `${turn} to move.`;
  const fading = fadingCell(answer);
  if (fading !== null) return `${whose} The ${turn} on square ${fading + 1} goes next.`;
  return isOpen && moves.some(isSlide) ? `${whose} Choose a mark to move.` : whose;
}

/** How the game was won. */
function endingText({ board, winner, line }) {
  const loser = winner === "X" ? "O" : "X";
  if (!line.length) return `${loser} has no mark that can move.`;
  const squares = line.map((cell) => cell + 1).join(", ");
  return board[line[0]] === winner ? `The winning line is ${squares}.` : `${loser} made the line ${squares}, and a line loses.`;
}

function repetitionText({ occurrences }, { isDisabled }) {
  if (occurrences < OCCURRENCES_WORTH_A_WORD) return "";
  return `This position has come up ${occurrences} times.${isDisabled ? "" : " Play on, or start a new game."}`;
}
