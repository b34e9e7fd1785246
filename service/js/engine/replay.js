// Written moves, checked and played. `base` says whether their numbers count from 0 or from 1.

import { fail } from "./errors.js";
import { LETTERS, holds, slidFrom, slide, targetOf } from "./grid.js";
import { boardText } from "./rules.js";

/** The position that the moves reach. */
export function replay(rules, start, moves, base) {
  const { position, fault } = replayed(rules, start, moves, base);
  if (!fault) return position;
  // One move that is on the board could be legal in the other base only by chance.
  const isPlain = moves.length === 1 && meaningOf(moves[0], base, rules).action !== null;
  const advice = ` Every move is legal if cells count from ${base ? "0, as moves" : "1, as squares"}.`;
  fail("bad_move", isPlain || replayed(rules, start, moves, 1 - base).fault ? fault : fault + advice);
}

/** { position } after the last move, or { fault } of the first that is illegal. */
function replayed(rules, start, moves, base) {
  let position = start;
  for (const [nth, move] of moves.entries()) {
    const { action, fault } = actionOf(rules, position, move, base);
    if (fault) return { fault: `Move ${nth + 1}: ${fault}` };
    position = rules.play(position, action);
  }
  return { position };
}

/** { action } of a legal move, or { fault }. A player sees the board, so it is not spelled out. */
export function actionOf(rules, position, move, base, isForPlayer = false) {
  const { rows, cols, count } = rules.grid;
  const where = (word) => (isForPlayer ? "" : ` ${word} ${boardText(rules.grid, position)}`);
  if (rules.ending(position)) return { fault: `The game is over${where("at")}.` };
  if (move.player && move.player !== position.turn) {
    return { fault: `${position.turn} is to move, not ${move.player}.` };
  }
  const { index, source, action } = meaningOf(move, base, rules);
  if (action === null) {
    const highest = (length) => length - 1 + base;
    const span = `${base} to ${highest(count)}, (${base},${base}) to (${highest(rows)},${highest(cols)})`;
    return { fault: `'${move.text}' is not a cell. Give one from ${span} or a1 to ${LETTERS[cols - 1]}${rows}.` };
  }
  const isSourceRight = source === undefined || source === rules.source(position, action);
  if (rules.moves(position).includes(action) && isSourceRight) return { action };
  if (holds(position.mover | position.last, index)) {
    return { fault: `${base ? "Square" : "Index"} ${index + base} is taken${where("on")}.` };
  }
  return { fault: `'${move.text}' is not legal${where("on")}. ${rules.rule}` };
}

/** { index, source, action }. Each is null if off the board. An unwritten source is undefined. */
export function meaningOf(written, base, { grid, hasSlides }) {
  const move = hasSlides && !written.source ? asSlide(written, base, grid) : written;
  const index = indexOf(move, base, grid);
  const source = move.source && indexOf(move.source, base, grid);
  if (index === null || source === null) return { index, source, action: null };
  return { index, source, action: hasSlides && move.source ? slide(grid, source, index) : index };
}

/** Where marks slide, `3-4` is a slide, and so is a number that is a slide's action. */
function asSlide(move, base, grid) {
  const between = (source, index) => ({ ...move, source: { numbers: [source] }, numbers: [index] });
  if (move.isHyphenated) return between(...move.numbers);
  const [action] = move.numbers;
  const source = slidFrom(grid, action);
  const isAction = !base && !move.base && move.numbers.length === 1 && Number.isInteger(source) && source < grid.count;
  return isAction ? between(source, targetOf(grid, action)) : move;
}

/** The index of a written move's cell, or null if the board has no such cell. */
export function indexOf(move, base, { rows, cols }) {
  const places = move.numbers.map((number) => number - (move.base ?? base));
  const isBelow = (place, limit) => Number.isInteger(place) && place >= 0 && place < limit;
  if (places.length === 1) return isBelow(places[0], rows * cols) ? places[0] : null;
  const [row, col] = places;
  return isBelow(row, rows) && isBelow(col, cols) ? row * cols + col : null;
}
