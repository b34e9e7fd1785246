// The page's URL. It holds the settings, which say how to play, and the game, which is what was played.

import * as classicEngine from "../games/3x3.js";

export const DEFAULT_SETTINGS = { level: "medium", human: "X", analysis: false };
/**
 * `played` is { moves } or { squares }. `step` is how many of them are on show, or null for all. The
 * computer waits while there is a step. A game by link has an id, `match`, and if it counts, the
 * `score` of the games before it. Until its first move, nothing else says whose wins those are, so
 * `sender` is then the mark of the person whose browser wrote the address.
 */
export const NEW_GAME = {
  game: "3x3", first: "X", board: "", turn: "", order: "", played: { moves: [] }, step: null,
  match: "", score: "", sender: "",
};
export const PEOPLE = ["both", "link"]; // values of `human` for two people
export const MOST_MOVES_IN_A_LINK = 1200; // of up to 3 bytes each, in a request line of at most 4,094

const LEVELS = ["random", "easy", "medium", "danbot", "hard", "perfect", "ruthless"];
const DIAL = /^(\d\d?|100)$/;
const WORDS_FOR_OFF = ["", "0", "false", "off", "no"];

/** Returns whether a score such as "2-0-1" counts any game. */
export const hasResults = (score) => /[1-9]/.test(score);

/** Gives { settings, game }, or throws. The board and the moves are left for the element to judge. */
export function readAddress(search) {
  const query = new URLSearchParams(search);
  const text = (name) => query.get(name) || "";
  const listed = (name) => (query.getAll(name).length > 1 ? query.getAll(name) : text(name));
  const word = (name, words, orElse = "") => {
    const found = words.find((each) => each.toLowerCase() === text(name).toLowerCase());
    if (found || !text(name)) return found;
    throw new Error(`${name} must be one of ${words.join(", ")}${orElse}, not “${text(name).slice(0, 40)}”.`);
  };
  if (!/^\d*$/.test(text("step"))) throw new Error("step must be a number of moves, such as 2.");
  if (!/^\w{0,20}$/.test(text("match"))) throw new Error("match must be up to 20 letters and digits.");
  if (!/^(\d{1,6}-\d{1,6}-\d{1,6})?$/.test(text("score"))) {
    throw new Error("score must be X's wins, the draws and O's wins, such as 2-0-1.");
  }
  const [moves, squares] = [listed("moves"), listed("squares")];
  const marked = classicEngine.readMoves({ moves, squares })[0]?.player;
  return {
    settings: {
      level: DIAL.exec(text("level"))?.[0] ?? word("level", LEVELS, ", or from 0 to 100") ?? DEFAULT_SETTINGS.level,
      human: word("human", ["X", "O", ...PEOPLE]) ?? DEFAULT_SETTINGS.human,
      analysis: !WORDS_FOR_OFF.includes(text("analysis").toLowerCase()),
    },
    game: {
      game: text("game") || NEW_GAME.game,
      first: word("first", ["X", "O"]) ?? ((!text("board") && marked) || NEW_GAME.first),
      board: text("board"),
      turn: text("turn"),
      order: text("order"),
      played: squares ? { squares } : { moves },
      step: text("step") ? Number(text("step")) : null,
      match: text("match"),
      score: text("score"),
      sender: word("sender", ["X", "O"]) ?? "",
    },
  };
}

export function addressOf({ level, human, analysis }, { game, first, board, turn, order, played, step, match, score, sender }) {
  const values = { game, level, human, match, score, sender, first, board, turn, order, analysis: analysis ? 1 : "", ...played, step };
  const defaults = { ...NEW_GAME, ...DEFAULT_SETTINGS };
  const url = new URL(location.origin + location.pathname);
  url.search = queryOf(Object.entries(values).filter(([name, value]) => value !== defaults[name]));
  return url.href;
}

/** Leaves blank values out, and commas as they are. */
export function queryOf(pairs) {
  const given = pairs.filter(([, value]) => String(value ?? "") !== "");
  return String(new URLSearchParams(given)).replaceAll("%2C", ",");
}

/** Where a game starts, as the element and /move take it. `turn` says all that `first` would. */
export function startOf({ game, first, board, turn, order }) {
  return { game, first: turn ? null : first, board, turn, order };
}
