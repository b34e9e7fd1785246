// A game as it has gone so far. It knows no rules: what is legal, it reads from the answers.

export const actionOf = (move) => move.action ?? move.index;

/** Only a slide needs more than its cell to name it. */
export const isSlide = (move) => actionOf(move) !== move.index;

/** All that the future of a game depends on. Asking by it keeps a request short in a long game. */
const positionOf = ({ board, turn, order }) => ({ board, turn, order });

/** It never changes: playing or taking back gives another record. */
export class GameRecord {
  #oracle;
  answers; // for the starting board, and then after each move
  moves; // each as its answer listed it

  constructor(oracle = null, answers = [], moves = []) {
    [this.#oracle, this.answers, this.moves] = [oracle, answers, moves];
  }

  /** The game that `written`, { moves } or { squares }, makes of the position `start`. */
  static async replay(oracle, start, written) {
    const moves = oracle.read(written);
    if (moves.length) await oracle.ask({ ...start, ...written }); // which refuses an illegal move, and says why
    const opening = await oracle.ask({ ...start, turn: start.turn || moves[0]?.player });
    let record = new GameRecord(oracle, [opening]);
    for (const { action } of moves) record = await record.after(action);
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

  async after(action) {
    const answer = await this.#oracle.ask({ ...positionOf(this.answer), moves: [action] });
    const move = this.answer.moves.find((each) => actionOf(each) === action);
    return new GameRecord(this.#oracle, [...this.answers, answer], [...this.moves, move]);
  }

  async afterComputer(level) {
    const { move } = await this.#oracle.ask({ ...positionOf(this.answer), level });
    return this.after(actionOf(move));
  }

  /** The game after its first `count` moves. */
  upTo(count) {
    return new GameRecord(this.#oracle, this.answers.slice(0, count + 1), this.moves.slice(0, count));
  }
}
