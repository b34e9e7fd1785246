// What one cell says, as in _notation/symbols.py. A symbol is a cell in plain form: "x", "o", "-1",
// ".", or "" for a blank.

import { DATA } from "./data.js";
import { fail } from "./errors.js";
import { withPlainSpaces } from "./spaces.js";

const SYNONYMS = new Map(DATA.synonyms);
const LONGEST_MARK = 32;

// Each is replaced in its turn.
const TYPOGRAPHY = [
  // Horizontal strokes and dashes, and then vertical strokes.
  [/[\u2500\u2501\u2550\u254c\u254d\u2504\u2505\u2508\u2509\u2010\u2012\u2013\u2014\u2015\u2212]/g, "-"],
  [/[\u2502\u2503\u2551\u254e\u254f\u2506\u2507\u250a\u250b\u00a6]/g, "|"],
  // The rest of box drawing: the junctions.
  [/[\u2500-\u2570]/g, "+"],
  // Curved quotation marks and guillemets.
  [/[\u2018\u2019]/g, "'"],
  [/[\u201c\u201d\u201e\u00ab\u00bb]/g, '"'],
  [/[\x85\u2028\u2029]/g, "\n"],
  // Halves of characters.
  [/\p{Cs}/gu, "\ufffd"],
  // What only changes how its neighbour is drawn: joiners, emoji selectors, the keycap.
  [/[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff\u20e3]/g, ""],
  [/\u{1f51f}/gu, "10"],
  [/(?!\d)\p{Nd}/gu, digitValue],
  [/\r\n?|(\\r)?\\n/g, "\n"],
];
// Terminal colours, and what NumPy and PyTorch print around an array or a number.
const DRESS =
  /\x1b\[[\d;]*m|,\s*dtype=[\p{L}\p{N}_.'<>|]+|(^|[^\p{L}\p{N}_])(np\.|numpy\.|torch\.)?(array|matrix|tensor|str_|u?int\d+|float\d+)(?=\()/gu;
// As Python prints bytes: b'x'.
const BYTES_PREFIX = /^b(?='[^']*'$)/;
const WRAPPED = /^(\[.*\]|\(.*\)|\{.*\}|".*"|'.*'|`.*`)$/s;
const SMALL_NUMBER = /^[-+]?\d{1,2}(\.\d*|,0+)?(e[-+]?\d\d?)?$/;

export const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);
export const isBlank = (text) => text.trim() === "";
export const lengthOf = (text) => [...text].length;

/** The parts between white space. */
export const spacedParts = (text) => text.match(/\S+/g) ?? [];

/** The value of a digit in any script. Unicode has each script's ten together, from 0 to 9. */
function digitValue(digit) {
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(digit.codePointAt(0) - before - 1))) before++;
  return before % 10;
}

/** The text with each kind of line end, bar, dash, quote, digit and letter in one form. */
export function tidy(given) {
  let text = given.normalize("NFKC");
  for (const [found, plain] of TYPOGRAPHY) text = text.replace(found, plain);
  text = withPlainSpaces(text).toLowerCase();
  return /[(\x1b]/.test(text) ? text.replace(DRESS, "$1") : text;
}

/** The symbol in a cell's text. */
export function symbol(text) {
  // A quoted mark may be in brackets of its own.
  const cell = unwrapped(unwrapped(tidy(text).trim().replace(BYTES_PREFIX, "")).trim()).trim();
  const number = SMALL_NUMBER.test(cell) && Number(cell.replace(",", "."));
  return Number.isInteger(number) ? String(BigInt(number)) : (SYNONYMS.get(cell) ?? cell);
}

const unwrapped = (text) => (WRAPPED.test(text) ? text.slice(1, -1) : text);

/** A cell that came as a value, as text; or null if it cannot hold a symbol. */
export function textOf(given) {
  const value = isList(given) && given.length === 1 ? given[0] : given;
  if (Object(value) === value) return null;
  return String(value);
}

/** The symbols { x, o, empty } in "1,2,0", "1 2 0", "120" or a list of three. */
export function readMarks(value) {
  const parts = typeof value === "string" ? splitMarks(unwrapped(withPlainSpaces(value))) : value;
  const texts = isList(parts) && parts.length === 3 ? Array.from(parts, textOf) : [];
  const isShort = (text) => text !== null && lengthOf(text) <= LONGEST_MARK;
  const symbols = texts.filter(isShort).map(symbol);
  const [x, o, empty] = symbols;
  if (new Set(symbols).size === 3 && x && o) return { x, o, empty };
  fail(
    "bad_parameter",
    "marks must be three different symbols, for X, O and empty, such as 1,2,0.",
  );
}

function splitMarks(text) {
  if (text.includes(",")) return text.split(",");
  return lengthOf(text) === 3 ? [...text] : spacedParts(text);
}
