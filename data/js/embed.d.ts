// Types for <tic-tac-toe>: its properties and events, and the tag in the DOM and in React's JSX.

import type { Answer, Level, Moves, Outcome, Player, Status } from "./engine.js";

export interface MoveDetail {
  index: number;
  player: Player;
  /** The board after the move. */
  board: string;
  /** Only the games without end have these: the move as one number, and the cell that it empties. */
  action?: number;
  source?: number | null;
}

export interface GameOverDetail {
  status: Exclude<Status, "playing">;
  /** It is null in a draw. */
  winner: Player | null;
  line: number[];
}

export interface ChangeDetail {
  /** "set" stands for an attribute, a property or the first load. */
  cause: "move" | "undo" | "reset" | "set" | "error";
}

export interface TicTacToeEventMap extends Omit<HTMLElementEventMap, "change"> {
  move: CustomEvent<MoveDetail>;
  gameover: CustomEvent<GameOverDetail>;
  change: CustomEvent<ChangeDetail>;
}

/** A text, or a function that makes it from the facts. It is never read as markup. */
export type Message<Facts = {}> = string | ((facts: Facts) => string);

/** Squares, rows and columns count from 1. */
interface PlayerAndSquare {
  player: Player;
  square: number;
}

/** Every text of the element. The status is a few of these sentences, with spaces between them. */
export interface Messages {
  /** The three buttons. */
  newGame: Message;
  undo: Message;
  retry: Message;

  /** The board's label, for screen readers. */
  board: Message;
  /** The start of a square's label. Those of the next seven that apply follow it, after commas. */
  square: Message<{ square: number; row: number; column: number; mark: Player | null }>;
  /** The square is in a completed line. */
  inLine: Message;
  highlighted: Message;
  /** Its mark vanishes next. */
  fading: Message;
  /** Its mark can be chosen to move. */
  movable: Message;
  /** The chosen mark can move here. */
  target: Message;
  /** With `hints`: "wins in 2 moves". `count` is null for a draw. */
  outlook: Message<{ outcome: Outcome; count: number | null }>;
  best: Message;

  /** With `hints`, a square shows one of these three words, and for a win or a loss "in 2 moves". */
  win: Message;
  draw: Message;
  loss: Message;
  inMoves: Message<{ outcome: "win" | "loss"; count: number }>;

  loading: Message;
  /** An engine or the service is slow to answer. */
  waiting: Message;
  /** Something went wrong. The facts are those of the `error` property, whose message is English and for the site's author. */
  error: Message<{ code: string; message: string }>;

  /** Before the first move of a misère game. */
  lineLoses: Message;
  played: Message<PlayerAndSquare>;
  /** A move made the mark on `from` vanish. */
  playedAndVanished: Message<PlayerAndSquare & { from: number }>;
  slid: Message<PlayerAndSquare & { from: number }>;
  /** After `undo()`. */
  tookBack: Message<PlayerAndSquare>;

  yourTurn: Message<{ player: Player }>;
  /** In place of `yourTurn`, if two people play or the board is disabled. */
  toMove: Message<{ player: Player }>;
  thinking: Message<{ player: Player }>;
  vanishesNext: Message<PlayerAndSquare>;
  /** The position has come up `count` times. `playOn` follows, unless the board is disabled. */
  repeated: Message<{ count: number }>;
  playOn: Message;

  /** All of the player's marks are placed, so one must move. */
  chooseMark: Message;
  /** The mark on `from` is chosen, and can move to `squares`. One of the next two follows. */
  chosen: Message<{ from: number; squares: number[] }>;
  cancel: Message;
  /** The mark was chosen with the keyboard, so this may name Escape. */
  cancelByKey: Message;

  /** The person picked a square that holds a mark. */
  taken: Message<PlayerAndSquare>;
  /** The person picked an empty square, where a mark must be chosen first. */
  noMarksLeft: Message<PlayerAndSquare>;
  /** The person picked a mark that cannot move. */
  blocked: Message<PlayerAndSquare>;
  /** The person picked a square that the chosen mark cannot reach. */
  outOfReach: Message<PlayerAndSquare>;

