// K in a row: a move fills an empty cell, and a line or a full board ends the game.
// An action is the index of the cell. rules.js says what each operation gives.

import { fail } from "./errors.js";
import { CELLS, LINES, holds, indexes, linesOf, size, withCell } from "./grid.js";
import { OTHER, emptyCells, passed } from "./rules.js";

export function makeRules({ name, lineWins }) {
  return {
    name,
    lineWins,
    start: (first) => ({ turn: first, mover: 0, last: 0 }),
    position: locate,
    moves: emptyCells,
    play,
    target: (action) => action,
    ending: (position) => ending(position, lineWins),
    threats,
    forks,
    liking,
    slot,
    storedMove: (position, code) => code,
    drawPlies: (position) => emptyCells(position).length,
  };
}

function locate({ x, o }, first, turn) {
  const impossible = (why) => fail("impossible_board", why);
  const lead = size(x) - size(o);
  const counts = `X has ${size(x)} marks and O has ${size(o)}`;
  if (Math.abs(lead) > 1) impossible(`${counts}, but the players take turns.`);

  const marks = { X: x, O: o };
  const makers = ["X", "O"].filter((player) => linesOf(marks[player]).length > 0);
  if (makers.length > 1) impossible("X and O both have a line, but the first line ends the game.");
  const [maker] = makers;

  // The side that is ahead started. With equal counts, the side to move did.
  let starter = first ?? OTHER[maker] ?? turn ?? "X";
  if (lead > 0) starter = "X";
  if (lead < 0) starter = "O";
  const next = lead === 0 ? starter : OTHER[starter];
  const position = { turn: next, mover: marks[next], last: marks[OTHER[next]] };
  const isInPlay = !maker && emptyCells(position).length > 0;

  if (first && first !== starter) impossible(`${counts}, so ${starter} started, not ${first}.`);
  if (maker === next) impossible(`${OTHER[next]} moved after ${next} had won.`);
  if (turn && turn !== next && isInPlay) {
    impossible(`${counts}, and ${starter} started, so ${next} is to move, not ${turn}.`);
  }
  if (starter === "O" && !first && !turn) impossible("O must have started. If so, pass first=O.");
  return position;
}

function play({ turn, mover, last }, index) {
  return { turn: OTHER[turn], mover: last, last: withCell(mover, index) };
}

function ending(position, lineWins) {
  const made = linesOf(position.last);
  if (made.length > 0) {
    return {
      winner: lineWins ? OTHER[position.turn] : position.turn,
      line: CELLS.filter((index) => made.some((line) => holds(line.cells, index))),
    };
  }
  return emptyCells(position).length > 0 ? null : { winner: null, line: [] };
}

function threats(position) {
  const found = new Map();
  for (const index of emptyCells(position)) {
    const [line] = linesOf(withCell(position.mover, index));
    if (line) found.set(index, line);
  }
  return found;
}

function forks(position) {
  return emptyCells(position).filter((index) => threats(passed(play(position, index))).size > 1);
}

/** A block comes before any other move; then the cell on the most lines. */
function liking(position, index) {
  const linesThrough = LINES.filter((line) => holds(line.cells, index)).length;
  const blocks = threats(passed(position)).has(index);
  return blocks ? LINES.length + linesThrough : linesThrough;
}

// ---- Slots. Fuller boards come first. Among boards with as many marks, the order is by which
// cells are occupied, and then by which of those the last side holds. See docs/table-format.md.

/** The number of ways to choose k things from n. */
const ways = (n, k) => (k === 0 ? 1 : (ways(n - 1, k - 1) * n) / k);

/** The place of an ascending list among all lists of its length. */
const rank = (members) => members.reduce((sum, member, nth) => sum + ways(member, nth + 1), 0);

/** The number of ways to share out so many marks between the two sides. */
const sharings = (marks) => ways(marks, Math.ceil(marks / 2));

function firstSlot(marks) {
  let slots = 0;
  for (let more = marks + 1; more <= CELLS.length; more++) {
    slots += ways(CELLS.length, more) * sharings(more);
  }
  return slots;
}

function slot({ mover, last }) {
  const occupied = indexes(mover | last);
  const heldByLast = indexes(last).map((index) => occupied.indexOf(index));
  const marks = occupied.length;
  return firstSlot(marks) + rank(occupied) * sharings(marks) + rank(heldByLast);
}
