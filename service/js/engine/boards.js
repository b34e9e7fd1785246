// The parser for boards, as in _notation/boards.py: of every cut and every meaning, it accepts
// exactly one result. So a cut that only one of the two knows would change what the other reads.

import { MAX_DEPTH } from "./brackets.js";
import { cutAlike, textCuts } from "./cuts.js";
import { DATA } from "./data.js";
import { fail } from "./errors.js";
import { size, withCell } from "./grid.js";
import { isList, lengthOf, symbol, textOf, tidy } from "./symbols.js";

const MAX_BOARD_LENGTH = 2000;
const EMPTIES = [...DATA.empties, "0"];
const PLAIN_BOARD = /^[XO.]*$/;
const NOT_A_CELL = "A cell is a list or an object. Send one symbol.";
const PASS_MARKS = "Pass marks, its symbols for X, O and empty, such as 1,2,0 or 2,1,0 or 1,-1,0.";

const badBoard = (why) => fail("bad_board", why);
function misshapen({ rows, cols, count }) {
  const example = "XX..O".padEnd(count, ".");
  badBoard(`A board is ${count} cells or ${rows} rows of ${cols}, empty ones too: text such as ${example}, or a list.`);
}

/** X's and O's cells, as { X, O }. Counts settle what they can. */
export function readBoard(grid, board, marks) {
  const isPlain = typeof board === "string" && board.length === grid.count && PLAIN_BOARD.test(board);
  if (!marks && isPlain) return sidesOf(board);
  const cuts = [...cutsOf(grid, board, marks)];
  if (cuts.length === 0) misshapen(grid);
  const boards = [...new Set(cuts.flatMap((cells) => meanings(cells, marks)))];
  if (boards.length === 0) {
    const found = [...new Set(cuts[0])].map((each) => JSON.stringify(each.slice(0, 30)));
    badBoard(`The board has ${found.join(", ")}. ${PASS_MARKS}`);
  }
  const likely = boards.filter((each) => leadOn(each) <= 1);
  if (likely.length > 1) badBoard(`The board can be read as ${likely.join(" or ")}. Send one.`);
  return sidesOf(boards.sort((a, b) => leadOn(a) - leadOn(b))[0]);
}

function sidesOf(board) {
  const sides = { X: 0, O: 0 };
  for (let index = 0; index < board.length; index++) {
    if (board[index] === "X") sides.X = withCell(sides.X, index);
    if (board[index] === "O") sides.O = withCell(sides.O, index);
  }
  return sides;
}

/** How many more marks one side has than the other. */
function leadOn(board) {
  const { X, O } = sidesOf(board);
  return Math.abs(size(X) - size(O));
}

/** Each board that a cut can mean. It has one symbol for empty, or else numbered empty cells. */
function meanings(cells, marks) {
  const players = [marks ?? { x: "x", o: "o" }];
  // A zero may be typed for O.
  if (!marks && !cells.includes("o")) players.push({ x: "x", o: "0" });
  const empties = marks ? [marks.empty] : EMPTIES;
  return players.flatMap(({ x, o }) => {
    const restIs = (wanted) => cells.every((cell, index) => [x, o, wanted(index)].includes(cell));
    const isRead =
      empties.some((empty) => restIs(() => empty)) ||
      firstNumbers(cells, x, o).some((first) => restIs((index) => String(first + index)));
    return isRead ? cells.map((cell) => ".XO"[1 + [x, o].indexOf(cell)]).join("") : [];
  });
}

/** What numbered cells may count from. A mark that is a number could be a place too. */
function firstNumbers(cells, x, o) {
  // Only a zero typed for O is clear, and not among 1 and 2 alone, which may be X and O.
  if (x === "x" && o === "0" && !cells.every((cell) => /^[012]$/.test(cell))) return [1];
  return [x, o].some((mark) => /^\d+$/.test(mark)) ? [] : [0, 1];
}

function cutsOf(grid, given, marks) {
  const words = ["-1", ...Object.values(marks ?? {})].sort((a, b) => b.length - a.length);
  let board = given;
  for (let depth = 0; depth < MAX_DEPTH && isList(board) && board.length === 1; depth++) {
    board = board[0];
  }
  if (typeof board === "string" || Number.isSafeInteger(board)) {
    return textCuts(grid, checkedTexts([board])[0], words);
  }
  if (Number.isInteger(board)) badBoard("So long a number may have been rounded. Send the board as text.");
  if (!isList(board)) misshapen(grid);
  // The items of a list are its cells, or else its rows: as lists, or as text.
  if (board.length === grid.count) return [checkedTexts(board).map(symbol)];
  if (board.length !== grid.rows) misshapen(grid);
  const rows = [...board];
  if (!rows.every((row) => isList(row) && row.length === grid.cols)) {
    return cutAlike(grid, checkedTexts(rows).map(tidy), words);
  }
  return [checkedTexts(rows.flatMap((row) => [...row])).map(symbol)];
}

/** The items as texts that are safe to work on. What is not text counts as one character. */
function checkedTexts(items) {
  let length = 0;
  return Array.from(items, (item) => {
    const text = textOf(item) ?? badBoard(NOT_A_CELL);
    length += typeof item === "string" || isList(item) ? lengthOf(text) : 1;
    if (length > MAX_BOARD_LENGTH) badBoard(`Send at most ${MAX_BOARD_LENGTH} characters.`);
    return text;
  });
}
