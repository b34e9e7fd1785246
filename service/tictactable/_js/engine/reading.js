// Boards and marks as people spell them.

import { DATA } from "./data.js";
import { fail } from "./errors.js";
import { CELLS, SIDE, setOf, size } from "./grid.js";

const SYNONYMS = new Map(DATA.synonyms);
const EMPTIES = [...DATA.empties, "0"];
const EMOJI_MODIFIERS = /[\ufe0e\ufe0f\u20e3]/g;
const WHOLE_NUMBER = /^[-+]?\d+(\.0*)?$/;
const DIGITS = /^\d+$/;

const characters = (text) => [...text.replace(EMOJI_MODIFIERS, "")];
const split = (text) => (text.includes(",") ? text.split(",") : characters(text));

export const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

// Terminal colours, and what NumPy and PyTorch print around an array or a number.
const DRESS =
  /\x1b\[[\d;]*m|,\s*dtype=[\w.'<>|]+|\b(np\.|numpy\.|torch\.)?(array|matrix|tensor|str_|u?int\d+|float\d+)(?=\()/g;

/** The text with each kind of line end, dash, quote and letter in one form. */
export function tidy(text) {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(EMOJI_MODIFIERS, "")
    .replace(/[\u200b-\u200f\u2060\ufeff]/g, "")
    .replace(/[‐-―−]/g, "-")
    .replace(/[‘’]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .replace(/(\\r)?\\n/g, "\n")
    .replace(DRESS, "");
}

/** The one spelling that stands for all the ways to write a cell. */
export function symbol(cell) {
  const text = String(cell).normalize("NFKC").replace(EMOJI_MODIFIERS, "").trim().toLowerCase();
  if (WHOLE_NUMBER.test(text)) return String(Number(text));
  return SYNONYMS.get(text) ?? text;
}

/** The symbols { x, o, empty } that the `marks` option names. */
export function readMarks(value) {
  const parts = typeof value === "string" ? split(value) : value;
  const symbols = Array.isArray(parts) ? Array.from(parts, symbol) : [];
  const [x, o, empty] = symbols;
  if (symbols.length !== 3 || new Set(symbols).size !== 3 || !x || !o) {
    fail(
      "bad_parameter",
      "marks must be three different symbols, for X, O and empty, such as 1,2,0.",
    );
  }
  return { x, o, empty };
}

/** The items of a text or an array, or null for anything else. */
function itemsOf(value) {
  if (typeof value === "string") return split(value);
  return isList(value) ? Array.from(value) : null;
}

function readSymbols(board) {
  const items = itemsOf(board);
  if (!items) fail("bad_board", "A board is text such as XX..O...., or an array.");
  const rows = items.map(itemsOf);
  const isInRows = rows.length === SIDE && rows.every((row) => row?.length === SIDE);
  const cells = isInRows ? rows.flat() : items;
  if (cells.length !== CELLS.length) {
    fail(
      "bad_board",
      `${cells.length} items came, but 9 cells or 3 rows of 3 are needed, empty ones too.`,
    );
  }
  return cells.map(symbol);
}

/** The ways to read a board that comes with no `marks`. A zero may stand for the letter O. */
function usualMarks(symbols) {
  const letters = { x: "x", o: "o" };
  const zeroMayBeO = symbols.includes("0") && !symbols.includes("o");
  return zeroMayBeO ? [letters, { x: "x", o: "0" }] : [letters];
}

/** What the numbers in empty cells may count from, such that none is taken for a mark. */
function firstNumbers({ x, o }) {
  if (x === "x" && o === "0") return [1];
  return DIGITS.test(x) || DIGITS.test(o) ? [] : [0, 1];
}

/** Whether the cells without a mark hold one symbol for empty, or else their own numbers. */
function restIsEmpty(symbols, marks) {
  const rest = CELLS.filter((index) => symbols[index] !== marks.x && symbols[index] !== marks.o);
  const allHold = (empty) => rest.every((index) => symbols[index] === empty);
  const countFrom = (first) => rest.every((index) => symbols[index] === String(first + index));
  const empties = marks.empty === undefined ? EMPTIES : [marks.empty];
  return empties.some(allHold) || firstNumbers(marks).some(countFrom);
}

/** X's and O's cells, as { X, O }. Of two readings, the one with the closer counts is taken. */
export function readBoard(board, givenMarks) {
  const symbols = readSymbols(board);
  const holding = (mark) => setOf(CELLS.filter((index) => symbols[index] === mark));
  const readings = (givenMarks ? [givenMarks] : usualMarks(symbols))
    .filter((marks) => restIsEmpty(symbols, marks))
    .map((marks) => ({ X: holding(marks.x), O: holding(marks.o) }));
  if (readings.length === 0) {
    const found = [...new Set(symbols)].map((each) => JSON.stringify(each));
    fail(
      "bad_board",
      `The board has ${found.join(", ")}. ` +
        "Pass marks, its symbols for X, O and empty, such as 1,2,0 or 2,1,0 or 1,-1,0 or -1,1,0.",
    );
  }
  const gap = ({ X, O }) => Math.abs(size(X) - size(O));
  return readings.sort((a, b) => gap(a) - gap(b))[0];
}