  /** In place of `won`, if the person made all of the winner's moves on this board and none of the loser's. */
  youWin: Message<{ player: Player }>;
  won: Message<{ player: Player }>;
  drawn: Message;
  /** One of these two follows a win. Each line is a list of squares. */
  winningLines: Message<{ player: Player; lines: number[][] }>;
  losingLines: Message<{ player: Player; lines: number[][] }>;
}

export class TicTacToe extends HTMLElement {
  /** The opponent. null means "perfect". A number comes back as text. */
  get level(): Exclude<Level, number> | null;
  set level(value: Level | null);
  /** The person's mark. null means "X". */
  human: Player | "both" | null;
  /** Who starts. null means "X". */
  first: Player | null;
  /** The starting position, such as "XX..O....". */
  board: string | null;
  /** Who moves on `board`. */
  turn: Player | null;
  /** The game's name, such as "3x3-vanishing". null means "3x3". */
  game: string | null;
  /** The service's URL. A game that has no engine needs the service. */
  server: string | null;
  /** Whether each move's outcome is shown. */
  hints: boolean;
  disabled: boolean;
  /** The milliseconds that the computer waits, up to 60,000. null means 350. A number comes back as text. */
  get delay(): string | null;
  set delay(milliseconds: number | string | null);
  /** The texts that replace the element's own. Any that are left out stay in English. */
  get messages(): Partial<Messages> | null;
  set messages(messages: Partial<Messages> | null | undefined);

  /** In 3x3-vanishing, the marked cells of `board`, oldest first. */
  get order(): string | null;
  set order(cells: string | readonly number[] | null);
  /** The actions played since the starting board. Setting it replays a game. */
  get moves(): number[];
  set moves(moves: Moves | null | undefined);
  /** The same as `moves`, counted from 1. A slide is text such as "4-5". */
  get squares(): (number | string)[];
  set squares(squares: Moves | null | undefined);
  /** The cells to point out, counted from 0. */
  get highlight(): number[];
  set highlight(cells: Iterable<number> | null | undefined);

  /** The answer for the board on show. It is null until the game has loaded. */
  readonly answer: Answer | null;
  /** What went wrong, or null. `code` is one of the service's, or "unreachable". */
  readonly error: (Error & { code: string; problem?: string; index?: number | null }) | null;
  /** Whether a person's move is on its way to the service, or failed to get there. */
  readonly hasPendingMove: boolean;

  /** Goes back to the starting board. */
  reset(): void;
  /** Takes back a person's last move, with the computer's reply; or only a move that is pending. */
  undo(): void;
  /** Repeats what failed. */
  retry(): void;

  addEventListener<Type extends keyof TicTacToeEventMap>(
    type: Type,
    listener: (this: TicTacToe, event: TicTacToeEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof TicTacToeEventMap>(
    type: Type,
    listener: (this: TicTacToe, event: TicTacToeEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | EventListenerOptions,
  ): void;
}

type PlainSetting =
  | "human" | "first" | "board" | "turn" | "game" | "server" | "hints" | "disabled";

/**
 * What the tag takes in JSX. The listeners need React 19, which does not attach them to a tag that
 * was rendered on a server. A `ref` with `addEventListener` works everywhere.
 */
export interface TicTacToeProps extends Partial<Pick<TicTacToe, PlainSetting>> {
  level?: Level | null;
  delay?: number | string | null;
  /** This needs React 19, or else a `ref`. */
  messages?: Partial<Messages> | null;
  order?: string | readonly number[] | null;
  /** A new array replays the game on every render, so pass text or an array that is kept. */
  moves?: Moves | null;
  squares?: Moves | null;
  highlight?: Iterable<number> | null;
  onmove?: (event: TicTacToeEventMap["move"]) => void;
  ongameover?: (event: TicTacToeEventMap["gameover"]) => void;
  onchange?: (event: TicTacToeEventMap["change"]) => void;
}

declare global {
  interface HTMLElementTagNameMap {
    "tic-tac-toe": TicTacToe;
  }

  // This merges with React's types where a project has them. Naming the module "react" instead
  // would fail without React, and in a package that is installed as a link to a folder.
  namespace React {
    interface HTMLAttributes<T> {}
    interface RefAttributes<T> {}

    namespace JSX {
      interface IntrinsicElements {
        "tic-tac-toe": HTMLAttributes<TicTacToe> & RefAttributes<TicTacToe> & TicTacToeProps;
      }
    }
  }
}

export {}; // Without this, a declaration file exports its helper types too.
