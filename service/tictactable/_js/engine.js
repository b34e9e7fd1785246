// tictactable's offline engine: perfect 3x3 play, looked up in the table below. It never searches.
// It gives the same answers and error codes as GET /move. A set of cells has bit i for index i.

const DATA = /* DATA */ {};

const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const FULL = 0b111111111;
const CENTRE = 0b000010000;
const CORNERS = 0b101000101;
const LINES = DATA.lines.map(([line]) => line);
const LINE_NAMES = new Map(DATA.lines);
const OTHER = { X: "O", O: "X" };

const indexes = (cells) => CELLS.filter((index) => (cells >> index) & 1);
const size = (cells) => indexes(cells).length;
const union = (sets) => sets.reduce((all, set) => all | set, 0);
const completed = (marks) => LINES.filter((line) => (line & marks) === line);
const threats = (marks, empty) =>
  union(LINES.map((line) => line & ~marks).filter((missing) => size(missing) === 1)) & empty;
const emptyOf = ({ mover, last }) => FULL ^ mover ^ last;

/** An error of the service. `code` is stable; `message` may be reworded. */
export class TictactableError extends Error {
  constructor(code, message) {
    super(message);
    this.name = "TictactableError";
    this.code = code;
  }
}

function fail(code, message) {
  throw new TictactableError(code, message);
}

// ---- The table: the slots of a table file. A score is for the side to move; higher is better.

const SLOTS = atob(DATA.slots);
const WON = 31;
const NO_MOVE = 31;

const comb = (n, k) => (k === 0 ? 1 : (comb(n - 1, k - 1) * n) / k);
const rank = (members) => members.reduce((sum, member, nth) => sum + comb(member, nth + 1), 0);
const width = (marks) => comb(marks, Math.ceil(marks / 2));
const STARTS = Array(10).fill(0);
for (let n = 8; n >= 0; n--) STARTS[n] = STARTS[n + 1] + comb(9, n + 1) * width(n + 1);

function lookUp({ mover, last }) {
  const occupied = indexes(mover | last);
  const held = occupied.flatMap((index, nth) => ((last >> index) & 1 ? [nth] : []));
  const slot = STARTS[occupied.length] + rank(occupied) * width(occupied.length) + rank(held);
  const entry = SLOTS.charCodeAt(2 * slot) | (SLOTS.charCodeAt(2 * slot + 1) << 8);
  return { score: (entry >> 10) - 32, move: (entry >> 5) & 31, slips: entry & 31 };
}

function play({ turn, mover, last }, index) {
  return { turn: OTHER[turn], mover: last, last: mover | (1 << index) };
}

function scoredMoves(position) {
  return indexes(emptyOf(position)).map((index) => {
    const { score, slips } = lookUp(play(position, index));
    return { index, score: Math.sign(score) - score, traps: slips };
  });
}

// ---- The question

const SYNONYMS = new Map(DATA.synonyms);
const EMPTIES = [...DATA.empties, "0"];
const isAbsent = (value) => value === undefined || value === null || value === "";
const characters = (text) => [...text.replace(/[\ufe0e\ufe0f\u20e3]/g, "")];

function symbol(cell) {
  const text = characters(String(cell).normalize("NFKC")).join("").trim().toLowerCase();
  return /^[-+]?\d+(\.0*)?$/.test(text) ? String(Number(text)) : (SYNONYMS.get(text) ?? text);
}

function oneOf(words, name, value) {
  if (isAbsent(value)) return null;
  const typed = typeof value === "string" && value.trim().toLowerCase();
  return (
    words.find((word) => word.toLowerCase() === typed) ??
    fail("bad_parameter", `${name} must be one of ${words.join(", ")}.`)
  );
}

const split = (text) => (text.includes(",") ? text.split(",") : characters(text));

function readMarks(value) {
  if (isAbsent(value)) return null;
  const parts = typeof value === "string" ? split(value) : value;
  const marks = Array.isArray(parts) ? Array.from(parts, symbol) : [];
  if (marks.length === 3 && new Set(marks).size === 3 && marks[0] && marks[1]) return marks;
  fail("bad_parameter", "marks must be three different symbols, for X, O and empty, such as 1,2,0.");
}

function checkGame(game) {
  if (isAbsent(game) || /^\s*3x3(-k3)?\s*$/i.test(game)) return;
  const [, rows, cols, k = 3] = /^\s*(\d+)x(\d+)(?:-k(\d+))?(?:-misere)?\s*$/i.exec(game) ?? [];
  const isGame = Math.min(rows, cols, k) >= 3 && rows * cols <= 20 && k <= Math.max(rows, cols);
  fail(isGame ? "no_table" : "bad_parameter", "This engine has only 3x3. Ask the service for others.");
}

