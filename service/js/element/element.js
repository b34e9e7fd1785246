// <tic-tac-toe> itself: its attributes, members and events, and whose turn it is to act.

import { blankAnswer, cellsOf } from "./cells.js";
import { moveTo, reasonToRefuse, slideFrom } from "./choices.js";
import { Events } from "./events.js";
import { listenTo } from "./input.js";
import { replacesAny, speakerOf, warnOfUnknownKeys } from "./messages.js";
import { openOracle } from "./oracle.js";
import { GameRecord, actionOf, isSlide } from "./record.js";
import { SERVICE_FAULTS, codedError } from "./service.js";
import { View } from "./view.js";
import { statusText } from "./words.js";

const THINKING_MS = 350; // so that a person sees their own mark land first
const LONGEST_DELAY_MS = 60_000;
const PATIENCE_MS = 500; // after which the element says that it is waiting
const RESTARTING = ["board", "turn", "order", "first", "game", "server"];
const SWITCHES = ["hints", "disabled"];
const ATTRIBUTES = [...RESTARTING, ...SWITCHES, "level", "human", "delay"];
const MOVE_LISTS = ["moves", "squares"]; // as attributes, they do not follow the game
const BAD_LIST = ["bad_move", "bad_parameter", "too_large"]; // asking again would not help

/** A list as it is now, since its owner may change it. Anything else stays as it is. */
function copied(moves) {
  return typeof moves === "object" && moves?.[Symbol.iterator] ? [...moves] : moves ?? "";
}

// A server that renders pages has no HTMLElement, and may still import this.
class TicTacToe extends (globalThis.HTMLElement ?? Object) {
  static observedAttributes = [...ATTRIBUTES, ...MOVE_LISTS];

  #record = new GameRecord();
  #chosen = null; // the cell of the mark that a person is about to slide
  #refusal = null; // { reason, index }, for a cell that a person picked to no effect
  #usesKeys = false; // whether the last cell was picked with the keyboard
  #justWritten = null; // the moves set by the code that is running now, which may go on to set their game
  #highlight = [];
  #messages = null;
  #hasStarted = false;
  // The work in hand, or null: { kind, cause, compute }, where kind is "loading", "moving" or
  // "thinking". The result of any other is dropped.
  #task = null;
  #requests = new AbortController(); // cancels what the work in hand has asked of the service
  #untoldEnd = null; // the game that a move has ended, until it is known whether a listener took that back
  #failure = null; // { error, task }, where a bad setting has no task
  #events = new Events(this);
  #view = new View(this.attachShadow({ mode: "open" }));

