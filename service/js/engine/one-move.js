// The one move that a player gives, as in _notation/one_move.py.

import { NO_MOVE, fail } from "./errors.js";
import { EXAMPLES, MAX_MOVE_LENGTH, fromItem, isObject } from "./moves.js";
import { isList, tidy } from "./symbols.js";

const MOST_BRACKETS = 4; // around one move
const BARE_PAIR = /(?<![\w.+-])([-+]?\d+(?:\.\d+)?)(?:\s*,\s*|\s+)([-+]?\d+(?:\.\d+)?)$/;

/** Returns the written move in a value that can only mean one, so `1 3` is a row and a column. */
export function oneMove(given) {
  let value = typeof given === "string" ? parsedIfJson(given) : given;
  if (isList(value) && value.length === 1) [value] = value;
  if (isObject(value)) {
    value = Object.fromEntries(Object.entries(value).map(([key, each]) => [key, asOneItem(each)]));
  }
  return fromItem(asOneItem(value)) ?? fail("bad_move", `That is not one move. ${EXAMPLES}`, NO_MOVE);
}

/** Returns the list or object that a text holds in JSON or as Python prints it, or else the text. */
function parsedIfJson(text) {
  if (!/^\s*[[{].*["']/s.test(text)) return text;
  try {
    return JSON.parse(text.includes('"') ? text : text.replaceAll("'", '"'));
  } catch {
    return text;
  }
}

/** Returns short text without brackets around it, but with brackets around a row and a column. */
function asOneItem(value) {
  if (typeof value !== "string" || value.length > MAX_MOVE_LENGTH) return value;
  let text = tidy(value).trim();
  for (let depth = 0; depth < MOST_BRACKETS; depth++) {
    if (/^(\[.*\]|\(.*\))$/s.test(text)) text = text.slice(1, -1).trim();
  }
  return text.replace(BARE_PAIR, "($1,$2)");
}