function readOptions(options) {
  const names = ["first", "turn", "marks", "game", "level", "seed"];
  const stray = Object.keys(options).find((name) => !names.includes(name) && name[0] !== "_");
  if (stray !== undefined || typeof options !== "object") {
    fail("bad_parameter", `Options come as an object, and the valid names are ${names.join(", ")}.`);
  }
  const seed = isAbsent(options.seed) ? null : Number(options.seed);
  if (seed !== null && !(/^\s*\d+\s*$/.test(options.seed) && Number.isSafeInteger(seed))) {
    fail("bad_parameter", `seed must be a whole number from 0 to ${Number.MAX_SAFE_INTEGER}.`);
  }
  checkGame(options.game);
  return {
    first: oneOf(["X", "O"], "first", options.first),
    turn: oneOf(["X", "O"], "turn", options.turn),
    marks: readMarks(options.marks),
    level: oneOf(DATA.levels, "level", options.level) ?? "perfect",
    seed,
  };
}

function readCells(board) {
  const listed = (value) => {
    if (typeof value === "string") return split(value);
    return Array.isArray(value) || ArrayBuffer.isView(value) ? Array.from(value) : null;
  };
  const items = listed(board) ?? fail("bad_board", "A board is text such as XX..O...., or an array.");
  const rows = items.map(listed);
  const cells = rows.length === 3 && rows.every((row) => row?.length === 3) ? rows.flat() : items;
  if (cells.length !== 9) {
    fail("bad_board", `${cells.length} items came, but 9 cells or 3 rows of 3 are needed, empty ones too.`);
  }
  return cells.map(symbol);
}

/** X's and O's cells. A board has one symbol for empty, or else its empty cells are numbered. */
function readBoard(board, marks) {
  const cells = readCells(board);
  const holding = (mark) => union(CELLS.map((index) => (cells[index] === mark) << index));
  const zeroForO = cells.includes("0") && !cells.includes("o") ? [["x", "0"]] : [];
  const readings = (marks ? [marks] : [["x", "o"], ...zeroForO])
    .filter(([x, o, empty]) => {
      const rest = indexes(FULL ^ holding(x) ^ holding(o));
      const starts = x + o === "x0" ? [1] : /^\d+$/.test(x) || /^\d+$/.test(o) ? [] : [0, 1];
      return (
        (marks ? [empty] : EMPTIES).some((one) => rest.every((index) => cells[index] === one)) ||
        starts.some((start) => rest.every((index) => cells[index] === String(index + start)))
      );
    })
    .map(([x, o]) => [holding(x), holding(o)]);
  const gap = ([x, o]) => Math.abs(size(x) - size(o));
  return (
    readings.sort((a, b) => gap(a) - gap(b))[0] ??
    fail(
      "bad_board",
      `The board has ${[...new Set(cells)].map((cell) => JSON.stringify(cell)).join(", ")}. ` +
        "Pass marks, its symbols for X, O and empty, such as 1,2,0 or 2,1,0 or 1,-1,0 or -1,1,0.",
    )
  );
}

function locate([x, o], { first, turn }) {
  const impossible = (why) => fail("impossible_board", why);
  const lead = size(x) - size(o);
  const counts = `X has ${size(x)} marks and O has ${size(o)}`;
  const makers = ["X", "O"].filter((_, nth) => completed([x, o][nth]).length);
  if (Math.abs(lead) > 1) impossible(`${counts}, but the players take turns.`);
  if (makers.length > 1) impossible("X and O both have a line, but the first line ends the game.");
  const [maker] = makers;
  const mover = lead ? (lead > 0 ? "O" : "X") : (first ?? OTHER[maker] ?? turn ?? "X");
  const starter = lead ? OTHER[mover] : mover;
  if (first && first !== starter) impossible(`${counts}, so ${starter} started, not ${first}.`);
  if (maker === mover) impossible(`${OTHER[mover]} moved after ${mover} had won.`);
  if (turn && turn !== mover && !maker && (x | o) !== FULL) {
    impossible(`${counts}, and ${starter} started, so ${mover} is to move, not ${turn}.`);
  }
  if (starter === "O" && !first && !turn) impossible("O must have started. If so, pass first=O.");
  return mover === "X" ? { turn: "X", mover: x, last: o } : { turn: "O", mover: o, last: x };
}

function readQuestion(board, given) {
  const options = readOptions(given ?? {});
  if (board === undefined || board === null) fail("bad_parameter", "board is required.");
  return [locate(readBoard(board, options.marks), options), options];
}

// ---- Levels and reasons

const SIGHT = { perfect: WON, ruthless: WON, hard: 4, medium: 2, easy: 1, random: 0 };

function topBy(items, measure) {
  const most = Math.max(...items.map(measure));
  return items.filter((item) => measure(item) === most);
}

function candidates(position, level) {
  const empty = emptyOf(position);
  const blocks = threats(position.last, empty);
  if (level === "danbot") {
    const wins = threats(position.mover, empty);
    return indexes(wins || blocks || empty & CENTRE || empty & CORNERS || empty);
  }
  const seen = ({ score }) => (WON - Math.abs(score) <= SIGHT[level] ? score : 0);
  const best = topBy(scoredMoves(position), seen);
  if (level !== "ruthless") return best.map(({ index }) => index);
  const liking = ({ index, traps }) =>
    100 * traps + 10 * ((blocks >> index) & 1) + LINES.filter((line) => (line >> index) & 1).length;
  return [topBy(best, liking)[0].index];
}

