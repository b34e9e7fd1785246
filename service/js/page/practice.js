// The page at /?practice=THEME, which sets one exercise after another.

import { DOUBLE_TAP_MS } from "../element/double-tap.js";
import { analyze } from "../games/3x3.js";
import { queryOf } from "./address.js";
import { Course, STEPS } from "./course.js";
import { replaceEntry } from "./entries.js";
import { allExercises, exerciseOf } from "./exercises.js";
import { refutation, solution } from "./feedback.js";
import { showNotice } from "./notice.js";
import { $, enable, focusBoard, onPress, write } from "./panels.js";
import { keep, recall } from "./storage.js";

const TASKS = {
  win: "Complete a line.",
  block: "Stop a line.",
  fork: "Make two threats at once.",
  defend: "Prevent a fork.",
  mixed: "Win, block, fork or prevent a fork: find out which.",
};
const BUTTONS = ["again", "answer", "next"];

export class Practice {
  #course = new Course(allExercises());
  #theme = "mixed";
  #exercise = null;
  #enabling = null; // the timer that lets the buttons work

  /** Puts the practice in the place of the game, and opens the exercise that the address names. */
  constructor() {
    document.querySelector("main").replaceChildren($("practice").content);
    write("mode", "Play");
    write("headline", "Practise tic-tac-toe");
    write("tagline", "Learn to see wins, blocks and forks. The easier positions come first.");
    $("board").addEventListener("move", ({ detail }) => this.#judge(detail.index));
    $("theme").addEventListener("change", () => {
      this.#theme = $("theme").value;
      this.#begin();
    });
    onPress("again", () => {
      this.#pose();
      focusBoard();
    });
    onPress("answer", () => this.#showAnswer());
    onPress("next", () => {
      this.#begin();
      focusBoard();
    });
    this.#resume();
    try {
      this.#begin(this.#readAddress());
    } catch (error) {
      this.#begin();
      showNotice({ text: "This link is not an exercise, so here is another.", details: error.message });
    }
  }

  /** Takes the address's theme, and returns its exercise if it names one. A bad link throws. */
  #readAddress() {
    const query = new URLSearchParams(location.search);
    const theme = query.get("practice").trim().toLowerCase() || "mixed";
    if (!Object.hasOwn(TASKS, theme)) {
      throw new Error(`practice must be one of ${Object.keys(TASKS).join(", ")}.`);
    }
    this.#theme = theme;
    if (!query.get("board")) return undefined;
    const exercise = exerciseOf(analyze(query.get("board"), { turn: query.get("turn") || null }));
    if (!exercise) throw new Error("In its position, no win, block or fork changes the result.");
    if (![exercise.theme, "mixed"].includes(theme)) {
      throw new Error(`Its position belongs to practice=${exercise.theme}.`);
    }
    return exercise;
  }

  /** Begins an exercise, by default the course's next one, and names it in the address. */
  #begin(exercise = this.#course.next(this.#theme)) {
    this.#exercise = exercise;
    this.#record();
    const { board, turn } = exercise;
    const query = queryOf(Object.entries({ practice: this.#theme, board, turn }));
    const address = new URL(`?${query}`, location.href).href;
    replaceEntry(address);
    $("theme").value = this.#theme;
    write("address", address);
    showNotice(null);
    this.#pose();
  }

  /** Shows the exercise's position, ready for a move. */
  #pose() {
    const { board, turn } = this.#exercise;
    Object.assign($("board"), { board, turn, moves: [], highlight: [], disabled: false });
    this.#tell("", { title: `${turn} to move.`, text: TASKS[this.#theme] }, ["answer"]);
  }

  async #judge(cell) {
    const isRight = this.#exercise.right.includes(cell);
    this.#record(isRight);
    if (isRight) this.#show("best", solution(this.#exercise, cell), ["next"]);
    else this.#show("mistake", await refutation(this.#exercise, cell), ["again", "answer"]);
  }

  #showAnswer() {
    const { right } = this.#exercise;
    this.#record(false);
    this.#show("", { ...solution(this.#exercise, right[0]), cells: right }, ["next"]);
  }

  /** Takes the course up where an earlier visit, or another tab, has left it. */
  #resume() {
    Object.assign(this.#course, recall("practice", {}));
  }

  /** Notes the exercise and any try at it. */
  #record(isRight = null) {
    this.#resume();
    this.#course.remember(this.#exercise);
    if (isRight !== null) this.#course.score(this.#exercise, isRight);
    keep("practice", this.#course);
  }

  /** Shows feedback on the board and in words, and gives the focus to the first button. */
  #show(grade, feedback, buttons) {
    Object.assign($("board"), { moves: feedback.moves, highlight: feedback.cells, disabled: true });
    this.#tell(grade, feedback, buttons);
    $(buttons[0]).focus({ preventScroll: true });
  }

  /** Writes a message and the learner's progress, and offers only these buttons. They work after a moment, so that a second press skips no feedback. */
  #tell(grade, { title, text }, buttons) {
    $("feedback").className = grade;
    write("feedback-title", title);
    write("feedback-text", text);
    write("streak", `Streak: ${this.#course.streak}`);
    write("course-step", `Step ${this.#course.step} of ${STEPS}`);
    for (const id of BUTTONS) {
      $(id).hidden = !buttons.includes(id);
      enable(id, false);
    }
    clearTimeout(this.#enabling);
    this.#enabling = setTimeout(() => BUTTONS.forEach((id) => enable(id, true)), DOUBLE_TAP_MS);
  }
}
