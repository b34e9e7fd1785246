// Every way to cut a board into rows, and its rows into cells, as in _notation/splitting.py.
// A cut is the symbols of all the cells. boards.js picks among them.
//
// `words` are symbols that may stand with no separator between them, the longest first.

import { isOnlyGroups, opened } from "./brackets.js";
import { drawnRows } from "./drawings.js";
import { isBlank, spacedParts, symbol, tidy } from "./symbols.js";

const CELL_SEPARATORS = ",;|\t/:\\\n";
const ROW_SEPARATORS = ["/", "||", "|", ";\n", ";", ",\n", ",", "\t", "\\", ":"];

/** The cuts of a board that came as one text. */
export function* textCuts(grid, given, words) {
  const whole = stripped(tidy(given), "\n");
  const { text, restore, inBrackets } = opened(whole);
  const lines = text.split("\n").length;
  if (inBrackets || lines === 1 || lines >= grid.count) yield* cutAlike(grid, [whole], words);
  for (const rows of rowSplits(grid, text)) {
    if (rows.length === grid.rows) yield* cutAlike(grid, rows.map(restore), words);
  }
}

/** The text, split at each thing that may end a row. */
function* rowSplits(grid, text) {
  if (text.includes("\n")) yield* drawnRows(grid, stripped(text, "\n").split("\n"));
  for (const separator of ROW_SEPARATORS) yield* Object.values(separated(text, separator));
  yield spacedParts(text);
  if (isOnlyGroups(text)) yield [...text];
}

/** A cut for each way that parts every one of the tidy rows into its share of the cells. */
export function* cutAlike(grid, rows, words) {
  const insides = rows.map(opened);
  const pieces = insides.map(({ text }) => piecesOf(text, words));
  for (const way of Object.keys(pieces[0])) {
    if (pieces.every((ways) => ways[way]?.length === grid.count / rows.length)) {
      yield insides.flatMap(({ restore }, nth) => pieces[nth][way].map(restore).map(symbol));
    }
  }
}

/** The text, split in each way that may part its cells, by the name of the way. */
function piecesOf(row, words) {
  const ways = {};
  for (const separator of CELL_SEPARATORS) Object.assign(ways, separated(row, separator));
  // |X.O|
  const isFramed = ways["| around"]?.length === 1;
  const text = isFramed ? ways["| around"][0] : row;
  // Cells are padded alike, so this is no row of blank, mark, blank.
  if (row === `|${text}|` && text.length > 1 && text.includes(" ")) delete ways["|"];
  // _X_|___|_O_
  ways.underlined = ways["|"]?.map((cell) => stripped(cell, "_"));

  const spaced = spacedParts(text);
  if (spaced.length > 1) ways.spaces = spaced;
  // Outer spaces go only if none lie inside.
  if (spaced.length === 1) {
    ways.trimmed = [...spaced[0]];
    ways.words = spelledOut(spaced[0], words);
  }
  if (!/[\t\n]/.test(text)) {
    ways.characters = [...text];
    // A space may be both the separator and the empty cell.
    const evens = ways.characters.filter((_, nth) => nth % 2 === 0);
    const odds = ways.characters.filter((_, nth) => nth % 2 === 1);
    if (odds.every(isBlank)) ways.evens = evens;
    if (evens.every(isBlank)) ways.odds = odds;
  }
  return ways;
}

/** The text's characters, but each of the words in one piece. */
function spelledOut(text, words) {
  const pieces = [];
  let rest = text;
  while (rest) {
    const [character] = rest;
    const piece = words.find((word) => rest.startsWith(word)) || character;
    pieces.push(piece);
    rest = rest.slice(piece.length);
  }
  return pieces;
}

/** The parts between separators, and again without a frame or a closing separator. */
function separated(text, separator) {
  if (!text.includes(separator)) return {};
  const parts = text.split(separator);
  const ways = { [separator]: parts };
  const [first, ...afterFirst] = parts;
  const beforeLast = [...parts];
  const last = beforeLast.pop();
  // An end is dropped only if it is unlike every cell, for it might be an empty one.
  if (isBlank(last) && !beforeLast.includes(last)) ways[`${separator} after`] = beforeLast;
  if (separator === "|" && isBlank(first)) {
    if (!afterFirst.includes(first)) ways["| before"] = afterFirst;
    if (isBlank(last)) ways["| around"] = parts.slice(1, -1);
  }
  return ways;
}

/** The text, less any run of the character at its two ends. */
function stripped(text, character) {
  let start = 0;
  let end = text.length;
  while (text[start] === character) start++;
  while (text[end - 1] === character) end--;
  return text.slice(start, end);
}
