// The order of a learner's exercises: from easy to hard, with none repeated soon.

const HARDEST_STAGE = 10;
const REMEMBERED = 12; // how many other exercises come before a position, or its rotation, returns
const SHARE_ON_OFFER = 1 / 5; // of a theme's exercises, at each stage

const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

export class Course {
  /** How many exercises in a row were solved at the first try. */
  streak = 0;
  #stage = 0;
  #recent = [];
  #exercises;

  /** `exercises` are sorted with the easiest first. */
  constructor(exercises) {
    this.#exercises = exercises;
  }

  /** Returns an exercise of a theme, or for "mixed" of any theme, that suits the learner now. */
  next(theme) {
    const fresh = this.#exercises.filter(({ canonical }) => !this.#recent.includes(canonical));
    const wanted = theme === "mixed" ? anyOf([...new Set(fresh.map((each) => each.theme))]) : theme;
    const choices = fresh.filter((each) => each.theme === wanted);
    const count = Math.ceil(choices.length * SHARE_ON_OFFER);
    const start = Math.round(((choices.length - count) * this.#stage) / HARDEST_STAGE);
    return anyOf(choices.slice(start, start + count));
  }

  /** Notes that the learner has seen an exercise. */
  remember({ canonical }) {
    this.#recent = [...this.#recent, canonical].slice(-REMEMBERED);
  }

  /** Counts a first try. A right one makes the exercises harder, and a wrong one easier. */
  score(isRight) {
    this.streak = isRight ? this.streak + 1 : 0;
    this.#stage = Math.min(Math.max(this.#stage + (isRight ? 1 : -1), 0), HARDEST_STAGE);
  }
}
