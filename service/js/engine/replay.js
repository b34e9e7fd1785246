// Written moves, checked and played. `base` says whether their numbers count from 0 or from 1.

import { fail } from "./errors.js";
import { LETTERS, holds, slidFrom, slide, targetOf } from "./grid.js";
import { boardText } from "./rules.js";

/** The position that the moves reach. */
export function replay(rules, start, moves, base) {
  const { position, fault, details } = replayed(rules, start, moves, base);
  if (!fault) return position;
  // One move that is on the board could be legal in the other base only by chance.
  const isPlain = moves.length === 1 && meaningOf(moves[0], base, rules).action !== null;
  const advice = ` Every move is legal if cells count from ${base ? "0, as moves" : "1, as squares"}.`;
  fail("bad_move", isPlain || replayed(rules, start, moves, 1 - base).fault ? fault : fault + advice, details);
}

/** { position } after the last move, or { fault, details } of the first that is illegal. */
function replayed(rules, start, moves, base) {
  let position = start;
  for (const [nth, move] of moves.entries()) {
    const { action, fault, details } = actionOf(rules, position, move, base);
    if (fault) return { fault: `Move ${nth + 1}: ${fault}`, details: { ...details, moveNumber: nth + 1 } };
    position = rules.play(position, action);
  }
  return { position };
}

/**
 * { action } of a legal move, or { fault, details }. A player sees the board, so it is not spelled
 * out, and their own text is never repeated to them.
 */
export function actionOf(rules, position, move, base, isForPlayer = false) {
  const { rows, cols, count } = rules.grid;
  const { index, source, action } = meaningOf(move, base, rules);
  const refusal = (problem, fault) => ({ fault, details: { problem, index: action === null ? null : index } });
  const where = (word) => (isForPlayer ? "" : ` ${word} ${boardText(rules.grid, position)}`);
  const subject = isForPlayer ? "That" : `'${move.text}'`;
  if (rules.ending(position)) return refusal("game_over", `The game is over${where("at")}.`);
  if (move.player && move.player !== position.turn) {
    return refusal("out_of_turn", `${position.turn} is to move, not ${move.player}.`);
  }
  if (action === null) {
    const highest = (length) => length - 1 + base;
    const span = `${base} to ${highest(count)}, (${base},${base}) to (${highest(rows)},${highest(cols)})`;
    return refusal("off_board", `${subject} is not a cell. Give one from ${span} or a1 to ${LETTERS[cols - 1]}${rows}.`);
  }
  const isSourceRight = source === undefined || source === rules.source(position, action);
  if (rules.moves(position).includes(action) && isSourceRight) return { action };
  if (holds(position.mover | position.last, index)) {
    return refusal("not_allowed", `${nameOfCell(rules, index, move, base)} is taken${where("on")}.`);
  }
  return refusal("not_allowed", `${subject} is not legal${where("on")}. ${rules.rule}`);
}

/** The name of a move's cell in the notation that it was written in, such as "Square 5". */
function nameOfCell({ grid, hasSlides }, index, move, base) {
  const start = move.base ?? base;
  const [row, col] = [Math.floor(index / grid.cols), index % grid.cols];
  const isOneNumber = move.numbers.length === 1 || (hasSlides && move.isHyphenated);
  if (isOneNumber) return `${start ? "Square" : "Index"} ${index + start}`;
  return move.base ? `Cell ${LETTERS[col]}${row + 1}` : `Row ${row + start}, column ${col + start}`;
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
  return isAction && source !== targetOf(grid, action) ? between(source, targetOf(grid, action)) : move;
}

/** The index of a written move's cell, or null if the board has no such cell. */
export function indexOf(move, base, { rows, cols }) {
  const places = move.numbers.map((number) => number - (move.base ?? base));
  const isBelow = (place, limit) => Number.isInteger(place) && place >= 0 && place < limit;
  if (places.length === 1) return isBelow(places[0], rows * cols) ? places[0] : null;
  const [row, col] = places;
  return isBelow(row, rows) && isBelow(col, cols) ? row * cols + col : null;
}
