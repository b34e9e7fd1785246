// <tic-tac-toe> itself: its attributes, members and events, and whose turn it is to act.

import { blankAnswer, cellsOf } from "./cells.js";
import { moveTo, slideFrom } from "./choices.js";
import { listenTo } from "./input.js";
import { openOracle } from "./oracle.js";
import { GameRecord, actionOf, isSlide } from "./record.js";
import { View } from "./view.js";
import { statusText } from "./words.js";

const THINKING_MS = 350; // so that a person sees their own mark land first
const RESTARTING = ["board", "turn", "order", "first", "game", "server"];
const SWITCHES = ["hints", "disabled"];
const ATTRIBUTES = [...RESTARTING, ...SWITCHES, "level", "human"];
const MOVE_LISTS = ["moves", "squares"]; // as attributes, they do not follow the game

/** A list as it is now, since its owner may change it. Anything else stays as it is. */
function copied(moves) {
  return typeof moves === "object" && moves?.[Symbol.iterator] ? [...moves] : moves ?? "";
}

class TicTacToe extends HTMLElement {
  static observedAttributes = [...ATTRIBUTES, ...MOVE_LISTS];

  #record = new GameRecord();
  #chosen = null; // the cell of the mark that a person is about to slide
  #state = "new"; // or "loading", "moving", "thinking", "ready"
  #job = 0; // counts pieces of work; the result of any but the latest is dropped
  #failure = null;
  #view = new View(this.attachShadow({ mode: "open" }));

  constructor() {
    super();
    listenTo(this.#view, {
      pick: (index) => this.#pick(index),
      cancel: () => this.#choose(null),
      reset: () => this.reset(),
      undo: () => this.undo(),
      retry: () => this.#failure.retry(),
    });
  }

  connectedCallback() {
    // A property that was set before this class was defined hides its accessor.
    for (const name of [...ATTRIBUTES, ...MOVE_LISTS].filter((each) => Object.hasOwn(this, each))) {
      const value = this[name];
      delete this[name];
      this[name] = value;
    }
    if (this.#state !== "new") return;
    this.#replay({ moves: this.getAttribute("moves") ?? "", squares: this.getAttribute("squares") ?? "" });
  }

  attributeChangedCallback(name, before, after) {
    if (this.#state === "new" || before === after) return;
    if (RESTARTING.includes(name)) this.reset();
    else if (MOVE_LISTS.includes(name)) this[name] = after;
    else if (this.#state === "thinking" || this.#state === "ready") this.#settle();
  }

  /** The answer for the board on show, as GET /move gives it; null until there is one. */
  get answer() {
    return this.#record.answer;
  }

  /** Why the game cannot go on, or null. */
  get error() {
    return this.#failure?.error ?? null;
  }

  /** The actions played since the starting board. Setting it replays them, with no `move` events. */
  get moves() {
    return this.#record.moves.map(actionOf);
  }

  set moves(moves) {
    this.#replay({ moves: copied(moves) });
  }

  /** The same as `moves`, counted from 1. There a slide has no number, and is text such as "4-5". */
  get squares() {
    return this.#record.moves.map((move) => (isSlide(move) ? `${move.source + 1}-${move.index + 1}` : move.index + 1));
  }

  set squares(squares) {
    this.#replay({ squares: copied(squares) });
  }

  /** Goes back to the starting board. */
  reset() {
    this.moves = [];
  }

  /** Takes back a person's last move, with the computer's reply. */
  undo() {
    if (this.#state === "moving") return this.#settle();
    const before = this.#lastHumanMove();
    if (before < 0) return;
    this.#record = this.#record.upTo(before);
    this.#settle();
  }

  #lastHumanMove() {
    if (this.#state === "loading") return -1;
    return this.#record.answers.slice(0, -1).findLastIndex(({ turn }) => this.#isHuman(turn));
  }

  #human() {
    return (this.human || "X").trim().toUpperCase();
  }

  #isHuman(player) {
    return [player, "BOTH"].includes(this.#human());
  }

  #isOpen() {
    const turn = this.answer?.turn;
    return Boolean(this.#state === "ready" && turn && this.#isHuman(turn) && !this.disabled);
  }

  #replay(written) {
    this.#work("loading", async () => {
      const start = { board: this.board || blankAnswer(this.game).board, turn: this.turn, order: this.order };
      return GameRecord.replay(await openOracle(this), start, written);
    });
  }

  #pick(index) {
    if (!this.#isOpen()) return;
    const [record, move] = [this.#record, moveTo(this.answer, this.#chosen, index)];
    if (move) this.#work("moving", () => record.after(actionOf(move)));
    else if (slideFrom(this.answer, index)) this.#choose(index === this.#chosen ? null : index);
  }

  /** Picks up a mark, or with null puts it down. Says whether that changed anything. */
  #choose(index) {
    if (index === this.#chosen) return false;
    this.#chosen = index;
    this.#draw();
    return true;
  }

  /** Drops any work in hand, and gives the turn to whoever has it. */
  #settle() {
    if (!this.answer) return this.reset();
    const [record, { turn }] = [this.#record, this.answer];
    if (turn && !this.#isHuman(turn) && !this.disabled) {
      this.#work("thinking", async () => {
        await new Promise((resolve) => setTimeout(resolve, THINKING_MS));
        return record.afterComputer(this.level);
      });
    } else {
      this.#begin("ready");
    }
    this.#emit("change");
  }

  /** Gives the new job's number. */
  #begin(state) {
    [this.#state, this.#failure, this.#chosen] = [state, null, null];
    this.#draw();
    return ++this.#job;
  }

  /** Takes the record that `compute` gives, if nothing else has happened meanwhile. */
  async #work(state, compute) {
    const job = this.#begin(state);
    await null; // so that attributes that are set together ask once
    if (job !== this.#job) return;
    let record;
    try {
      if (!["X", "O", "BOTH"].includes(this.#human())) throw new Error("human must be X, O or both.");
      record = await compute();
    } catch (error) {
      if (job === this.#job) this.#fail(error, () => this.#work(state, compute));
      return;
    }
    if (job !== this.#job) return;
    [this.#state, this.#record] = ["ready", record];
    if (state !== "loading") this.#announceMove(record);
    if (job === this.#job) this.#settle(); // a listener may have reset the game
  }

  #fail(error, retry) {
    if (this.#state === "loading") this.#record = new GameRecord();
    [this.#state, this.#failure] = ["ready", { error, retry }];
    this.#draw();
    this.#emit("change");
  }

  #announceMove({ answers, moves }) {
    const [{ turn: player }, { board, status, winner, line }] = answers.slice(-2);
    const { index, action, source } = moves.at(-1);
    this.#emit("move", { index, player, board, ...(action !== undefined && { action, source }) });
    if (status !== "playing") this.#emit("gameover", { status, winner, line });
  }

  #emit(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  #draw() {
    const situation = {
      human: this.#human(),
      chosen: this.#chosen,
      isOpen: this.#isOpen(),
      isThinking: this.#state === "thinking",
      hints: this.hints,
    };
    this.#view.draw({
      cells: cellsOf(this.answer ?? blankAnswer(this.game), situation),
      status: this.error?.message ?? statusText(this.#record, situation),
      canUndo: this.#lastHumanMove() >= 0,
      canRetry: Boolean(this.#failure),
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
      if (value === null || value === undefined || value === false) this.removeAttribute(name);
      else this.setAttribute(name, value === true ? "" : value);
    },
  });
}

if (!customElements.get("tic-tac-toe")) customElements.define("tic-tac-toe", TicTacToe);

export { TicTacToe };
