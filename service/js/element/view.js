// The shadow tree. It draws what it is told, and decides nothing.

import { STYLE } from "./style.js";
import { cellLabel, lengthOf, verdictOf } from "./words.js";

const SHAPES = { X: "M1 1 9 9M9 1 1 9", O: "M5 .8a4.2 4.2 0 1 0 0 8.4 4.2 4.2 0 1 0 0-8.4" };

function make(tag, attributes, ...children) {
  const node = ["svg", "path"].includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const makeButton = (name, text) => make("button", { type: "button", part: `button ${name}`, "aria-disabled": false }, text);

export class View {
  cols = 0;
  board = make("div", { class: "board", part: "board", role: "group", "aria-label": "Tic-tac-toe board" });
  buttons = {
    reset: makeButton("reset", "New game"),
    undo: makeButton("undo", "Undo"),
    retry: makeButton("retry", "Try again"),
  };
  #status = make("p", { part: "status", role: "status", "aria-live": "polite" });
  #root;
  #sheet;

  constructor(root) {
    const controls = make("div", { class: "controls", part: "controls" }, ...Object.values(this.buttons));
    this.frame = make("div", { class: "frame", part: "frame", lang: "en" }, this.board, this.#status, controls);
    this.#root = root;
    root.append(this.frame);
  }

  /** A constructed sheet, unlike a <style>, passes a strict Content-Security-Policy. It serves one document only. */
  adoptStyle() {
    const { defaultView } = this.#root.ownerDocument;
    if (!defaultView || !this.#root.adoptedStyleSheets) return; // jsdom has none, and draws nothing
    const sheet = new defaultView.CSSStyleSheet();
    sheet.replaceSync(STYLE);
    this.#root.adoptedStyleSheets = [sheet, ...this.#root.adoptedStyleSheets.filter((each) => each !== this.#sheet)];
    this.#sheet = sheet;
  }

  /** `can` says which buttons work. */
  draw({ cells, hasLines, status, can, showsRetry, isWaiting }) {
    this.board.classList.toggle("lined", hasLines);
    this.cols = (cells.at(-1)?.col ?? 0) + 1; // a mistyped game, such as 0x3, has no cells
    this.board.style.setProperty("--_cols", this.cols);
    if (this.board.children.length !== cells.length) {
      const makeCell = ({ index }) => make("button", { type: "button", tabindex: index ? -1 : 0 }, make("span", {}));
      this.board.replaceChildren(...cells.map(makeCell));
    }
    for (const cell of cells) drawCell(this.board.children[cell.index], cell);
    this.board.setAttribute("aria-busy", isWaiting);
    for (const [name, button] of Object.entries(this.buttons)) button.setAttribute("aria-disabled", !can[name]);
    if (!showsRetry && this.#root.activeElement === this.buttons.retry) {
      this.board.querySelector("[tabindex='0']")?.focus({ preventScroll: true });
    }
    this.buttons.retry.hidden = !showsRetry;
    if (this.#status.textContent !== status) this.#status.textContent = status;
  }
}

function drawCell(node, cell) {
  const { mark, hint, is } = cell;
  const states = Object.keys(is).filter((name) => is[name]);
  // A mark keeps its own colour, so there the outcome is a part of the badge instead.
  const kind = mark ? [mark.toLowerCase()] : ["empty", hint?.outcome];
  node.setAttribute("part", ["cell", ...kind, ...states].filter(Boolean).join(" "));
  node.setAttribute("aria-label", cellLabel(cell));
  node.setAttribute("aria-disabled", !cell.isEnabled);
  if (is.movable) node.setAttribute("aria-pressed", is.chosen);
  else node.removeAttribute("aria-pressed");

  drawOnce(node.firstChild, [mark, hint?.outcome, hint?.plies, is.target], () => {
    node.firstChild.replaceChildren(...notesOn(cell));
  });
  drawOnce(node, [mark], () => {
    node.querySelector("svg")?.remove();
    if (mark) node.append(make("svg", { viewBox: "0 0 10 10" }, make("path", { d: SHAPES[mark] })));
  });
}

/** Draws only when `values` have changed: a mark that is redrawn would land again, and a press on it be lost. */
function drawOnce(node, values, draw) {
  if (node.dataset.face !== values.join()) draw();
  node.dataset.face = values.join();
}

/** All that a cell holds besides its mark. */
function notesOn({ index, mark, hint, is }) {
  const number = [make("span", { class: "number", "data-number": index + 1 })];
  if (!hint) return is.target ? [...number, make("span", { class: "dot" })] : number;
  const outcome = verdictOf(hint);
  if (!mark) return [...number, make("b", {}, outcome), " ", make("small", {}, lengthOf(hint))];
  return [...number, make("span", { class: "badge", part: `badge ${hint.outcome}` }, outcome)];
}
