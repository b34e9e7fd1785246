// The page. The URL holds the game, and the element plays it: each person's move is an entry in
// the browser's history, and the computer's reply joins that entry, so Back undoes both.

import "./embed.js";
import { readMoves } from "./engine.js";
import { $, ask, showAnalysis, showReview, showSnippets } from "./panels.js";

const EMPTY_START = { first: "X", board: "", turn: "", order: "" };
const DEFAULTS = { game: "3x3", level: "medium", human: "X", ...EMPTY_START, analysis: "" };
const MOST_MOVES_IN_A_LINK = 1200; // of up to 3 bytes each, in a request line of at most 4,094
const PEOPLE = ["both", "link"]; // values of `human` for two people
const LEVELS = [...$("opponent").options].map(({ value }) => value).filter((v) => !PEOPLE.includes(v));

const board = $("board");
let settings = { ...DEFAULTS };
let games = ["3x3"];
let isRestoring = false;
let hasStarted = false; // until then the URL has not been read, and must not be written

function urlFor(moves, changes = {}) {
  const pairs = Object.entries({ ...settings, ...changes, moves: moves.join(",") });
  const query = new URLSearchParams(pairs.filter(([name, value]) => value !== (DEFAULTS[name] ?? "")));
  const url = new URL(location.pathname, location.origin);
  url.search = String(query).replaceAll("%2C", ",");
  return url.href;
}

function readUrl() {
  const query = new URLSearchParams(location.search);
  const read = Object.fromEntries(Object.keys(DEFAULTS).map((name) => [name, query.get(name) || DEFAULTS[name]]));
  const valid = { game: games, level: LEVELS, human: ["X", "O", ...PEOPLE], first: ["X", "O"] };
  for (const [name, words] of Object.entries(valid)) {
    const word = words.find((each) => each.toLowerCase() === read[name].toLowerCase());
    if (!word) throw new Error(`${name} must be one of ${words.join(", ")}, not “${read[name].slice(0, 40)}”.`);
    read[name] = word;
  }
  if (read.level === "danbot" && read.game !== "3x3") read.level = DEFAULTS.level;
  const listed = (name) => (query.getAll(name).length > 1 ? query.getAll(name) : query.get(name));
  const [moves, squares] = [listed("moves"), listed("squares")];
  const marked = readMoves({ moves, squares })[0]?.player;
  if (marked && !query.get("first") && !read.board) read.first = marked;
  return [read, squares ? { squares } : { moves }];
}

function notify(text) {
  $("notice").textContent = text;
  $("notice").hidden = !text;
}

/** Shows the game in the URL. `kept` settings win over the URL's. */
function restore(kept = {}) {
  try {
    const [read, played] = readUrl();
    settings = { ...read, ...kept };
    load(played);
  } catch (error) {
    startOver(error);
  }
}

function startOver(error) {
  notify(`This link is not a game, so here is a new one. ${error.message}`);
  settings = { ...DEFAULTS };
  history.replaceState(null, "", urlFor([]));
  load({ moves: [] });
}

/** `played` is { moves } or { squares }. */
function load(played) {
  const { game, level, human, first, turn, order } = settings;
  isRestoring = hasStarted = true;
  board.moves = []; // so that no setting below acts on the game that was on show
  Object.assign(board, { game, level, first, turn, order, board: settings.board, hints: Boolean(settings.analysis) });
  board.human = PEOPLE.includes(human) ? "both" : human;
  board.disabled = isWaiting();
  Object.assign(board, played);
}

/** In a game by link, whoever has just moved waits. Whoever opens the link has no such history. */
function isWaiting() {
  return settings.human === "link" && Boolean(history.state?.isMove);
}

function change(changes, { restart = false } = {}) {
  const moves = restart ? [] : board.moves;
  settings = { ...settings, ...changes, ...(restart && EMPTY_START) };
  if (settings.level === "danbot" && settings.game !== "3x3") settings.level = DEFAULTS.level;
  notify("");
  if (restart) history.pushState(null, "", urlFor(moves));
  load({ moves });
}

function draw() {
  const { answer, moves } = board;
  const hasComputer = !PEOPLE.includes(settings.human);
  $("opponent").value = hasComputer ? settings.level : settings.human;
  $("opponent").querySelector("[value=danbot]").disabled = settings.game !== "3x3";
  $("human").value = hasComputer ? settings.human : "X";
  $("human").parentElement.hidden = !hasComputer;
  $("game").value = settings.game;
  $("analysis").checked = Boolean(settings.analysis);
  $("undo").setAttribute("aria-disabled", !canUndo());
  $("share").hidden = settings.human !== "link";
  if (!answer) return;
  $("share-text").textContent = isWaiting()
    ? `Send this link to the other player${answer.turn ? `, who is ${answer.turn}, and open the one they send back` : ""}.`
    : answer.turn ? `You are ${answer.turn}. Make your move, then send the link.` : "The game is over.";
  $("link").textContent = urlFor(moves, { analysis: "" });
  showAnalysis(answer, moves, settings);
  showSnippets(answer, settings, hasComputer);
}

function canUndo() {
  if (settings.human === "link") return isWaiting();
  const starter = board.moves.length % 2 ? { X: "O", O: "X" }[board.answer?.turn] : board.answer?.turn;
  return board.moves.length > (settings.human === "both" || settings.human === starter ? 0 : 1);
}

board.addEventListener("move", ({ detail }) => {
  if (![detail.player, ...PEOPLE].includes(settings.human)) return;
  notify("");
  if (board.answer.turn && board.moves.length > MOST_MOVES_IN_A_LINK) return goOnFromPosition(board.answer);
  history.pushState({ isMove: true }, "", urlFor(board.moves));
  board.disabled = isWaiting();
});

function goOnFromPosition({ board: cells, turn, order = [] }) {
  settings = { ...settings, board: cells, turn, order: order.join(",") };
  history.pushState({ isMove: true }, "", urlFor([]));
  notify("This game has outgrown a link, so the link now starts from this position. Back has the earlier moves.");
  load({ moves: [] });
}

board.addEventListener("change", () => {
  if (!hasStarted) return;
  // An error with no code is the network's, and the link may be sound.
  if (isRestoring && board.error?.code && location.search) return startOver(board.error);
  isRestoring = false;
  if (board.answer) history.replaceState(history.state, "", urlFor(board.moves));
  board.toggleAttribute("data-failed", Boolean(board.error));
  draw();
});

$("new").addEventListener("click", () => change({}, { restart: true }));
$("undo").addEventListener("click", () => {
  if (canUndo()) history.state?.isMove ? history.back() : board.undo();
});
$("analysis").addEventListener("change", ({ target }) => change({ analysis: target.checked ? "1" : "" }));
$("reveal").addEventListener("click", () => {
  change({ analysis: "1" });
  $("analysis").focus({ preventScroll: true });
});
$("review-now").addEventListener("click", () => showReview(board.moves, settings));
$("human").addEventListener("change", ({ target }) => change({ human: target.value }, { restart: true }));
$("game").addEventListener("change", ({ target }) => change({ game: target.value }, { restart: true }));
$("opponent").addEventListener("change", ({ target: { value } }) => {
  if (PEOPLE.includes(value)) change({ human: value }, { restart: value === "link" });
  else change({ level: value, human: $("human").value });
});
addEventListener("popstate", () => restore({ analysis: settings.analysis }));

const listing = ask("games").then((found) => {
  games = found?.games.map(({ game }) => game) ?? games;
  $("game").replaceChildren(...games.map((game) => new Option(game)));
  $("game").value = settings.game;
});
if (new URLSearchParams(location.search).has("game")) await listing;
restore();
