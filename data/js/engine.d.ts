// Types for tictactable's engine.js, and for each engine-GAME.js. Keep a copy beside the engine,
// under its name: engine.d.ts for engine.js, engine.d.mts for engine.mjs, engine.d.cts for engine.cjs.

export type Player = "X" | "O";
export type Status = "playing" | "won" | "drawn";
/** Under perfect play, always for the side to move. */
export type Outcome = "win" | "draw" | "loss";
export type LevelName = "perfect" | "ruthless" | "hard" | "medium" | "easy" | "random" | "danbot";
/** A name, or a whole number from 0 (random) to 100 (perfect). */
export type Level = LevelName | number | `${number}`;
export type Grade = "best" | "safe" | "mistake";
/** More may be added. */
export type Reason =
  | "win" | "block" | "fork" | "block_fork" | "center" | "opposite_corner" | "corner" | "edge" | "other"
  | (string & {});

export type Cell = string | number | boolean | null | undefined;
/** Every cell, row by row from the top left: flat, in rows, or as text in any spelling that
 * the service reads, such as "XX..O....", "XX./.O./..." or a drawing. */
export type Board = string | number | ArrayLike<Cell> | ArrayLike<ArrayLike<Cell>>;

/** One move: 4, "b2", "X4", [1, 1], or an object such as { player: "X", row: 1, col: 1 }.
 * Where marks slide, also "3-4", { source: 3, index: 4 } or its action, 9 * (source + 1) + index. */
export type WrittenMove = number | string | readonly number[] | object;
/** A list of moves, text such as "4,0,8" or "(1,1) > (0,0)", or one move. */
export type Moves = WrittenMove | ArrayLike<WrittenMove>;

export interface Options {
  /** Who started the game. X is assumed, unless `turn` is given. */
  first?: Player | null;
  /** Who moves now. By default it follows from the counts, but not for six marks that move. */
  turn?: Player | null;
  /** The symbols for X, O and empty, such as "1,2,0". Numbers need it. */
  marks?: string | readonly Cell[] | null;
  /** A file has one game, which is the default. "3×3" and "3X3_Misère" are names too. */
  game?: string | null;
  level?: Level | null;
  /** From 0 to 2^53 - 1. The same question and seed always give the same move. */
  seed?: number | null;
  /** In 3x3-vanishing, the board's marked cells, oldest first, counted from 0. */
  order?: Moves | null;
  /** Played from the board, or from the empty board if that is null. Cells count from 0. */
  moves?: Moves | null;
  /** The same, counted from 1. `true` makes `moves` count from 1. */
  squares?: Moves | boolean | null;
  /** Exactly one move to play after those, counted from 0, so "1 2" is a row and a column. The
   * message of its "bad_move" can be shown to the player. */
  play?: WrittenMove | null;
  /** The same, counted from 1. */
  play_square?: WrittenMove | null;
}

export interface MoveValue {
  index: number;
  outcome: Outcome;
  plies: number;
  traps: number;
  /** Only in the games without end: the move as one number, and the cell that it empties. */
  action?: number;
  source?: number | null;
}

export interface Move extends MoveValue {
  /** The cell counted from 1; `index`, `row` and `col` count from 0. */
  square: number;
  row: number;
  col: number;
  reason: Reason;
  explanation: string;
}

export interface State {
  board: string;
  turn: Player | null;
  status: Status;
  winner: Player | null;
  line: number[];
  /** Only in 3x3-vanishing: the marked cells, oldest first. */
  order?: number[];
}

export interface Answer extends State {
  game: string;
  canonical: string;
  outcome: Outcome | null;
  plies: number;
  move: Move | null;
  after: State | null;
  /** These two and `continuation` list actions. An action is the index, except for a slide. */
  best_moves: number[];
  safe_moves: number[];
  moves: MoveValue[];
  continuation: number[];
  /** Only with `play` or `play_square`: that move, graded. */
  played?: GradedMove;
}

export type MistakeKind = "missed_win" | "missed_block" | "missed_fork" | "allowed_fork" | "other";

/** Its outcomes and `best_moves` are for the player who made it. */
export interface GradedMove {
  player: Player;
  index: number;
  grade: Grade;
  best_moves: number[];
  explanation: string;
  outcome_before: Outcome;
  outcome_after: Outcome;
  /** Whether at least one legal move was a mistake. */
  chance: boolean;
  /** What sort of mistake it is, or null if it is none. */
  kind: MistakeKind | null;
  /** Only in the games without end. */
  action?: number;
  source?: number | null;
}

export interface Review {
  moves: GradedMove[];
  status: Status;
  winner: Player | null;
}

export type MoveProblem = "no_move" | "off_board" | "not_allowed" | "out_of_turn" | "game_over";
export type BoardProblem =
  | "uneven_marks" | "too_many_marks" | "both_have_lines" | "separate_lines"
  | "moved_after_end" | "wrong_first" | "wrong_turn" | "first_needed";

export class TictactableError extends Error {
  constructor(code: string, message: string);
  /** "bad_parameter", "bad_board", "impossible_board", "bad_move", "too_large" or "no_table".
   * More may be added. */
  code: string;
  /** The cause of a "bad_move" or an "impossible_board". More may be added. */
  problem?: MoveProblem | BoardProblem;
  /** In a "bad_move": the cell that the move names, or null if the board has none such. */
  index?: number | null;
}

/** The game's rule, in a sentence for a player. */
export const rule: string;

/** The whole answer, as GET /move gives it. */
export function analyze(board: Board | null | undefined, options?: Options): Answer;

/** The action to play, or null on a finished board. 0 is a move, so test against null. */
export function bestMove(board: Board | null | undefined, options?: Options): number | null;

/** A grade for each move of a game from the empty board, as GET /review gives it. */
export function review(
  moves: Moves | null | undefined,
  options?: Pick<Options, "first" | "game" | "squares">,
): Review;

/**
 * Each move's index, action and mark, on a board of any shape. It does not play them. `game` may be
 * any game here. It gives the default shape, and says whether "1-2" is a slide.
 * `index` and `action` are null for a cell off the board, and `player` for a move with no mark.
 */
export function readMoves(
  options: Pick<Options, "moves" | "squares" | "game">,
  rows?: number,
  cols?: number,
): { index: number | null; action: number | null; player: Player | null }[];