  constructor() {
    super();
    listenTo(this.#view, {
      pick: (index, isByKey) => this.#pick(index, isByKey),
      cancel: () => this.#choose(null),
      reset: () => this.reset(),
      undo: () => this.undo(),
      retry: () => this.retry(),
    });
  }

  connectedCallback() {
    this.#view.adoptStyle();
    // A property that was set before this class was defined hides its accessor.
    for (const name of [...ATTRIBUTES, ...MOVE_LISTS, "highlight", "messages"].filter((each) => Object.hasOwn(this, each))) {
      const value = this[name];
      delete this[name];
      this[name] = value;
    }
    if (!this.#hasStarted) {
      this.#replay("set", { moves: this.getAttribute("moves") ?? "", squares: this.getAttribute("squares") ?? "" });
    } else if (this.#task) {
      this.#work(this.#task);
    }
  }

  disconnectedCallback() {
    this.#task &&= { ...this.#task }; // a copy, which nothing runs until the element is back
  }

  attributeChangedCallback(name, before, after) {
    if (!this.#hasStarted || before === after) return;
    if (RESTARTING.includes(name)) {
      this.#record = new GameRecord(); // the game on show is no longer this element's
      this.#replay("set", this.#justWritten ?? { moves: [] });
    } else if (MOVE_LISTS.includes(name)) {
      this[name] = after;
    } else {
      this.#applySettings();
    }
  }

  /** The answer for the board on show, as GET /move gives it; null until there is one. */
  get answer() {
    return this.#record.answer;
  }

  /** What went wrong, with a `code`; or null. */
  get error() {
    return this.#failure?.error ?? null;
  }

  /** Whether a person's move is on its way to the service, or failed to get there. */
  get hasPendingMove() {
    return (this.#task ?? this.#failure?.task)?.kind === "moving";
  }

  /** The actions played since the starting board. Setting it replays them, with no `move` events. */
  get moves() {
    return this.#record.moves.map(actionOf);
  }

  set moves(moves) {
    this.#replay("set", { moves: copied(moves) });
  }

  /** The same as `moves`, counted from 1. There a slide has no number, and is text such as "4-5". */
  get squares() {
    return this.#record.moves.map((move) => (isSlide(move) ? `${move.source + 1}-${move.index + 1}` : move.index + 1));
  }

  set squares(squares) {
    this.#replay("set", { squares: copied(squares) });
  }

  /** Cells to point out, counted from 0. They stay so until this is set again. */
  get highlight() {
    return [...this.#highlight];
  }

  set highlight(cells) {
    this.#highlight = Array.from(cells ?? [], Number);
    this.#draw();
  }

  /** The texts that replace the element's own, or null. */
  get messages() {
    return this.#messages;
  }

  set messages(messages) {
    warnOfUnknownKeys(messages);
    this.#messages = messages ?? null;
    this.#draw();
  }

  /** Goes back to the starting board. */
  reset() {
    this.#replay("reset", { moves: [] });
  }

  /** Takes back a person's last move, with the computer's reply. */
  undo() {
    if (!this.hasPendingMove) {
      const before = this.#lastHumanMove();
      if (before < 0) return;
      this.#record = this.#record.upTo(before);
    }
    this.#settle("undo");
  }

  /** Does again what failed. After a list of moves that was refused, goes on with the game on show. */
  retry() {
    if (!this.#failure) return;
    const { error, task } = this.#failure;
    const isBadList = this.answer && task?.kind === "loading" && BAD_LIST.includes(error.code);
    if (task && !isBadList) this.#work({ ...task, isRetry: true, isLate: false });
    else this.#settle("set");
  }

  #isLoading() {
    return this.#task?.kind === "loading";
  }

  #lastHumanMove() {
    if (this.#isLoading()) return -1;
    return this.#record.answers.slice(0, -1).findLastIndex(({ turn }) => this.#isHuman(turn));
  }

  #human() {
    return (this.human || "X").trim().toUpperCase();
  }

  #delay() {
    return Number(this.delay || THINKING_MS);
  }

  #isHuman(player) {
    return [player, "BOTH"].includes(this.#human());
  }

  #isOpen() {
    const turn = this.answer?.turn;
    return Boolean(!this.#task && turn && this.#isHuman(turn) && !this.disabled);
  }

  #replay(cause, written) {
    this.#hasStarted = true;
    this.#events.dropHeldChange();
    this.#justWritten = written;
    queueMicrotask(() => (this.#justWritten = null));
    const compute = async () => {
      const start = { board: this.board || blankAnswer(this.game).board, turn: this.turn, order: this.order };
      const oracle = await openOracle(this, () => this.#requests.signal);
      return (await GameRecord.replay(oracle, start, written)).continuing(this.#record);
    };
    this.#work({ kind: "loading", cause, compute });
  }

  #pick(index, isByKey) {
    if (!this.#isOpen()) return;
    this.#usesKeys = isByKey;
    const move = moveTo(this.answer, this.#chosen, index);
    if (move) this.#play(actionOf(move));
    else if (slideFrom(this.answer, index)) this.#choose(index === this.#chosen ? null : index);
    else this.#refuse(index);
  }

  #play(action) {
    const [record, isShared] = [this.#record, this.#human() === "BOTH"];
    this.#work({ kind: "moving", cause: "move", compute: () => (isShared ? record.after(action) : record.afterYours(action)) });
  }

  /** Says why a cell cannot be picked. A mark that is in hand stays so, unless another was meant. */
  #refuse(index) {
    const reason = reasonToRefuse(this.answer, this.#chosen, index);
    this.#choose(reason === "blocked" ? null : this.#chosen, { reason, index });
  }

  /** Picks up a mark, or with null puts it down. Says whether the mark in hand changed. */
  #choose(index, refusal = null) {
    const isChange = index !== this.#chosen;
    [this.#chosen, this.#refusal] = [index, refusal];
    this.#draw();
    return isChange;
  }

  /** A setting may change who acts next, but never drops a list or a person's move that is still to be played. */
  #applySettings() {
    const pending = this.#task ?? this.#failure?.task;
    if (!pending || pending.kind === "thinking") return this.#settle("set");
    this.#draw();
    if (!this.#task) this.#events.change("set");
  }

  /** Drops any work in hand, gives the turn to whoever has it, and then tells the listeners. */
  #settle(cause) {
    const [record, { turn }, error] = [this.#record, this.answer, this.#badSetting()];
    if (!error && turn && !this.#isHuman(turn) && !this.disabled) {
      this.#work({ kind: "thinking", cause: "move", compute: () => record.afterComputer(this.level) });
    } else {
      this.#begin(null, error && { error });
    }
    if (cause === "move") this.#announceMove(record);
    this.#announceEnd();
    if (record !== this.#record || this.#isLoading()) return; // a listener has changed the game, which has its own event
    this.#events.change(cause);
    if (error && error === this.error) this.#events.change("error");
  }

  #badSetting() {
    if (!["X", "O", "BOTH"].includes(this.#human())) return codedError("bad_parameter", "human must be X, O or both.");
    if (!(this.#delay() >= 0 && this.#delay() <= LONGEST_DELAY_MS)) {
      return codedError("bad_parameter", `delay must be a number of milliseconds from 0 to ${LONGEST_DELAY_MS}.`);
    }
    try {
      if (this.#human() !== "BOTH") this.#record.checkLevel(this.level);
      return null;
    } catch (error) {
      return error;
    }
  }

  #begin(task, failure = null) {
    this.#requests.abort();
    this.#requests = new AbortController();
    [this.#task, this.#failure, this.#chosen, this.#refusal] = [task, failure, null, null];
    this.#draw();
  }

  /** Takes the record that the task computes, if nothing else has happened meanwhile. */
  async #work(plan) {
    const task = { ...plan };
    this.#begin(task);
    if (task.kind === "thinking" && !this.isConnected) return;
    // Even the shortest wait lets attributes that are set together ask once.
    await (task.kind === "thinking" && new Promise((resolve) => setTimeout(resolve, this.#delay())));
    if (task !== this.#task) return;
    const timer = setTimeout(() => {
      task.isLate = true;
      this.#draw();
    }, PATIENCE_MS);
    const { record, error } = await task.compute().then((record) => ({ record }), (error) => ({ error }));
    clearTimeout(timer);
    if (task !== this.#task) return;
    if (error) {
      error.code ??= "unreachable";
      if (SERVICE_FAULTS.includes(error.code)) console.warn(`<tic-tac-toe>: ${error.message}`); // the status does not say it
      this.#begin(null, { error, task });
      this.#announceEnd();
      if (error === this.error) this.#events.change("error");
    } else {
      this.#record = record;
      this.#settle(task.cause);
    }
  }

  #announceMove(record) {
    const [{ turn: player }, { board, turn }] = record.answers.slice(-2);
    const { index, action, source } = record.moves.at(-1);
    this.#events.announce("move", { index, player, board, ...(action !== undefined && { action, source }) });
    if (!turn) this.#untoldEnd = record;
  }

  /** Sends `gameover` if the game still stands as it ended. A list that a listener has set is loaded first. */
  #announceEnd() {
    const ended = this.#untoldEnd;
    if (!ended || this.#isLoading()) return;
    this.#untoldEnd = null;
    const { status, winner, line } = ended.answer;
    if (ended.isSameGameAs(this.#record)) this.#events.announce("gameover", { status, winner, line });
  }

  #draw() {
    const situation = {
      human: this.#human(),
      chosen: this.#chosen,
      refusal: this.#refusal,
      usesKeys: this.#usesKeys,
      error: this.error,
      lastCell: this.#record.moves.at(-1)?.index,
      isDisabled: this.disabled,
      isOpen: this.#isOpen(),
      isThinking: this.#task?.kind === "thinking",
      isWaiting: Boolean(this.#task?.isLate),
      hints: this.hints,
      highlight: this.#highlight,
    };
    const canUndo = this.hasPendingMove || this.#lastHumanMove() >= 0;
    const say = speakerOf(this.#messages);
    this.#view.draw({
      say,
      isEnglish: !replacesAny(this.#messages),
      cells: cellsOf(this.answer ?? blankAnswer(this.game), situation),
      hasLines: this.answer?.game === "3x3-sliding",
      status: statusText(say, this.#record, situation),
      can: { reset: !this.disabled, undo: !this.disabled && canUndo, retry: !this.disabled && Boolean(this.#failure) },
      showsRetry: Boolean(this.#failure || this.#task?.isRetry), // it stays meanwhile, and so does the focus
      isWaiting: situation.isWaiting,
    });
  }
}

// Each attribute is a property too, as frameworks expect.
for (const name of ATTRIBUTES) {
  const isSwitch = SWITCHES.includes(name);
  Object.defineProperty(TicTacToe.prototype, name, {
    get() {
      const value = this.getAttribute(name);
      return isSwitch ? value !== null && value !== "false" : value;
    },
    set(value) {
      // Empty text turns a switch on, as it does in HTML.
      const isOff = isSwitch ? !value && value !== "" : [null, undefined, false].includes(value);
      if (isOff) this.removeAttribute(name);
      else this.setAttribute(name, value === true ? "" : value);
    },
  });
}

if (globalThis.customElements && !customElements.get("tic-tac-toe")) customElements.define("tic-tac-toe", TicTacToe);

export { TicTacToe };
