// A game as it has gone so far. It knows no rules: what is legal, it reads from the answers.

export const actionOf = (move) => move.action ?? move.index;

/** Only a slide needs more than its cell to name it. */
export const isSlide = (move) => actionOf(move) !== move.index;

/** Returns how many actions two games have in common, counted from their start. */
export function countShared(actions, others) {
  const parting = actions.findIndex((action, place) => action !== others[place]);
  return parting < 0 ? actions.length : parting;
}

/** All that the future of a game depends on. Asking by it keeps a request short in a long game. */
const positionOf = ({ board, turn, order }) => ({ board, turn, order });

/** It never changes: playing or taking back gives another record. */
export class GameRecord {
  #oracle;
  answers; // for the starting board, and then after each move
  moves; // each as its answer listed it, with `isYours` if the person played it against the computer
  takenBack; // the move that followed, if this record came of taking it back

  constructor(oracle = null, answers = [], moves = [], takenBack = null) {
    [this.#oracle, this.answers, this.moves, this.takenBack] = [oracle, answers, moves, takenBack];
  }

  /** The game that `written`, { moves } or { squares }, makes of the position `start`. */
  static async replay(oracle, start, written) {
    const moves = oracle.read(written);
    const whole = moves.length ? [{ ...start, ...written }] : []; // to refuse an illegal move, and say why
    const answers = await oracle.ask(...whole, { ...start, turn: start.turn || moves[0]?.player });
    let record = new GameRecord(oracle, answers.slice(-1));
    for (let done = 0; done < moves.length; done += oracle.stride) {
      record = await record.after(...moves.slice(done, done + oracle.stride).map(({ action }) => action));
    }
    return record;
  }

  get answer() {
    return this.answers.at(-1) ?? null;
  }

  /** How often the game has stood as it does now, this time included. */
  get occurrences() {
    const key = (answer) => JSON.stringify(positionOf(answer));
    const now = key(this.answer);
    return this.answers.filter((answer) => key(answer) === now).length;
  }

  /** Whether the person made all of the winner's moves, and none of the loser's. */
  get isWonByYou() {
    const isWinners = (place) => this.answers[place].turn === this.answer.winner;
    return this.moves.some((move) => move.isYours) && this.moves.every((move, place) => Boolean(move.isYours) === isWinners(place));
  }

  isSameGameAs(other) {
    return JSON.stringify(this.answers) === JSON.stringify(other.answers);
  }

  checkLevel(level) {
    this.#oracle.checkLevel(level);
  }

  async after(...actions) {
    const questions = actions.map((_, n) => ({ ...positionOf(this.answer), moves: actions.slice(0, n + 1) }));
    const answers = await this.#oracle.ask(...questions);
    const before = [this.answer, ...answers];
    const moves = actions.map((action, n) => before[n].moves.find((move) => actionOf(move) === action));
    return new GameRecord(this.#oracle, [...this.answers, ...answers], [...this.moves, ...moves]);
  }

  /** The game after a move of the person who plays against the computer. */
  async afterYours(action) {
    const { answers, moves } = await this.after(action);
    return new GameRecord(this.#oracle, answers, moves.with(-1, { ...moves.at(-1), isYours: true }));
  }

  async afterComputer(level) {
    const [{ move }] = await this.#oracle.ask({ ...positionOf(this.answer), level });
    return this.after(actionOf(move));
  }

  /** The same game, where the moves that it shares with the start of `earlier` keep who played them. */
  continuing(earlier) {
    const shared = countShared(this.moves.map(actionOf), earlier.moves.map(actionOf));
    return new GameRecord(this.#oracle, this.answers, [...earlier.moves.slice(0, shared), ...this.moves.slice(shared)]);
  }

  /** The game after its first `count` moves. */
  upTo(count) {
    return new GameRecord(this.#oracle, this.answers.slice(0, count + 1), this.moves.slice(0, count), this.moves[count]);
  }
}
