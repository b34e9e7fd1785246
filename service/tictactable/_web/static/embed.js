// <tic-tac-toe>: a board and an opponent. 3x3 is played from engine.js, which must stand beside
// this file; any other game asks the service.

import { analyze, readMoves } from "./engine.js";

const THINKING_MS = 350; // so that a person sees their own mark land first
const TIMEOUT_MS = 10_000;
const RESTARTING = ["board", "first", "game", "server"];
const SWITCHES = ["hints", "disabled"];
const ATTRIBUTES = [...RESTARTING, ...SWITCHES, "level", "human"];
const MOVE_LISTS = ["moves", "squares"]; // as attributes, they do not follow the game

const STYLE = `
:host { display: inline-block; width: 20rem; max-width: 100%; vertical-align: top;
  --_back: #fff; --_cell: #f0eee9; --_text: #1f2328; --_x: #1d5fd0; --_o: #c2410c;
  --_win: #116b37; --_loss: #b3202c; }
@media (prefers-color-scheme: dark) { :host {
  --_back: #1b1e24; --_cell: #2a2f38; --_text: #eceef1; --_x: #7db1ff; --_o: #ffa36b;
  --_win: #6fdb9b; --_loss: #ff9097; } }
:host([hidden]), [hidden] { display: none !important; }
* { box-sizing: border-box; }
.frame { container-type: inline-size; padding: .75rem; font-family: var(--ttt-font, system-ui, sans-serif);
  color: var(--ttt-text, var(--_text)); background: var(--ttt-background, var(--_back));
  border-radius: calc(var(--ttt-radius, .75rem) * 1.6); }
.board { display: grid; grid-template-columns: repeat(var(--_cols), minmax(0, 1fr)); gap: var(--ttt-gap, .5rem); }
button { font: inherit; color: inherit; cursor: pointer; touch-action: manipulation; border: 1px solid transparent;
  background: var(--ttt-cell, var(--_cell)); border-radius: var(--ttt-radius, .75rem); }
button[aria-disabled=true] { cursor: default; }
button:focus-visible { outline: 3px solid var(--ttt-text, var(--_text)); outline-offset: 1px; }
@media (hover: hover) { button[aria-disabled=false]:hover { border-color: var(--ttt-text, var(--_text)); } }
.board button { position: relative; aspect-ratio: 1; padding: 0; min-width: 0; overflow: hidden; line-height: 1.25;
  font-size: calc(15cqw / var(--_cols)); }
svg { position: absolute; inset: 20%; width: 60%; height: 60%; fill: none; stroke: currentColor;
  stroke-width: 1.5; stroke-linecap: round; animation: land .18s ease-out; }
b { display: block; font-size: 1.15em; }
.number { position: absolute; top: 6%; left: 9%; font-size: .8em; opacity: .7; color: var(--ttt-text, var(--_text)); }
[part~=x] { color: var(--ttt-x, var(--_x)); }
[part~=o] { color: var(--ttt-o, var(--_o)); }
[part~=win] { color: var(--ttt-win, var(--_win)); }
[part~=loss] { color: var(--ttt-loss, var(--_loss)); }
.board [part~=best] { border: 2px dashed currentColor; }
.board [part~=line] { border: 4px solid currentColor;
  background: color-mix(in srgb, currentColor 16%, var(--ttt-cell, var(--_cell))); }
p { display: grid; place-content: center; min-height: 3em; margin: .5rem 0 0; text-align: center; overflow-wrap: anywhere; }
.controls { display: flex; gap: .5rem; justify-content: center; margin-top: .25rem; }
.controls button { min-height: 2.75rem; padding: 0 1rem; }
.controls [aria-disabled=true] { opacity: .5; }
@keyframes land { from { transform: scale(.6); opacity: 0; } }
@media (prefers-reduced-motion: reduce) { svg { animation: none; } }
`;

const SHAPES = { X: "M1 1 9 9M9 1 1 9", O: "M5 .8a4.2 4.2 0 1 0 0 8.4 4.2 4.2 0 1 0 0-8.4" };

