// A caller's board and options, checked and turned into a position, a level and a seed.

import { DATA } from "./data.js";
import { fail } from "./errors.js";
import { writtenMoves } from "./moves.js";
import { readBoard, readMarks } from "./reading.js";
import { replay } from "./replay.js";

const OPTION_NAMES = ["first", "turn", "marks", "game", "level", "seed", "moves", "squares"];
const PLAYERS = ["X", "O"];
const THIS_GAME = /^\s*3x3(-k3)?\s*$/i;
const ANY_GAME = /^\s*(\d+)x(\d+)(?:-k(\d+))?(?:-misere)?\s*$/i;
const SHORTEST_LINE = 3;
const MOST_CELLS = 20;

const isMissing = (value) => value === undefined || value === null;
const isAbsent = (value) => isMissing(value) || value === "";

export function readQuestion(rules, board, given) {
  const options = given ?? {};
  checkNames(options);
  const seed = readSeed(options.seed);
  checkGame(options.game);
  const first = oneOf(PLAYERS, "first", options.first);
  const turn = oneOf(PLAYERS, "turn", options.turn);
  const marks = isAbsent(options.marks) ? null : readMarks(options.marks);
  const level = oneOf(DATA.levels, "level", options.level) ?? "perfect";
  if ([board, options.moves, options.squares].every(isMissing)) {
    fail("bad_parameter", "board or moves is required.");
  }
  const cells = isMissing(board) ? { x: 0, o: 0 } : readBoard(board, marks);
  const { moves, base } = movesIn(options);
  const start = startOf(rules, cells, first, turn, moves[0]?.player);
  return { position: replay(rules, start, moves, base), level, seed };
}

/** The written moves, and what they count from. As a switch, `squares` says how `moves` count. */
export function movesIn({ moves, squares }) {
  if (typeof squares === "boolean") {
    return { moves: writtenMoves(moves ?? []), base: Number(squares) };
  }
  if (isAbsent(squares)) return { moves: writtenMoves(moves ?? []), base: 0 };
  if (!isAbsent(moves)) fail("bad_parameter", "Send either moves, from 0, or squares, from 1.");
  return { moves: writtenMoves(squares), base: 1 };
}

/** A mark on the first move says who moves, where nothing else does. */
function startOf(rules, cells, first, turn, marked) {
  try {
    return rules.position(cells, first, first || turn ? turn : marked);
  } catch {
    return rules.position(cells, first, turn);
  }
}

/** Names that start with an underscore are the caller's own, and are ignored. */
function checkNames(options) {
  const isValid = (name) => OPTION_NAMES.includes(name) || name.startsWith("_");
  if (typeof options !== "object" || !Object.keys(options).every(isValid)) {
    fail(
      "bad_parameter",
      `Options come as an object, and the valid names are ${OPTION_NAMES.join(", ")}.`,
    );
  }
}

function readSeed(value) {
  if (isAbsent(value)) return null;
  const seed = Number(value);
  if (!/^\s*\d+\s*$/.test(value) || !Number.isSafeInteger(seed)) {
    fail("bad_parameter", `seed must be a whole number from 0 to ${Number.MAX_SAFE_INTEGER}.`);
  }
  return seed;
}

function checkGame(name) {
  if (isAbsent(name) || THIS_GAME.test(name)) return;
  const code = isGame(name) ? "no_table" : "bad_parameter";
  fail(code, "This engine has only 3x3. Ask the service for others.");
}

/** Whether the service knows a game of this name. */
function isGame(name) {
  const match = ANY_GAME.exec(name);
  if (!match) return false;
  const [, rows, cols, k = SHORTEST_LINE] = match;
  const lineFits = Math.min(rows, cols, k) >= SHORTEST_LINE && k <= Math.max(rows, cols);
  return lineFits && rows * cols <= MOST_CELLS;
}

function oneOf(words, name, value) {
  if (isAbsent(value)) return null;
  const typed = typeof value === "string" ? value.trim().toLowerCase() : null;
  const word = words.find((each) => each.toLowerCase() === typed);
  if (!word) fail("bad_parameter", `${name} must be one of ${words.join(", ")}.`);
  return word;
}
