// The dialog that sets up a position, by clicks or from pasted text. The engine or the service reads the text.

import { openOracle, shapeOf } from "../element/oracle.js";
import { $, node, onPress, write } from "./panels.js";
import { MOST_MOVES_IN_A_LINK } from "./address.js";

const NEXT_MARK = { ".": "X", X: "O", O: "." };

export class SetUp {
  #session;
  #cells = [];
  #order = null; // the marked cells, oldest first, in a game where that matters
  #readings = 0; // only the latest is shown

  constructor(session) {
    this.#session = session;
    onPress("set-up", () => this.#open());
    onPress("setup-clear", () => this.#edit(this.#cells.map(() => "."), this.#order && []));
    onPress("setup-cancel", () => $("setup").close());
    onPress("setup-use", () => this.#use());
    $("setup").addEventListener("input", () => this.#preview());
  }

  #open() {
    const { board, order = null, game } = this.#session.board.answer;
    const makeCell = (_, index) => node("button", { type: "button", onclick: () => this.#cycle(index) });
    $("setup-cells").replaceChildren(...[...board].map(makeCell));
    $("setup-cells").style.setProperty("--cols", shapeOf(game).cols);
    $("setup-turn").value = "";
    this.#edit([...board], order);
    $("setup").showModal();
  }

  #cycle(index) {
    const mark = NEXT_MARK[this.#cells[index]];
    const older = this.#order?.filter((cell) => cell !== index);
    this.#edit(this.#cells.with(index, mark), older && (mark === "." ? older : [...older, index]));
  }

  /** Clicks only write the fields, so that they and pasted text are read in one way. */
  #edit(cells, order) {
    this.#readings++;
    $("setup-kind").value = "board";
    $("setup-text").value = cells.join("");
    $("setup-marks").value = "";
    $("setup-order").value = order?.join(",") ?? "";
    write("setup-problem", "");
    this.#draw(cells, order);
  }

  #draw(cells, order) {
    [this.#cells, this.#order] = [cells, order];
    cells.forEach((mark, index) => {
      const isEmpty = mark === ".";
      const ariaLabel = `Set square ${index + 1}: ${isEmpty ? "empty" : mark}`;
      Object.assign($("setup-cells").children[index], { ariaLabel, className: isEmpty ? "" : mark, textContent: isEmpty ? index + 1 : mark });
    });
    $("setup-board-fields").hidden = $("setup-kind").value !== "board";
    $("setup-order").parentElement.hidden = !order;
  }

  /** Half-typed text is no mistake, so only "Use this position" complains. */
  async #preview() {
    const reading = ++this.#readings;
    write("setup-problem", "");
    this.#draw(this.#cells, this.#order);
    const read = await this.#read().catch(() => null);
    if (read && reading === this.#readings) this.#draw([...read.answer.board], read.answer.order ?? null);
  }

  async #use() {
    try {
      const { game } = await this.#read();
      if (!$("setup").open) return; // cancelled meanwhile
      $("setup").close();
      this.#session.begin(game);
    } catch (error) {
      write("setup-problem", error.message);
    }
  }

  /** Gives the answer for what the fields say, and the game that leads to it. */
  async #read() {
    const { game, first } = this.#session.game;
    const [kind, text] = [$("setup-kind").value, $("setup-text").value];
    if (!text) throw new Error("Click some squares, or paste a board or a list of moves.");
    const oracle = await openOracle({ game });
    return kind === "board" ? readPosition(oracle, text, first) : readGame(oracle, { [kind]: text }, first);
  }
}

/** With no side chosen to move, it is the starter's turn if the marks allow that. */
async function readPosition(oracle, board, first) {
  const ask = (turn) => oracle.ask({ board, turn, marks: $("setup-marks").value, order: $("setup-order").value });
  const chosen = $("setup-turn").value;
  const [answer] = await ask(chosen || first).catch((error) => {
    if (chosen || error.code !== "impossible_board") throw error;
    return ask(first === "X" ? "O" : "X");
  });
  const start = { board: answer.board, turn: answer.turn ?? first, order: answer.order?.join(",") ?? "" };
  return { answer, game: /[XO]/.test(answer.board) ? start : { first: answer.turn } };
}

async function readGame(oracle, written, usualFirst) {
  const moves = oracle.read(written);
  if (moves.length > MOST_MOVES_IN_A_LINK) throw new Error(`A link holds ${MOST_MOVES_IN_A_LINK} moves. Paste fewer, or the board.`);
  const first = moves[0]?.player ?? usualFirst;
  const [answer] = await oracle.ask({ ...written, first });
  return { answer, game: { first, played: { moves: moves.map(({ action }) => action) } } };
}
