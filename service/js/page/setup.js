// The dialog that sets up a position, by clicks or from pasted text. The engine or the service reads the text.

import { openOracle } from "../element/oracle.js";
import { shapeOf } from "../engine/names.js";
import { exampleBoard } from "./games.js";
import { $, focusBoard, node, onPress, write } from "./panels.js";
import { isOutage, readPasted, readPosition } from "./pasted.js";
import { problemText } from "./problems.js";

const NEXT_MARK = { ".": "X", X: "O", O: "." };
const ASK_FOR_TURN = "The marks do not say who moves. Choose under To move.";

export class SetUp {
  #session;
  #cells = [];
  #order = null; // the marked cells, oldest first, in a game where that matters
  #likelyTurn = "X"; // who moves, where the marks allow either side
  #opened = ""; // the board that the dialog opened with, whose turn is known
  #readings = 0; // only the latest is shown

  constructor(session) {
    this.#session = session;
    onPress("set-up", () => this.#open());
    onPress("setup-clear", () => {
      [this.#likelyTurn, this.#opened] = [session.game.first, ""];
      this.#edit(this.#cells.map(() => "."), this.#order && []);
    });
    onPress("setup-cancel", () => $("setup").close());
    onPress("setup-use", () => this.#use());
    $("setup-text").addEventListener("input", () => {
      $("setup-kind").value = "";
      // The order that the clicks wrote is not that of a pasted board. One that was typed stays.
      if ($("setup-order").value === $("setup-order").defaultValue) $("setup-order").value = "";
    });
    $("setup").addEventListener("input", ({ target }) => this.#preview(target === $("setup-text")));
  }

  #open() {
    const { board, turn, order = null, game } = this.#session.board.answer;
    const isLevel = board.split("X").length === board.split("O").length;
    this.#likelyTurn = (isLevel && turn) || this.#session.game.first;
    this.#opened = turn ? board : "";
    const makeCell = (_, index) => node("button", { type: "button", onclick: () => this.#cycle(index) });
    $("setup-cells").replaceChildren(...[...board].map(makeCell));
    $("setup-cells").style.setProperty("--cols", shapeOf(game).cols);
    $("setup-text").placeholder = `${exampleBoard(game)}   or   5 1 9   or   b2 a1`;
    $("setup-turn").value = "";
    $("setup-card").style.minHeight = "";
    this.#edit([...board], order);
    $("setup").showModal();
  }

  #cycle(index) {
    // A dialog that is scrolled would move the squares if it grew shorter.
    $("setup-card").style.minHeight = `${$("setup-card").offsetHeight}px`;
    const mark = NEXT_MARK[this.#cells[index]];
    const older = this.#order?.filter((cell) => cell !== index);
    this.#edit(this.#cells.with(index, mark), older && (mark === "." ? older : [...older, index]));
  }

  /** Clicks take the place of any pasted text. */
  #edit(cells, order) {
    $("setup-text").value = $("setup-kind").value = "";
    offerKinds([]);
    $("setup-board-fields").hidden = false;
    $("setup-marks").value = "";
    $("setup-order").value = $("setup-order").defaultValue = order?.join(",") ?? "";
    this.#draw(cells, order);
    this.#preview(false);
  }

  #draw(cells, order) {
    [this.#cells, this.#order] = [cells, order];
    cells.forEach((mark, index) => {
      const isEmpty = mark === ".";
      const place = (order?.filter((cell) => cells[cell] === mark).indexOf(index) ?? -1) + 1;
      const ariaLabel = `Set square ${index + 1}: ${isEmpty ? "empty" : mark}${place ? `, number ${place} in the order` : ""}`;
      $("setup-cells").children[index].dataset.place = place || "";
      Object.assign($("setup-cells").children[index], { ariaLabel, className: isEmpty ? "" : mark, textContent: isEmpty ? index + 1 : mark });
    });
    $("setup-order").parentElement.hidden = $("setup-age").hidden = !order;
  }

  /** Half-typed text is no mistake, so only "Use this position" complains. Until it is read, the board is empty. */
  async #preview(isNewText) {
    const reading = ++this.#readings;
    write("setup-problem", "");
    const hasText = Boolean($("setup-text").value.trim());
    if (hasText || isNewText) this.#draw(this.#cells.map(() => "."), this.#order && []);
    const { fits = [], error } = await this.#read().then((fits) => ({ fits }), (error) => ({ error }));
    if (reading !== this.#readings) return;
    const read = chooseAmong(fits);
    $("setup-board-fields").hidden = Boolean(read) && read.kind !== "board";
    write("setup-outlook", isOutage(error) ? problemText(error) : this.#outlookOf(read, hasText));
    // The order of the clicks stays as it is, since its last mark says who moves.
    const isTyped = hasText || $("setup-order").value !== $("setup-order").defaultValue;
    if (read && isTyped) this.#draw([...read.answer.board], read.answer.order ?? null);
  }

  /** Returns the sentence that says who will move. */
  #outlookOf(read, hasText) {
    if (!read) return hasText ? "The text does not give one position yet." : "This is not a possible position yet.";
    if (this.#mustAskTurn(read)) return ASK_FOR_TURN;
    return read.answer.turn ? `${read.answer.turn} will move.` : "The game is over.";
  }

  #mustAskTurn({ needsTurn, answer }) {
    return needsTurn && (answer.board !== this.#opened || $("setup-text").value.trim() !== "");
  }

  async #use() {
    try {
      const fits = await this.#read();
      const read = chooseAmong(fits);
      if (!read) {
        $("setup-kind").focus();
        const doubt = fits.length > 1 ? "This text can be read in more than one way." : "These moves fit only if squares count from 0.";
        throw new Error(`${doubt} Choose what the text is.`);
      }
      if (this.#mustAskTurn(read)) {
        $("setup-turn").focus();
        throw new Error(ASK_FOR_TURN);
      }
      if (!$("setup").open) return; // cancelled meanwhile
      $("setup").close();
      const { answer: { turn }, game } = read;
      const isComputersTurn = turn && !this.#session.isPerson(turn);
      const lastStep = game.played?.moves.length ?? 0; // at a step, the computer waits
      this.#session.begin({ ...game, step: isComputersTurn ? lastStep : null }, { isSetUp: true });
      focusBoard();
      scrollTo(0, 0); // on a phone, the button that opened this dialog is far below the board
    } catch (error) {
      write("setup-problem", problemText(error));
    }
  }

  /** Gives each way to read the fields that fits the game. */
  async #read() {
    const { game, first } = this.#session.game;
    const oracle = await openOracle({ game });
    const text = $("setup-text").value;
    const fields = { turn: $("setup-turn").value, order: $("setup-order").value };
    if (text.trim()) return readPasted(oracle, text, { ...fields, marks: $("setup-marks").value }, { game, first });
    const clicked = { ...fields, board: this.#cells.join(""), order: fields.order || this.#order };
    return [await readPosition(oracle, clicked, this.#likelyTurn)];
  }
}

/** The only reading, or the one that the person chose. Until they choose, they are asked. */
function chooseAmong(fits) {
  const isClear = fits.length === 1 && !fits[0].isDoubtful;
  offerKinds(isClear ? [] : fits.map(({ kind }) => kind));
  return isClear ? fits[0] : fits.find(({ kind }) => kind === $("setup-kind").value);
}

function offerKinds(kinds) {
  $("setup-kind").parentElement.hidden = kinds.length === 0;
  for (const option of $("setup-kind").options) option.hidden = option.disabled = !kinds.includes(option.value);
}
