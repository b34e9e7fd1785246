// Every text of the element in English, and the way that a site replaces them. A message is a
// string, or a function of the facts. types/element.d.ts says when each one is used.

import { SERVICE_FAULTS } from "./service.js";

const anyOf = (squares) => new Intl.ListFormat("en-GB", { type: "disjunction" }).format(squares.map(String));
const inMoves = (count) => `in ${count} ${count === 1 ? "move" : "moves"}`;
const listed = (lines) => lines.map((squares) => squares.join(", ")).join(" and ");

/** Returns "the line 1, 2, 3", or "the lines 1, 2, 3 and 1, 4, 7". */
export const linesText = (lines) => `the ${lines.length === 1 ? "line" : "lines"} ${listed(lines)}`;

/** Returns what a visitor is told of a fault in the service, or null for any other error. */
export function serviceFaultText(code) {
  if (!SERVICE_FAULTS.includes(code)) return null;
  return code === "no_table" ? "This site does not have that game." : "This game is out of order just now.";
}

export const ENGLISH = {
  newGame: "New game",
  undo: "Undo",
  retry: "Try again",

  board: "Tic-tac-toe board",
  square: ({ square, row, column, mark }) => `Square ${square}, row ${row}, column ${column}: ${mark ?? "empty"}`,
  inLine: "in the line",
  highlighted: "highlighted",
  fading: "vanishes next",
  movable: "can move",
  target: "move here",
  outlook: ({ outcome, count }) =>
    outcome === "draw" ? "draws" : `${outcome === "win" ? "wins" : "loses"} ${inMoves(count)}`,
  best: "best",

  win: "Wins",
  draw: "Draws",
  loss: "Loses",
  inMoves: ({ count }) => inMoves(count),

  loading: "Loading…",
  waiting: "Waiting for the service…",
  error: ({ code, message }) => serviceFaultText(code) ?? message,

  lineLoses: "Making a line loses.",
  played: ({ player, square }) => `${player} played square ${square}.`,
  playedAndVanished: ({ player, square, from }) => `${player} played square ${square}, and left square ${from}.`,
  slid: ({ player, from, square }) => `${player} moved from square ${from} to ${square}.`,
  tookBack: ({ player, square }) => `Took back ${player}'s move to square ${square}.`,

  yourTurn: ({ player }) => `Your turn, as ${player}.`,
  toMove: ({ player }) => `${player} to move.`,
  thinking: ({ player }) => `${player} is thinking…`,
  vanishesNext: ({ player, square }) => `The ${player} on square ${square} vanishes next.`,
  repeated: ({ count }) => `This position has come up ${count} times.`,
  playOn: "Play on, or start a new game.",

  chooseMark: "Choose a mark to move.",
  chosen: ({ from, squares }) => `Move square ${from} to ${anyOf(squares)}.`,
  cancel: "To cancel, choose it again.",
  cancelByKey: "To cancel, choose it again or press Escape.",

  taken: ({ square }) => `Square ${square} is taken.`,
  noMarksLeft: ({ player }) => `${player} has no more marks to place.`,
  blocked: ({ player, square }) => `The ${player} on square ${square} is blocked: no line leads from it to an empty square.`,
  outOfReach: ({ square }) => `Square ${square} is not one step away along a line.`,

  youWin: ({ player }) => `You win as ${player}!`,
  won: ({ player }) => `${player} wins.`,
  drawn: "It is a draw.",
  winningLines: ({ lines }) => `The winning ${lines.length === 1 ? "line is" : "lines are"} ${listed(lines)}.`,
  losingLines: ({ player, lines }) => `${player} made ${linesText(lines)}, and a line loses.`,
};

const textOf = (message, facts) => String((typeof message === "function" ? message(facts) : message) ?? "");

export const replacesAny = (messages) => Object.keys(ENGLISH).some((key) => messages?.[key] !== undefined);

/**
 * Returns `say(key, facts)`, which gives a text from a site's messages, or in English where they
 * have none. A message that throws is reported as an uncaught error, and the game goes on.
 */
export function speakerOf(messages) {
  return (key, facts = {}) => {
    try {
      return textOf(messages?.[key] ?? ENGLISH[key], facts);
    } catch (error) {
      reportError(error);
      return textOf(ENGLISH[key], facts);
    }
  };
}

/** Warns of a mistyped key, which would otherwise leave a text in English with no word of why. */
export function warnOfUnknownKeys(messages) {
  const unknown = Object.keys(messages ?? {}).filter((key) => !Object.hasOwn(ENGLISH, key));
  if (unknown.length === 0) return;
  const keys = Object.keys(ENGLISH).join(", ");
  console.warn(`<tic-tac-toe> has no message called ${unknown[0]}. messages is an object with any of: ${keys}.`);
}
