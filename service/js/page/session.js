// The game and the settings, kept in step with the element and the browser's history. Each thing
// that a person does to the game is an entry there, and the computer's reply joins that entry, so
// Back undoes both. A setting is never an entry, and Back leaves the settings as they are. An
// entry's address has the moves, and its state says who made them.

import { BAD_INPUT } from "../element/service.js";
import { OTHER } from "../engine/turns.js";
import { DEFAULT_SETTINGS, MOST_MOVES_IN_A_LINK, NEW_GAME, PEOPLE, addressOf, hasResults, readAddress, startOf } from "./address.js";
import { addEntry, entryState, replaceEntry } from "./entries.js";
import { isOwnGame } from "./games.js";
import { completed, recallSent, rememberSent, wasSentFromHere } from "./movers.js";
import { HAS_SERVICE } from "./routes.js";

const BAD_LINK = "This link is not a game, so here is a new one.";
const MISSING_GAME = "This site does not have that link's game, so here is a new one.";
const GAME_LEFT = "This is a new game. Your browser's Back button restores the last one.";
const MOVES_LEFT = "The later moves are gone. Your browser's Back button restores them.";
const MATCH_LEFT = "You have left the match. Your browser's Back button restores its score.";
const OUTGROWN = "This game has outgrown a link, which now starts here. Back has the earlier moves.";

const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36).slice(-8);

export class Session {
  settings = DEFAULT_SETTINGS;
  game = NEW_GAME;
  id = newId(); // the same in all of a game's entries from the person's first move
  movers = []; // who made each move; see movers.js
  ending = null; // the answer after the game's last move, if that ends it
  notice = null; // { text, details }
  isLoading = true; // until the element shows `game`; also while that fails
  #isJustSetUp = false; // until a move is made
  #isFromLink = false;
  #isFromHistory = false;
  #answersOwnLink = false; // whether the person has asked to make the other player's move
  #isConfiguring = false;
  #onChange;