function make(tag, attributes, ...children) {
  const node = ["svg", "path"].includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

function shapeOf(game) {
  const [, rows, cols] = /^\s*(\d)[x×](\d)(?!\d)/i.exec(game) ?? [null, 3, 3];
  return { cols: Number(cols), cells: rows * cols };
}

/** A list as it is now, since its owner may change it. Anything else stays as it is. */
function copied(moves) {
  return typeof moves === "object" && moves?.[Symbol.iterator] ? [...moves] : moves ?? "";
}

/** The grid of buttons. It draws what it is told, and reports which cell was picked. */
class Grid {
  node = make("div", { class: "board", part: "board", role: "group", "aria-label": "Tic-tac-toe board" });
  #cols = 0;

  constructor(pick) {
    const indexOf = (event) => [...this.node.children].indexOf(event.target.closest("button"));
    this.node.addEventListener("click", (event) => pick(indexOf(event)));
    this.node.addEventListener("focusin", (event) => {
      for (const cell of this.node.children) cell.tabIndex = cell === event.target ? 0 : -1;
    });
    this.node.addEventListener("keydown", (event) => {
      const [index, cols] = [indexOf(event), this.#cols];
      const col = index % cols;
      const step = {
        ArrowLeft: col > 0 ? -1 : 0, ArrowRight: col < cols - 1 ? 1 : 0,
        ArrowUp: -cols, ArrowDown: cols, Home: -col, End: cols - 1 - col,
      }[event.key];
      if (step === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.node.children[index + step]?.focus();
    });
  }

  draw({ game, board, line, moves, continuation }, { isOpen, hints, numbers }) {
    this.#cols = shapeOf(game).cols;
    this.node.style.setProperty("--_cols", this.#cols);
    if (this.node.children.length !== board.length) {
      const cell = (_, index) => make("button", { type: "button", tabindex: index ? -1 : 0 });
      this.node.replaceChildren(...Array.from(board, cell));
    }
    [...board].forEach((mark, index) => {
      const cell = this.node.children[index];
      const hint = hints && moves.find((move) => move.index === index);
      const isBest = hint && index === continuation[0];
      const plies = hint && `${hint.plies} ${hint.plies === 1 ? "ply" : "plies"}`;
      const parts = ["cell", mark === "." ? "empty" : mark.toLowerCase()];
      parts.push(line.includes(index) && "line", hint?.outcome, isBest && "best");
      const place = `row ${Math.floor(index / this.#cols) + 1}, column ${(index % this.#cols) + 1}`;
      const label = [`Square ${index + 1}, ${place}: ${mark === "." ? "empty" : mark}`];
      label.push(line.includes(index) && "in the line", hint && `${hint.outcome} in ${plies}`, isBest && "best");
      cell.setAttribute("part", parts.filter(Boolean).join(" "));
      cell.setAttribute("aria-label", label.filter(Boolean).join(", "));
      cell.setAttribute("aria-disabled", !(isOpen && mark === "."));

      const face = [mark, hint?.outcome, plies, numbers].join();
      if (cell.dataset.face === face) return; // a mark that is redrawn would land again
      cell.dataset.face = face;
      cell.replaceChildren(numbers ? make("span", { class: "number" }, index + 1) : "");
      if (hint) cell.append(make("b", {}, hint.outcome[0].toUpperCase() + hint.outcome.slice(1)), plies);
      if (mark !== ".") cell.append(make("svg", { viewBox: "0 0 10 10" }, make("path", { d: SHAPES[mark] })));
    });
  }
}

export class TicTacToe extends HTMLElement {
  static observedAttributes = [...ATTRIBUTES, ...MOVE_LISTS];

  #answers = []; // for the starting board, and then after each move
  #moves = [];
  #state = "new"; // or "loading", "moving", "thinking", "ready"
  #job = 0; // counts pieces of work; the result of any but the latest is dropped
  #failure = null;
  #grid = new Grid((index) => this.#pick(index));
  #status = make("p", { part: "status", role: "status", "aria-live": "polite" });
  #buttons;

  constructor() {
    super();
    const button = (name, text, action) => {
      const node = make("button", { type: "button", part: `button ${name}`, "aria-disabled": false }, text);
      node.addEventListener("click", () => node.getAttribute("aria-disabled") === "false" && action());
      return node;
    };
    this.#buttons = {
      reset: button("reset", "New game", () => this.reset()),
      undo: button("undo", "Undo", () => this.undo()),
      retry: button("retry", "Try again", () => this.#failure.retry()),
    };
    const controls = make("div", { class: "controls", part: "controls" }, ...Object.values(this.#buttons));
    const root = this.attachShadow({ mode: "open" });
    root.append(make("div", { class: "frame", part: "frame" }, this.#grid.node, this.#status, controls));
    // A constructed sheet, unlike a <style>, passes a strict Content-Security-Policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    root.adoptedStyleSheets = [sheet];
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
    return this.#answers.at(-1) ?? null;
  }

  /** Why the game cannot go on, or null. */
  get error() {
    return this.#failure?.error ?? null;
  }

  /** The indexes played since the starting board. Setting it replays them, with no `move` events. */
  get moves() {
    return [...this.#moves];
  }

  set moves(moves) {
    this.#replay({ moves: copied(moves) });
  }

  /** The same as `moves`, counted from 1. */
  get squares() {
    return this.#moves.map((index) => index + 1);
  }

  set squares(squares) {
    this.#replay({ squares: copied(squares) });
  }

  #replay(written) {
    const replay = async () => {
      const { cols, cells } = shapeOf(this.game);
      const start = this.board || ".".repeat(cells);
      const moves = readMoves(written, cells / cols, cols);
      if (moves.length) await this.#ask(start, written); // which refuses an illegal move, and says why
      const answers = [await this.#ask(start, { turn: moves[0]?.player ?? "" })];
      for (const { index } of moves) answers.push(await this.#after(answers.at(-1), index));
      return [answers, moves.map(({ index }) => index)];
    };
    this.#work("loading", replay, (game) => ([this.#answers, this.#moves] = game));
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
    this.#moves.length = before;
    this.#answers.length = before + 1;
    this.#settle();
  }

  #lastHumanMove() {
    if (this.#state === "loading") return -1;
    return this.#answers.slice(0, -1).findLastIndex(({ turn }) => this.#isHuman(turn));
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

  async #ask(board, question) {
    if (!["X", "O", "BOTH"].includes(this.#human())) throw new Error("human must be X, O or both.");
    const options = { first: this.first ?? "", ...question };
    if (/^\s*(3x3(-k3)?)?\s*$/i.test(this.game ?? "")) return analyze(board, options);
    const base = new URL(this.server ? this.server.replace(/\/*$/, "/") : ".", this.server ? document.baseURI : import.meta.url);
    const url = new URL("move", base);
    for (const [name, value] of Object.entries({ board, game: this.game, ...options })) {
      url.searchParams.set(name, typeof value === "string" ? value : JSON.stringify(value));
    }
    const answer = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) })
      .then((response) => response.json())
      .catch(() => ({ error: { message: `${this.game} needs the service, and ${base} did not answer.` } }));
    if (answer.error) throw Object.assign(new Error(answer.error.message), { code: answer.error.code });
    return answer;
  }

  async #after({ board, turn }, index) {
    return this.#ask(board.slice(0, index) + turn + board.slice(index + 1), { turn: turn === "X" ? "O" : "X" });
  }

  /** The game changes only here, in `commit`, and only if nothing else has happened meanwhile. */
  async #work(state, compute, commit) {
    const job = ++this.#job;
    [this.#state, this.#failure] = [state, null];
    this.#draw();
    let result;
    try {
      result = await compute();
    } catch (error) {
      if (job !== this.#job) return;
      if (state === "loading") [this.#answers, this.#moves] = [[], []];
      this.#failure = { error, retry: () => this.#work(state, compute, commit) };
      this.#state = "ready";
      this.#draw();
      this.#emit("change");
      return;
    }
    if (job !== this.#job) return;
    this.#state = "ready";
    commit(result);
    if (job === this.#job) this.#settle(); // a listener may have reset the game
  }

  #move(state, choose) {
    const before = this.answer;
    const compute = async () => {
      const index = await choose();
      return [index, await this.#after(before, index)];
    };
    this.#work(state, compute, ([index, answer]) => {
      this.#moves.push(index);
      this.#answers.push(answer);
      const { board, status, winner, line } = answer;
      this.#emit("move", { index, player: before.turn, board });
      if (status !== "playing") this.#emit("gameover", { status, winner, line });
    });
  }

  #pick(index) {
    if (this.#isOpen() && this.answer.board[index] === ".") this.#move("moving", () => index);
  }

  /** Drops any work in hand, and gives the turn to whoever has it. */
  #settle() {
    if (!this.answer) return this.reset();
    const { turn, board } = this.answer;
    if (turn && !this.#isHuman(turn) && !this.disabled) {
      this.#move("thinking", async () => {
        await new Promise((resolve) => setTimeout(resolve, THINKING_MS));
        return (await this.#ask(board, { turn, level: this.level ?? "" })).move.index;
      });
    } else {
      this.#job++;
      [this.#state, this.#failure] = ["ready", null];
      this.#draw();
    }
    this.#emit("change");
  }

  #emit(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  #draw() {
    const blank = { game: this.game, board: ".".repeat(shapeOf(this.game).cells), line: [], moves: [] };
    const hints = this.hints && this.#state !== "thinking";
    this.#grid.draw(this.answer ?? blank, { isOpen: this.#isOpen(), hints, numbers: this.hints });
    this.#buttons.undo.setAttribute("aria-disabled", this.#lastHumanMove() < 0);
    this.#buttons.retry.hidden = !this.#failure;
    const text = this.error?.message ?? this.#report();
    if (this.#status.textContent !== text) this.#status.textContent = text;
  }

  #report() {
    if (!this.answer) return "Loading…";
    const { game, turn, winner } = this.answer;
    const name = (player, you, other) => (this.#human() === player ? you : other);
    const past = this.#moves.length
      ? `${this.#answers.at(-2).turn} played square ${this.#moves.at(-1) + 1}. `
      : game.endsWith("misere") ? "Making a line loses. " : "";
    if (!turn) return past + (winner ? name(winner, `You win as ${winner}!`, `${winner} wins.`) : "It is a draw.");
    if (this.#state === "thinking") return `${past}${turn} is thinking…`;
    return past + name(turn, `Your turn, as ${turn}.`, `${turn} to move.`);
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
