// The game and the settings, kept in step with the element and the browser's history. Each thing
// that a person does to the game is an entry there, and the computer's reply joins that entry, so
// Back undoes both. A setting is never an entry, and Back leaves the settings as they are.

import { DEFAULT_SETTINGS, MOST_MOVES_IN_A_LINK, NEW_GAME, PEOPLE, addressOf, readAddress, startOf } from "./address.js";

// Any other error is the service's or the network's, and the link may be sound.
const FAULTS_OF_A_LINK = ["bad_parameter", "bad_board", "impossible_board", "bad_move", "too_large"];

export class Session {
  settings = DEFAULT_SETTINGS;
  game = NEW_GAME;
  notice = "";
  isLoading = true; // until the element shows `game`; also while that fails
  #isFromLink = false;
  #isConfiguring = false;
  #onChange;

  constructor(board, onChange) {
    [this.board, this.#onChange] = [board, onChange];
    board.addEventListener("move", ({ detail }) => this.#moved(detail.player));
    board.addEventListener("change", ({ detail }) => this.#isConfiguring || this.#changed(detail.cause));
    addEventListener("popstate", () => this.openAddress(this.settings));
  }

  get hasComputer() {
    return !PEOPLE.includes(this.settings.human);
  }

  /** Danbot plays only 3x3. */
  get level() {
    const { level } = this.settings;
    return level === "danbot" && this.game.game !== "3x3" ? DEFAULT_SETTINGS.level : level;
  }

  /** In a game by link, whoever has just moved waits. Whoever opens the link has no such history. */
  get isWaiting() {
    return this.settings.human === "link" && Boolean(history.state?.hasMovedByLink);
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

  /** Whether a person's move did not reach the service. */
  get #hasFailedMove() {
    const { error, answer } = this.board;
    return Boolean(error) && !this.isLoading && (this.game.step !== null || this.isPerson(answer.turn));
  }

  get canUndo() {
    if (this.isLoading) return false;
    if (this.#hasFailedMove) return true;
    const { moves, answer } = this.board;
    if (this.settings.human === "link") return this.isWaiting && this.game.step === null;
    const isOnlyTheComputers = moves.length === 1 && answer.turn === this.settings.human;
    return moves.length > 0 && !isOnlyTheComputers;
  }

  isPerson(player) {
    return !this.hasComputer || player === this.settings.human;
  }

  /** Shows the game in the URL, with the URL's settings unless others are given. */
  openAddress(settings) {
    let read;
    try {
      read = readAddress(location.search);
    } catch (error) {
      return this.#startOver(error);
    }
    [this.settings, this.game, this.notice] = [settings ?? read.settings, read.game, ""];
    this.#load({ isFromLink: true });
  }

  /** Starts a new game. Its rules and who starts stay, unless `changes` has others. */
  begin(changes = {}) {
    const { game, first } = this.game;
    this.game = { ...NEW_GAME, game, first, ...changes };
    this.#addEntry();
    this.#load();
  }

  set(changes) {
    this.settings = { ...this.settings, ...changes };
    this.#endNeedlessPause();
    this.#writeAddress();
    this.#configure();
    this.#onChange();
  }

  /** Shows the game after `count` moves, and keeps the rest. */
  stepTo(count) {
    this.game = { ...this.game, step: Math.min(count, this.progress.total) };
    this.#writeAddress();
    this.#load({ played: { moves: this.game.played.moves.slice(0, count) } });
  }

  /** Ends a pause, so that the computer moves. */
  playOn() {
    this.game = { ...this.game, step: null };
    this.set({});
  }

  #endNeedlessPause() {
    const turn = this.board.answer?.turn;
    if (this.isPaused && (!turn || this.isPerson(turn))) this.game = { ...this.game, step: null };
  }

  undo() {
    if (this.#hasFailedMove) return this.board.undo(); // the game has not changed
    this.#addEntry();
    this.game = { ...this.game, step: null };
    this.#configure();
    this.board.undo();
  }

  #addEntry(state = null) {
    this.notice = "";
    history.pushState(state, "", addressOf(this.settings, this.game));
  }

  #writeAddress() {
    history.replaceState(history.state, "", addressOf(this.settings, this.game));
  }

  #startOver(error) {
    [this.game, this.notice] = [NEW_GAME, `This link is not a game, so here is a new one. ${error.message}`];
    this.#writeAddress();
    this.#load();
  }

  #load({ played = this.game.played, isFromLink = false } = {}) {
    [this.isLoading, this.#isFromLink] = [true, isFromLink];
    this.#configure();
    Object.assign(this.board, startOf(this.game), played);
    this.#onChange();
  }

  /** While an earlier move is on show, the computer waits, and a person may play on for either side. */
  #configure() {
    const isLookingBack = this.game.step !== null;
    this.#isConfiguring = true;
    Object.assign(this.board, {
      level: this.level,
      human: this.hasComputer && !isLookingBack ? this.settings.human : "both",
      hints: this.settings.analysis || this.isPaused,
      disabled: this.isWaiting || (isLookingBack && this.settings.human === "link"),
    });
    this.#isConfiguring = false;
  }

  #moved(player) {
    this.isLoading = this.#isFromLink = false; // if a game failed to load, the one on show has gone on instead
    if (!this.isPerson(player) && this.game.step === null) return;
    const { answer, moves } = this.board;
    const entry = { hasMovedByLink: this.settings.human === "link" };
    if (answer.turn && moves.length > MOST_MOVES_IN_A_LINK) return this.#goOnFrom(answer, entry);
    this.game = { ...this.game, played: { moves }, step: null };
    this.#addEntry(entry);
    this.#configure();
    this.#onChange();
  }

  #goOnFrom({ board, turn, order = [] }, entry) {
    this.game = { ...this.game, board, turn, order: order.join(","), played: { moves: [] }, step: null };
    this.#addEntry(entry);
    this.notice = "This game has outgrown a link, so the link now starts from this position. Back has the earlier moves.";
    this.#load();
  }

  #changed(cause) {
    if (this.isLoading && cause === "move") return; // of a game that has just been replaced
    const { answer, error, moves } = this.board;
    if (error && this.#isFromLink && FAULTS_OF_A_LINK.includes(error.code)) return this.#startOver(error);
    if (error && this.isLoading) return this.#onChange();
    if (this.#isFromLink || this.game.step === null) this.game = { ...this.game, game: answer.game, played: { moves } };
    if (this.#isFromLink && this.game.step !== null) return this.stepTo(this.game.step);
    this.isLoading = this.#isFromLink = false;
    this.#endNeedlessPause();
    this.#configure(); // the level depends on the game, whose plain name is now known
    this.#writeAddress();
    this.#onChange();
  }
}