  constructor(board, onChange) {
    [this.board, this.#onChange] = [board, onChange];
    board.addEventListener("move", ({ detail }) => this.#moved(detail.player));
    board.addEventListener("change", () => this.#isConfiguring || this.#changed());
    addEventListener("popstate", () => this.openAddress({ isFromHistory: true }));
    history.scrollRestoration = "manual"; // or Back would move the board
  }

  get hasComputer() {
    return !PEOPLE.includes(this.settings.human);
  }

  /** Danbot plays only 3x3. */
  get level() {
    const { level } = this.settings;
    return level === "danbot" && this.game.game !== "3x3" ? DEFAULT_SETTINGS.level : level;
  }

  /** In a game by link, whoever made the last move waits, and so does one who lets the other start. */
  get isWaiting() {
    const { sender, first } = this.game;
    const isOthersTurn = sender ? sender !== first : this.movers.at(-1)?.by === "link";
    return this.settings.human === "link" && isOthersTurn && !this.#answersOwnLink;
  }

  /** How many moves the game has, and how many of them are on show. */
  get progress() {
    const total = Array.isArray(this.game.played.moves) ? this.game.played.moves.length : 0;
    return { total, shown: this.game.step ?? total };
  }

  /** The game's last position is on show with the computer to move, and the computer waits. */
  get isPaused() {
    return !this.isLoading && this.game.step === this.progress.total;
  }

  get isOver() {
    return !this.isLoading && !this.board.answer.turn;
  }

  /** A position that somebody brought to study shows its outcomes, even with the analysis off. */
  get showsOutcomes() {
    const isGivenAndPaused = this.isPaused && this.movers.every(({ by }) => by === "given");
    return this.settings.analysis || (this.#hasBegun && (this.#isJustSetUp || isGivenAndPaused));
  }

  get #hasBegun() {
    return this.progress.total > 0 || Boolean(this.game.board);
  }

  /** Whether there is more to the game than the computer's opening. */
  get #hasPersonsWork() {
    const isOnlyTheComputers = this.movers.length === 1 && this.movers[0].by === "computer";
    return Boolean(this.game.board) || (this.#hasBegun && !isOnlyTheComputers);
  }

  /** The place of the last move on show that is a person's, or -1. Only a given move goes by the settings. */
  get lastOwnMove() {
    if (!this.hasComputer) return this.progress.shown - 1;
    const isOwn = ({ player, by }) => (by === "given" ? this.isPerson(player) : by !== "computer");
    return this.movers.slice(0, this.progress.shown).findLastIndex(isOwn);
  }

  get canUndo() {
    if (this.isLoading) return false;
    if (this.board.hasPendingMove) return true;
    if (this.settings.human === "link") return this.isWaiting && this.game.step === null && this.progress.total > 0;
    return this.lastOwnMove >= 0;
  }

  /** Whether a person would make this player's next move. */
  isPerson(player) {
    return !this.hasComputer || player === this.settings.human;
  }

  /** Shows the game in the URL. Back and Forward keep the settings, and otherwise they are the URL's. */
  openAddress({ isFromHistory = false } = {}) {
    let read;
    try {
      read = readAddress(location.search);
    } catch (error) {
      return this.#startOver(BAD_LINK, error);
    }
    if (!isFromHistory) this.settings = read.settings;
    if (!HAS_SERVICE && !isOwnGame(read.game.game)) return this.#startOver(MISSING_GAME);
    const state = entryState();
    this.#switchTo(read.game, state);
    const { sender, match } = read.game;
    // Whoever receives the next game of a match before its first move starts it, with their own mark.
    if (sender && !state && !wasSentFromHere(match)) {
      if (this.settings.human === "link") this.game = { ...this.game, first: OTHER[sender] };
      this.#becomeSender(OTHER[sender]);
    }
    this.notice = null;
    this.#load({ isFromLink: true, isFromHistory });
  }

  /** Starts a new game. Its rules and who starts stay, unless `changes` has others. */
  begin(changes = {}, { isSetUp = false } = {}) {
    const { game, first, score } = this.game;
    const dropsScore = hasResults(score) || Boolean(score && this.ending);
    const dropsWork = (this.#hasPersonsWork && !this.ending) || (dropsScore && !changes.score);
    // One new game after another takes its place, so that Back still restores the one that was left.
    const isReplacing = this.notice?.text === GAME_LEFT && !this.#hasPersonsWork;
    this.#switchTo({ ...NEW_GAME, game, first, ...changes }, { isJustSetUp: isSetUp });
    if (changes.sender) this.#becomeSender(changes.sender);
    if (isReplacing) this.#writeAddress();
    else this.#addEntry(dropsWork && GAME_LEFT);
    this.#load();
  }

  /** A change of sides after only the computer's opening starts again, or it would have played both. */
  set(changes) {
    const changesSides = (changes.human ?? this.settings.human) !== this.settings.human;
    this.settings = { ...this.settings, ...changes };
    if (changesSides && this.#hasBegun && !this.#hasPersonsWork) this.begin();
    else this.#settle();
  }

  /** Shows the game after `count` moves, and keeps the rest. */
  stepTo(count) {
    this.game = { ...this.game, step: Math.min(count, this.progress.total) };
    this.#writeAddress();
    this.#load({ played: { moves: this.game.played.moves.slice(0, count) } });
  }

  /** Ends a wait: the computer moves, or in a game by link the person may move for the other player. */
  playOn() {
    this.game = { ...this.game, step: null };
    if (this.hasComputer) this.#addEntry();
    else this.#answersOwnLink = true;
    this.#settle();
  }

  /** Cancels a move that has not reached the service, or else takes one back. */
  undo() {
    if (this.board.hasPendingMove) this.board.undo();
    else this.takeBack();
  }

  /** Takes back the last move of a person. If that was made for the computer, the computer waits. */
  takeBack() {
    if (this.board.hasPendingMove) this.board.undo();
    const [count, { shown, total }] = [this.lastOwnMove, this.progress];
    this.game = { ...this.game, played: { moves: this.game.played.moves.slice(0, count) }, step: count };
    if (count === 0 && this.movers[0].by === "link") this.#becomeSender(this.movers[0].player);
    [this.movers, this.ending] = [this.movers.slice(0, count), null];
    this.#addEntry(shown < total && MOVES_LEFT);
    this.#configure(() => {
      for (let place = count; place < shown; place++) this.board.undo();
    });
    this.#settle();
  }

  /** Puts another game in hand, with what its entry in the history knows of it, if it has one. */
  #switchTo(game, state = null) {
    this.game = game;
    this.id = state?.id ?? newId();
    this.movers = state?.movers ?? [];
    this.#isJustSetUp = state?.isJustSetUp ?? false;
    this.ending = null;
    this.#answersOwnLink = false;
  }

  /** Notes the person's mark in a game by link that has no move yet, if there is a score that depends on it. */
  #becomeSender(mark) {
    const isNeeded = hasResults(this.game.score) && !this.game.board;
    this.game = { ...this.game, ...(isNeeded ? { sender: mark, match: newId() } : { sender: "" }) };
    if (isNeeded) rememberSent(this.game.match, [], []);
  }

  get #entryState() {
    return { id: this.id, movers: this.movers, isJustSetUp: this.#isJustSetUp };
  }

  #addEntry(notice) {
    [this.notice, this.#answersOwnLink] = [notice ? { text: notice } : null, false];
    addEntry(addressOf(this.settings, this.game), this.#entryState);
  }

  #writeAddress() {
    replaceEntry(addressOf(this.settings, this.game), this.#entryState);
  }

  #startOver(text, error) {
    this.#switchTo(NEW_GAME);
    this.notice = { text, details: error?.message };
    this.#writeAddress();
    this.#load();
  }

  #load({ played = this.game.played, isFromLink = false, isFromHistory = false } = {}) {
    [this.isLoading, this.#isFromLink, this.#isFromHistory] = [true, isFromLink, isFromHistory];
    this.#configure(() => Object.assign(this.board, startOf(this.game), played));
    this.#onChange();
  }

  /**
   * Gives the element its settings, and then runs `action`. The events of both are ignored. While an
   * earlier move is on show, the computer waits, and a person may play on for either side.
   */
  #configure(action) {
    const isLookingBack = this.game.step !== null;
    this.#isConfiguring = true;
    Object.assign(this.board, {
      level: this.level,
      human: this.hasComputer && !isLookingBack ? this.settings.human : "both",
      hints: this.showsOutcomes,
      disabled: this.isWaiting || (isLookingBack && this.settings.human === "link"),
    });
    action?.();
    this.#isConfiguring = false;
  }

