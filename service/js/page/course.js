// The order of a learner's exercises: from easy to hard, with none repeated soon.

export const STEPS = 10;
const REMEMBERED = 12; // how many other exercises come before a position, or its rotation, returns
const SHARE_ON_OFFER = 1 / 5; // of a theme's exercises, at each step

const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

export class Course {
  /** How many exercises in a row were solved at the first try. */
  streak = 0;
  /** How hard the exercises are, from 1 to STEPS. */
  step = 1;
  /** The latest exercises, each as { canonical, isTried }. */
  recent = [];
  #exercises;

  /** `exercises` are sorted with the easiest first. */
  constructor(exercises) {
    this.#exercises = exercises;
  }

  /** Returns an exercise of a theme, or for "mixed" of any theme, that suits the learner now. */
  next(theme) {
    const fresh = this.#exercises.filter((each) => !this.#recalled(each));
    const wanted = theme === "mixed" ? anyOf([...new Set(fresh.map((each) => each.theme))]) : theme;
    const choices = fresh.filter((each) => each.theme === wanted);
    const count = Math.ceil(choices.length * SHARE_ON_OFFER);
    const start = Math.round(((choices.length - count) * (this.step - 1)) / (STEPS - 1));
    return anyOf(choices.slice(start, start + count));
  }

  /** Notes that the learner has seen an exercise. */
  remember(exercise) {
    if (this.#recalled(exercise)) return;
    this.recent = [...this.recent, { canonical: exercise.canonical, isTried: false }].slice(-REMEMBERED);
  }

  /** Counts a try, if it is the first. A right one makes the exercises harder, and a wrong one easier. */
  score(exercise, isRight) {
    const seen = this.#recalled(exercise);
    if (seen.isTried) return;
    seen.isTried = true;
    this.streak = isRight ? this.streak + 1 : 0;
    this.step = Math.min(Math.max(this.step + (isRight ? 1 : -1), 1), STEPS);
  }

  #recalled({ canonical }) {
    return this.recent.find((each) => each.canonical === canonical);
  }
}
