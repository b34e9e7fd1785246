// The shadow tree. It draws what it is told, and decides nothing.

import { isDense, STYLE } from "./style.js";
import { cellWords } from "./words.js";

const SHAPES = { X: "M1 1 9 9M9 1 1 9", O: "M5 .8a4.2 4.2 0 1 0 0 8.4 4.2 4.2 0 1 0 0-8.4" };

function make(tag, attributes, ...children) {
  const node = ["svg", "path"].includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const makeButton = (name) => make("button", { type: "button", part: `button ${name}`, "aria-disabled": false });
const BUTTON_MESSAGES = { reset: "newGame", undo: "undo", retry: "retry" };

// The start of each line of a hint, which is all that a narrow cell has room for: "W" and "in 7".
const INITIAL = /^.\p{M}*/u;
const UP_TO_THE_NUMBER = /^\P{N}*\p{N}*/u;

export class View {
  cols = 0;
  board = make("div", { class: "board", part: "board", role: "group" });
  buttons = { reset: makeButton("reset"), undo: makeButton("undo"), retry: makeButton("retry") };
  #status = make("p", { part: "status", role: "status", "aria-live": "polite" });
  #root;
  #sheet;

  constructor(root) {
    const controls = make("div", { class: "controls", part: "controls" }, ...Object.values(this.buttons));
    this.frame = make("div", { class: "frame", part: "frame" }, this.board, this.#status, controls);
    this.#root = root;
    root.append(make("div", { class: "room" }, this.frame));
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

  /** `can` says which buttons work. Texts that are not all English are in the page's language. */
  draw({ say, isEnglish, cells, hasLines, status, can, showsRetry, isWaiting }) {
    if (isEnglish) this.frame.lang = "en";
    else this.frame.removeAttribute("lang");
    this.board.setAttribute("aria-label", say("board"));
    this.board.classList.toggle("lined", hasLines);
    this.cols = (cells.at(-1)?.col ?? 0) + 1; // a mistyped game, such as 0x3, has no cells
    this.board.style.setProperty("--_cols", this.cols);
    this.board.style.setProperty("--_rows", cells.length / this.cols);
    const mayShorten = isDense(cells.length);
    this.board.classList.toggle("dense", mayShorten);
    if (this.board.children.length !== cells.length) {
      const makeCell = ({ index }) => make("button", { type: "button", tabindex: index ? -1 : 0 }, make("span", {}));
      this.board.replaceChildren(...cells.map(makeCell));
    }
    for (const cell of cells) drawCell(this.board.children[cell.index], cell, cellWords(say, cell), mayShorten);
    this.board.setAttribute("aria-busy", isWaiting);
    for (const [name, button] of Object.entries(this.buttons)) {
      button.setAttribute("aria-disabled", !can[name]);
      write(button, say(BUTTON_MESSAGES[name]));
    }
    if (!showsRetry && this.#root.activeElement === this.buttons.retry) {
      this.board.querySelector("[tabindex='0']")?.focus({ preventScroll: true });
    }
    this.buttons.retry.hidden = !showsRetry;
    write(this.#status, status);
  }
}

/** Leaves text that is the same alone, so that a screen reader does not repeat it. */
function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

function drawCell(node, cell, { label, verdict, length }, mayShorten) {
  const { mark, hint, is } = cell;
  const states = Object.keys(is).filter((name) => is[name]);
  // A mark keeps its own colour, so there the outcome is a part of the badge instead.
  const kind = mark ? [mark.toLowerCase()] : ["empty", hint?.outcome];
  node.setAttribute("part", ["cell", ...kind, ...states].filter(Boolean).join(" "));
  node.setAttribute("aria-label", label);
  node.setAttribute("aria-disabled", !cell.isEnabled);
  if (is.movable) node.setAttribute("aria-pressed", is.chosen);
  else node.removeAttribute("aria-pressed");

  drawOnce(node.firstChild, [mark, hint?.outcome, verdict, length, is.target], () => {
    node.firstChild.replaceChildren(...notesOn(cell, verdict, length, mayShorten));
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

/** The `start` of a text, and the rest in a node that the style can leave out. */
function inTwoParts(text, start) {
  const kept = start.exec(text)?.[0] ?? "";
  return [kept, make("span", { class: "rest" }, text.slice(kept.length))];
}

/** Tells the style how long the longest word of a node's text is, so that it can be made to fit. */
function sizedFor(text, node) {
  node.style.setProperty("--_letters", Math.max(1, ...text.split(" ").map((word) => word.length)));
  return node;
}

/** All that a cell holds besides its mark. */
function notesOn({ index, mark, hint, is }, verdict, length, mayShorten) {
  const number = [make("span", { class: "number", "data-number": index + 1 })];
  if (!hint) return is.target ? [...number, make("span", { class: "dot" })] : number;
  const line = (tag, text, start) => sizedFor(text, make(tag, {}, ...(mayShorten ? inTwoParts(text, start) : [text])));
  if (!mark) return [...number, line("b", verdict, INITIAL), " ", line("small", length, UP_TO_THE_NUMBER)];
  return [...number, sizedFor(verdict, make("span", { class: "badge", part: `badge ${hint.outcome}` }, verdict))];
}
