// Uses the types of the entries, and the test adds each other engine. Each expected error shows
// that a type is not `any`.

import { TictactableError, analyze, bestMove, review, type Answer } from "tictactable";
import { TicTacToe, type Messages } from "tictactable/element";
import "tictactable/standalone.js";

export const answer: Answer = analyze(["X", null, null, null, "O", null, null, null, null]);
export const code: string = new TictactableError("bad_board", "").code;
export const grade = analyze(null, { play_square: "1 3", level: 75 }).played?.grade.toUpperCase();
export const chances: boolean[] = review([5, 2], { squares: true }).moves.map((move) => move.chance);
// @ts-expect-error: the side to move goes in an object.
bestMove("X........", "O");
// @ts-expect-error: a finished board gives null.
window.tictactable.bestMove(null, { moves: [4] }).toFixed();

const board: TicTacToe = document.createElement("tic-tac-toe");
board.level = 75;
board.level?.toUpperCase();
board.moves = "4,0";
board.moves.map((action) => action.toFixed());
board.addEventListener("gameover", ({ detail }) => detail.winner?.toLowerCase());
board.addEventListener("change", ({ detail }) => detail.cause === "undo");
board.addEventListener("keydown", ({ key }) => key.toLowerCase());
// @ts-expect-error: a move has no winner.
board.addEventListener("move", ({ detail }) => detail.winner);
// @ts-expect-error: there is no such level.
document.querySelector("tic-tac-toe")!.level = "unbeatable";
board.delay = 0;
const french: Partial<Messages> = { undo: "Annuler", won: ({ player }) => `${player} gagne.` };
board.messages = french;
// @ts-expect-error: there is no such message.
board.messages = { undone: "Annuler" };
// @ts-expect-error: a draw has no player.
board.messages = { drawn: ({ player }) => player };
