// A caller's board and options, checked and turned into a position, a level and a seed.

import { readBoard } from "./boards.js";
import { DATA } from "./data.js";
import { fail } from "./errors.js";
import { writtenMoves } from "./moves.js";
import { gameName } from "./names.js";
import { oneMove } from "./one-move.js";
import { actionOf, indexOf, replay } from "./replay.js";
import { trimmed } from "./spaces.js";
import { readMarks } from "./symbols.js";

const OPTION_NAMES = [
  "first", "turn", "marks", "game", "level", "seed", "order", "moves", "squares", "play", "play_square",
];
const REVIEW_NAMES = ["first", "game", "squares"];
const PLAYERS = ["X", "O"];
const TOP_OF_DIAL = DATA.dial.at(-1)[0];

const isMissing = (value) => value === undefined || value === null;
const isAbsent = (value) => isMissing(value) || value === "";

/** A whole number, or NaN for any other value. */
function wholeNumber(value) {
  const text = typeof value === "object" ? "" : trimmed(String(value));
  return /^\d{1,16}(\.0)?$/.test(text) ? Number(text) : NaN;
}

export function readQuestion(rules, board, given) {
  const options = given ?? {};
  checkIsObject(rules, options);
  checkNames(options, OPTION_NAMES);
  const seed = readSeed(options.seed);
  checkGame(rules, options.game);
  const first = oneOf(PLAYERS, "first", options.first);
  const turn = oneOf(PLAYERS, "turn", options.turn);
  const marks = isAbsent(options.marks) ? null : readMarks(options.marks);
  const level = readLevel(rules, options.level);
  const order = isAbsent(options.order) ? null : readOrder(options.order, rules);
  if ([board, options.moves, options.squares, options.play, options.play_square].every(isMissing)) {
    fail("bad_board", "board or moves is required.");
  }
  const cells = isMissing(board) ? { X: 0, O: 0 } : readBoard(rules.grid, board, marks);
  const { moves, base } = movesIn(options, rules);
  const start = startOf(rules, cells, first, turn, order, moves[0]?.player);
  const before = replay(rules, start, moves, base);
  const action = playedAction(rules, before, options);
  if (action === null) return { position: before, level, seed };
  return { position: rules.play(before, action), level, seed, played: { before, action } };
}

/** The first position of a game to review, its written moves, and what they count from. */
export function readGame(rules, listed, given) {
  const options = given ?? {};
  checkIsObject(rules, options);
  checkNames(options, REVIEW_NAMES);
  checkGame(rules, options.game);
  const { squares } = options;
  if (isMissing(listed) && (isMissing(squares) || typeof squares === "boolean")) {
    fail("bad_parameter", "Pass the game's moves, such as [4, 1, 0].");
  }
  const first = oneOf(PLAYERS, "first", options.first);
  const { moves, base } = movesIn({ moves: listed, squares }, rules);
  return { start: startOf(rules, { X: 0, O: 0 }, first, null, null, moves[0]?.player), moves, base };
}

/** The action of `play` or `play_square`, or null if there is neither. An empty one is refused. */
function playedAction(rules, position, { play, play_square: square }) {
  if (isMissing(play) && isMissing(square)) return null;
  if (!isAbsent(play) && !isAbsent(square)) {
    fail("bad_parameter", "Send either play, from 0, or play_square, from 1.");
  }
  const base = isAbsent(square) ? 0 : 1;
  const { action, fault, details } = actionOf(rules, position, oneMove(base ? square : play), base, true);
  return fault ? fail("bad_move", fault, details) : action;
}

/** The written moves, and what they count from. As a switch, `squares` says how `moves` count. */
export function movesIn({ moves, squares }, game) {
  if (typeof squares === "boolean") {
    return { moves: writtenMoves(moves ?? [], game), base: Number(squares) };
  }
  if (isAbsent(squares)) return { moves: writtenMoves(moves ?? [], game), base: 0 };
  if (!isAbsent(moves)) fail("bad_parameter", "Send either moves, from 0, or squares, from 1.");
  return { moves: writtenMoves(squares, game), base: 1 };
}

/** A mark on the first move says who moves, where nothing else does. */
function startOf(rules, cells, first, turn, order, marked) {
  try {
    return rules.position(cells, first, first || turn ? turn : marked, order);
  } catch (error) {
    if (error.code !== "impossible_board") throw error;
    return rules.position(cells, first, turn, order);
  }
}

/** Refuses a bare value, as in bestMove(squares, "O"), and shows the object that was meant. */
function checkIsObject(rules, options) {
  if (typeof options === "object") return;
  const typed = String(options).trim().toLowerCase();
  const level = rules.levels.find((each) => each === typed);
  const example = level ? `{ level: "${level}" }` : `{ turn: "${typed === "x" ? "X" : "O"}" }`;
  fail("bad_parameter", `The second argument is an object of options. Pass one such as ${example}.`);
}

/** Names that start with an underscore are the caller's own, and are ignored. */
function checkNames(options, names) {
  const isValid = (name) => names.includes(name) || name.startsWith("_");
  if (!Object.keys(options).every(isValid)) {
    fail(
      "bad_parameter",
      `Options come as an object, and the valid names are ${names.join(", ")}.`,
    );
  }
}

/** A level's name, or its number on the dial. */
function readLevel(rules, value) {
  if (isAbsent(value)) return "perfect";
  const number = wholeNumber(value);
  if (number <= TOP_OF_DIAL) return number;
  return oneOf(rules.levels, "level", value, `, or a whole number from 0 to ${TOP_OF_DIAL}`);
}

function readSeed(value) {
  if (isAbsent(value)) return null;
  const seed = wholeNumber(value);
  if (!Number.isSafeInteger(seed)) {
    fail("bad_parameter", `seed must be a whole number from 0 to ${Number.MAX_SAFE_INTEGER}.`);
  }
  return seed;
}

/** A list of cells, counted from 0, or null for an empty list. */
function readOrder(value, game) {
  try {
    const cells = writtenMoves(value, game).map((move) => (move.source ? null : indexOf(move, 0, game.grid)));
    if (!cells.includes(null)) return cells.length > 0 ? cells : null;
  } catch (error) {
    if (error.code === "too_large") throw error;
  }
  fail("bad_parameter", `order must list cells from 0 to ${game.grid.count - 1}, such as 4,0,8.`);
}

function checkGame(rules, given) {
  if (isAbsent(given)) return;
  const name = gameName(given);
  if (name === rules.name) return;
  const code = name ? "no_table" : "bad_parameter";
  fail(code, `This engine has only ${rules.name}. Ask the service for others.`);
}

function oneOf(words, name, value, orElse = "") {
  if (isAbsent(value)) return null;
  const typed = typeof value === "string" ? trimmed(value).toLowerCase() : null;
  const word = words.find((each) => each.toLowerCase() === typed);
  if (!word) fail("bad_parameter", `${name} must be one of ${words.join(", ")}${orElse}.`);
  return word;
}