function mix(state, word) {
  state = (state + word + 0x9e3779b9) >>> 0;
  state = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35);
  return (state ^ (state >>> 16)) >>> 0;
}

function choose(position, { level, seed }) {
  if (level === "perfect" && seed === null) return lookUp(position).move;
  const moves = candidates(position, level);
  if (seed === null) return moves[Math.floor(Math.random() * moves.length)];
  const words = [seed % 2 ** 32, Math.floor(seed / 2 ** 32), position.mover, position.last];
  return moves[words.reduce(mix, 0) % moves.length];
}

function explain(position, index, loses) {
  const { mover, last } = position;
  const [rival, empty, cell] = [OTHER[position.turn], emptyOf(position), 1 << index];
  const squares = (list) => `square ${list.map((at) => at + 1).join(", ").replace(/, (\d)$/, " or $1")}`;
  const [won] = completed(mover | cell);
  if (won) return ["win", `Completes the ${LINE_NAMES.get(won)}.`];
  const [blocked] = completed(last | cell);
  if (blocked) return ["block", `Blocks ${rival}'s ${LINE_NAMES.get(blocked)}.`];
  const made = indexes(threats(mover | cell, empty));
  if (made.length > 1) return ["fork", `Forks, threatening to win at ${squares(made)}.`];
  const forks = indexes(empty).filter((at) => size(threats(last | (1 << at), empty)) > 1);
  if (!loses && forks.length) {
    return ["block_fork", `Guards against ${rival}'s fork at ${squares(forks)}.`];
  }
  const takes = (reason, place) => [reason, `Takes ${place}, square ${index + 1}.`];
  if (cell & CENTRE) return takes("center", "the centre");
  if (!(cell & CORNERS)) return takes("edge", "an edge");
  const isOpposite = (last >> (8 - index)) & 1;
  return isOpposite ? takes("opposite_corner", "the opposite corner") : takes("corner", "a corner");
}

// ---- The answer

function stateOf(position) {
  const { turn, mover, last } = position;
  const line = indexes(union(completed(last)));
  const status = line.length ? "won" : emptyOf(position) ? "playing" : "drawn";
  return {
    board: CELLS.map((at) => ((mover >> at) & 1 ? turn : (last >> at) & 1 ? OTHER[turn] : ".")).join(""),
    turn: status === "playing" ? turn : null,
    status,
    winner: line.length ? OTHER[turn] : null,
    line,
  };
}

function canonical(board) {
  const view = (text, order) => order.map((index) => text[index]).join("");
  const views = [board, view(board, [2, 1, 0, 5, 4, 3, 8, 7, 6])];
  while (views.length < 8) views.push(view(views.at(-2), [6, 3, 0, 7, 4, 1, 8, 5, 2]));
  return views.sort()[0];
}

/** The index to play, or null on a finished board. */
export function bestMove(board, options) {
  const [position, read] = readQuestion(board, options);
  return lookUp(position).move === NO_MOVE ? null : choose(position, read);
}

/** The whole answer, as GET /move gives it. */
export function analyze(board, options) {
  const [position, read] = readQuestion(board, options);
  const state = stateOf(position);
  const answer = {
    game: "3x3", board: state.board, canonical: canonical(state.board), ...state,
    outcome: null, plies: 0, move: null, after: null,
    best_moves: [], safe_moves: [], moves: [], continuation: [],
  };
  if (state.status !== "playing") return answer;

  for (let later = position, move; (move = lookUp(later).move) !== NO_MOVE; later = play(later, move)) {
    answer.continuation.push(move);
  }
  const scored = scoredMoves(position);
  answer.best_moves = topBy(scored, ({ score }) => score).map(({ index }) => index);
  answer.safe_moves = topBy(scored, ({ score }) => Math.sign(score)).map(({ index }) => index);
  const isTables = ({ index }) => index === answer.continuation[0];
  answer.moves = scored
    .sort((a, b) => isTables(b) - isTables(a) || b.score - a.score)
    .map(({ index, score, traps }) => ({
      index,
      outcome: score > 0 ? "win" : score < 0 ? "loss" : "draw",
      plies: score ? WON - Math.abs(score) : scored.length,
      traps,
    }));
  const index = choose(position, read);
  const chosen = answer.moves.find((move) => move.index === index);
  const [reason, explanation] = explain(position, index, chosen.outcome === "loss");
  const place = { index, square: index + 1, row: Math.floor(index / 3), col: index % 3 };
  return {
    ...answer,
    outcome: answer.moves[0].outcome,
    plies: answer.moves[0].plies,
    move: { ...place, ...chosen, reason, explanation },
    after: stateOf(play(position, index)),
  };
}
