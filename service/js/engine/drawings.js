// Which lines of a drawn board are its rows, among rules, gaps, padding and coordinates.
// As in _notation/splitting.py.

import { LETTERS } from "./grid.js";
import { isBlank } from "./symbols.js";

const COORDINATES = ["01234567", "12345678", LETTERS];
/** Different ones, to try in pairs as rows. */
const MAX_FRAME_LINES = 6;

/** A rule is a line across the drawing, such as ---+---+---. It has a + or two strokes together. */
const isRule = (line, cols) =>
  line.trim().length > cols && /^[-=_~*#+|: ]+$/.test(line) && /[-=_~*#]{2}|\+/.test(line);
const isFrame = (line, cols) => isRule(line, cols) || (isBlank(line) && line.length !== cols);

/** Each choice of lines that may be the rows. Frames go only if there are lines to spare. */
export function* drawnRows(grid, lines) {
  if (lines.length <= grid.rows) return yield lines;
  const frame = new Set(lines.filter((line) => isFrame(line, grid.cols)));
  const keeping = (...kept) => lines.filter((line) => kept.includes(line) || !frame.has(line));
  const rows = keeping();
  yield rows;
  // An empty row can look like a part of the frame.
  if (rows.length < grid.rows && frame.size <= MAX_FRAME_LINES) {
    for (const one of frame) for (const other of frame) yield keeping(one, other);
  }
  yield withoutPadding(grid, lines);
  yield withoutCoordinates(grid, rows);
}

/** Tall cells: between two rules, one line has the marks and the others are padding. */
function withoutPadding(grid, lines) {
  const bands = [[]];
  for (const line of lines) {
    if (isRule(line, grid.cols)) bands.push([]);
    else bands[bands.length - 1].push(line);
  }
  const rows = [];
  for (const band of bands.filter((band) => band.length > 0)) {
    const written = band.filter((line) => /[^ |]/.test(line));
    if (written.length > 1) return [];
    rows.push(written[0] ?? band.pop());
  }
  return rows;
}

/** Letters or numbers along the top and down the left. */
function withoutCoordinates(grid, [top = "", ...lines]) {
  const rows = lines.map((line) => line.trimStart());
  const labels = (text, count) => COORDINATES.some((each) => each.slice(0, count) === text);
  const left = rows.map((row) => row[0]).join("");
  if (!labels(top.replace(/[\s|]/g, ""), grid.cols) || !labels(left, grid.rows)) return [];
  return rows.map((row) => row.replace(/^.[ :]?/, ""));
}