  /** Brings the address, the element and the panels up to date. */
  #settle() {
    const turn = this.board.answer?.turn;
    if (this.isPaused && (!turn || this.isPerson(turn))) this.game = { ...this.game, step: null };
    this.#writeAddress();
    this.#configure();
    this.#onChange();
  }

  /** Who is making this player's move. */
  #makerOf(player) {
    if (this.settings.human === "link") return player === OTHER[this.game.sender] ? "given" : "link";
    if (!this.hasComputer) return "screen";
    return this.isPerson(player) || this.game.step !== null ? "you" : "computer";
  }

  #moved(player) {
    const [{ answer, moves }, by, { shown, total }] = [this.board, this.#makerOf(player), this.progress];
    // If the computer takes over from a second person, their last entry stays as it is, with any score.
    const joinsEntry = by === "computer" && !this.game.score && !["screen", "link"].includes(this.movers.at(-1)?.by);
    const leavesMatch = this.settings.human !== "link" && hasResults(this.game.score);
    const earlier = this.movers.slice(0, shown);
    // With none of the person's moves left, this is another game, and not one that was taken back in part.
    if (earlier.every((mover) => mover.by === "computer")) this.id = newId();
    this.movers = [...earlier, { player, by, level: by === "computer" ? this.level : null }];
    this.game = { ...this.game, ...this.#matchAfterMove(), sender: "", played: { moves }, step: null };
    this.#isJustSetUp = false;
    this.ending = answer.turn ? null : answer;
    const isTooLong = by !== "computer" && answer.turn && moves.length > MOST_MOVES_IN_A_LINK;
    if (isTooLong) this.#forgetMoves(answer);
    if (by === "link") rememberSent(this.game.match, this.game.played.moves, this.movers);
    if (!joinsEntry) this.#addEntry((isTooLong && OUTGROWN) || (leavesMatch && MATCH_LEFT) || (shown < total && MOVES_LEFT));
    if (isTooLong) this.#load();
  }

  /** A game by link gets an id with its first move by link, and a score if that is its very first move. */
  #matchAfterMove() {
    if (this.settings.human !== "link") return { match: "", score: "" };
    const { match, score } = this.game;
    return { match: match || newId(), score: score || (this.#hasBegun ? "" : "0-0-0") };
  }

  /** Starts the game anew from the position that it has reached. */
  #forgetMoves({ board, turn, order = [] }) {
    this.game = { ...this.game, board, turn, order: order.join(","), played: { moves: [] } };
    this.movers = [];
  }

  #changed() {
    const { answer, error, moves } = this.board;
    if (error && this.#isFromLink && BAD_INPUT.includes(error.code)) return this.#startOver(BAD_LINK, error);
    if (error && this.isLoading) return this.#onChange();
    if (this.#isFromLink) this.game = { ...this.game, game: answer.game, played: { moves } };
    if (moves.length === this.progress.total) {
      this.movers = completed(this.movers.length ? this.movers : recallSent(this.game.match, moves), this.board);
      this.ending = answer.turn ? null : answer;
    }
    if (this.#isFromLink && this.game.step !== null) return this.stepTo(this.game.step);
    // Back and Forward arrive in a pause, which lasts only if the computer is to move.
    if (this.#isFromHistory) this.game = { ...this.game, step: moves.length };
    this.isLoading = this.#isFromLink = this.#isFromHistory = false;
    this.#settle();
  }
}
