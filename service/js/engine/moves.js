// Moves as people spell them, as in _notation/moves.py. replay.js says what they mean on a board.
//
// A written move is { text, numbers, base, player }. `numbers` holds a cell, or a row and a column.
// `base` is what they count from, and like `player` is there only if the spelling itself says.
// A slide has a `source`, with its own `numbers` and `base`. A move such as 1-2 `isHyphenated`: it
// is a row and a column, or a slide where marks slide.

import { NO_MOVE, fail } from "./errors.js";
import { plainList, plainMove } from "./lists.js";
import { isList, symbol, tidy } from "./symbols.js";

const MAX_MOVES = 2000;
const MAX_MOVES_LENGTH = 200000;
export const MAX_MOVE_LENGTH = 200;
const PLAYER_KEYS = ["player", "mark", "side", "turn"];
const CELL_KEYS = ["index", "cell", "square", "action", "move", "position", "to"];
export const EXAMPLES = "Write a cell such as 4, (1,1) or b2.";

const NUMBER = /[-+]?\d{1,9}(?:\.\d{0,20})?/.source;
// x and o are marks, never columns.
const CELL = `[a-np-wyz]\\d{1,2}|${NUMBER}`;
const PAIR = `[([]\\s*(${NUMBER})(?:\\s*,\\s*|\\s+)(${NUMBER})\\s*[)\\]]`;
const MOVE = new RegExp(`^(?:([xo])\\s*(?:[:=]\\s*)?)?(?:${PAIR}|(${CELL})(?:-(${CELL}))?)`);
// What follows a move. Before a mark or a bracket, nothing need: X4O0, (1,1)(0,0).
const PARTING = /^(?:\s*(?:->|[,;>\u2192])\s*(?=\S)|\s+-\s+|\s+|(?=[xo([])|$)/;
const LONE_PAIR = /^[([]\s*[([][^,;\s]+(?:\s*,\s*|\s+)[^,;\s]+\s*[)\]]\s*[)\]]$/;
// No bracket but at the two ends.
const FLAT_LIST = /^[()[\]]*(?![()[\]])([^()[\]]*)[()[\]]*$/;

export const isObject = (value) => typeof value === "object" && value !== null && !isList(value);
const playerOf = (mark) => (mark === "x" || mark === "o" ? mark.toUpperCase() : null);

/** The written moves in a text or a list. */
export function writtenMoves(value, game) {
  const moves = [];
  for (const move of typeof value === "string" ? inText(value, game) : inList(value)) {
    moves.push(move);
    if (moves.length > MAX_MOVES) fail("too_large", `Over ${MAX_MOVES} moves came. Send fewer.`);
  }
  return moves;
}

function* inList(value) {
  const items = isObject(value) || Number.isInteger(value) ? [value] : value;
  if (!isList(items)) fail("bad_parameter", "Moves come as a list such as [4, 1, 0].");
  for (const [nth, item] of items.entries()) {
    yield fromItem(item) ?? fail("bad_move", `Move ${nth + 1} is not one move. ${EXAMPLES}`, NO_MOVE);
  }
}

function* inText(given, game) {
  if (given.length > MAX_MOVES_LENGTH) {
    fail("too_large", `Over ${MAX_MOVES_LENGTH} characters came. Send fewer.`);
  }
  const text = tidy(given).trim();
  if (/^[([{].*["']/s.test(text)) return yield* inList(printedList(text));
  let rest = plainList(unenclosed(text), game);
  while (rest) {
    const move = firstMove(rest);
    const parting = move && PARTING.exec(rest.slice(move.text.length));
    if (!parting) fail("bad_parameter", `'${rest.slice(0, 30)}' is not a move. ${EXAMPLES}`);
    yield move;
    rest = rest.slice(move.text.length + parting[0].length);
  }
}

/** A list of texts or objects, as JSON or Python prints it. */
function printedList(text) {
  const inJson = { "'": '"', "(": "[", ")": "]", none: "null" };
  try {
    return JSON.parse(text.replace(/['()]|none/g, (found) => inJson[found]));
  } catch {
    fail("bad_parameter", "This is not a list of moves. Close each quote and bracket.");
  }
}

/** Brackets around the whole list only enclose it: `(0,1)` is two moves, and `[[0,1]]` one. */
function unenclosed(text) {
  const flat = FLAT_LIST.exec(text);
  if (flat && !LONE_PAIR.test(text)) return flat[1];
  return /^[([].*[)\]]$/s.test(text) && !MOVE.test(text) ? text.slice(1, -1) : text;
}

/** One move from text, a number, a pair or an object; or null. */
export function fromItem(value) {
  if (isObject(value)) return fromObject(value);
  const given = isList(value) && value.length === 2 ? `(${value})` : String(value);
  if (given.length > MAX_MOVE_LENGTH) return null;
  const text = plainMove(tidy(given));
  const move = firstMove(text);
  return move?.text === text ? move : null;
}

function fromObject(given) {
  const present = Object.entries(given).filter(([, value]) => value !== undefined && value !== null);
  const fields = Object.fromEntries(present.map(([key, value]) => [key.toLowerCase(), value]));
  const col = fields.col ?? fields.column;
  const isPair = "row" in fields && col !== undefined;
  const key = isPair ? null : CELL_KEYS.find((key) => key in fields);
  const cell = isPair ? [fields.row, col] : fields[key];
  const move = isObject(cell) ? null : fromItem(cell);
  // An action holds its source.
  const from = key === "action" ? undefined : (fields.source ?? fields.from);
  const source = from === undefined ? move?.source : !isObject(from) && fromItem(from);
  if (!move || (from !== undefined && !source)) return null;
  const player = PLAYER_KEYS.map((key) => playerOf(symbol(String(fields[key])))).find(Boolean);
  return { ...move, source, base: key === "square" ? 1 : move.base, player: player ?? move.player };
}

/** The move that a tidy text starts with, or null. */
function firstMove(given) {
  const match = MOVE.exec(given);
  if (!match) return null;
  const [text, mark, row, col, before, after] = match;
  const move = { text, player: playerOf(mark) };
  if (row) return { ...move, numbers: [row, col].map(Number) };
  if (!after) return { ...move, ...cellOf(before) };
  const [source, cell] = [before, after].map(cellOf);
  if (source.base !== cell.base) return null;
  if (cell.base) return { ...move, ...cell, source };
  return { ...move, numbers: [before, after].map(Number), isHyphenated: true };
}

function cellOf(text) {
  if (!isNaN(text)) return { numbers: [Number(text)] };
  // As in a spreadsheet: a1 is the top left, and the letter is the column.
  const col = text.charCodeAt(0) - "a".charCodeAt(0) + 1;
  return { numbers: [Number(text.slice(1)), col], base: 1 };
}
