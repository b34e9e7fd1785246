// Which lines of a drawn board are its rows, among rules, gaps, padding and coordinates.
// As in _notation/splitting.py.

import { SIDE } from "./grid.js";
import { isBlank } from "./symbols.js";

const COORDINATES = ["012", "123", "abc"];
/** Different ones, to try in pairs as rows. */
const MAX_FRAME_LINES = 6;

/** A rule is a line across the drawing, such as ---+---+---. It has a + or two strokes together. */
const isRule = (line) =>
  line.trim().length > SIDE && /^[-=_~*#+|: ]+$/.test(line) && /[-=_~*#]{2}|\+/.test(line);
const isFrame = (line) => isRule(line) || (isBlank(line) && line.length !== SIDE);

/** Each choice of lines that may be the rows. Frames go only if there are lines to spare. */
export function* drawnRows(lines) {
  if (lines.length <= SIDE) return yield lines;
  const frame = new Set(lines.filter(isFrame));
  const keeping = (...kept) => lines.filter((line) => kept.includes(line) || !frame.has(line));
  const rows = keeping();
  yield rows;
  // An empty row can look like a part of the frame.
  if (rows.length < SIDE && frame.size <= MAX_FRAME_LINES) {
    for (const one of frame) for (const other of frame) yield keeping(one, other);
  }
  yield withoutPadding(lines);
  yield withoutCoordinates(rows);
}

/** Tall cells: between two rules, one line has the marks and the others are padding. */
function withoutPadding(lines) {
  const bands = [[]];
  for (const line of lines) {
    if (isRule(line)) bands.push([]);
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
function withoutCoordinates([top = "", ...lines]) {
  const rows = lines.map((line) => line.trimStart());
  const labels = [top.replace(/[\s|]/g, ""), rows.map((row) => row[0]).join("")];
  if (!labels.every((text) => COORDINATES.includes(text))) return [];
  return rows.map((row) => row.replace(/^.[ :]?/, ""));
}
