// The names of games, as in _games/__init__.py. The element reads them too.

import HAS_SLIDES from "../generated/engines.json" with { type: "json" };
import { trimmed } from "./spaces.js";

const IN_A_ROW = /^(\d{1,9})x(\d{1,9})(?:-?k(\d{1,9}))?(-?mis[e\xe8]re)?$/;
const SHORTEST_LINE = 3;
const MOST_CELLS = 25;
const MOST_CELLS_IN_MISERE = 20;

export const hasEngine = (name) => Object.hasOwn(HAS_SLIDES, name);
export const hasSlides = (name) => HAS_SLIDES[name] ?? false;

/** Returns a game's name in its plain spelling, or null if the service knows no such game. */
export function gameName(given) {
  const name = trimmed(String(given)).toLowerCase().replace(/[_ ]/g, "-").replace("\xd7", "x");
  const match = IN_A_ROW.exec(name);
  if (!match) return hasEngine(name) ? name : null;
  const [rows, cols] = [Number(match[1]), Number(match[2])];
  const usualK = Math.min(rows, cols);
  const k = Number(match[3] ?? usualK);
  const isMisere = Boolean(match[4]);
  const lineFits = Math.min(rows, cols, k) >= SHORTEST_LINE && k <= Math.max(rows, cols);
  if (!lineFits || rows * cols > (isMisere ? MOST_CELLS_IN_MISERE : MOST_CELLS)) return null;
  return `${rows}x${cols}${k === usualK ? "" : `-k${k}`}${isMisere ? "-misere" : ""}`;
}

/** Returns the rows and the columns that a game's name begins with, or else those of 3x3. */
export function shapeOf(game) {
  const [, rows, cols] = /^\s*(\d)[x\xd7](\d)(?!\d)/i.exec(game) ?? [null, 3, 3];
  return { rows: Number(rows), cols: Number(cols) };
}
