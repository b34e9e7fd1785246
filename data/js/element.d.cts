// Types for <tic-tac-toe>: its properties and events, and the tag in the DOM and in React's JSX.

import type { Answer, Level, Moves, Player, Status } from "./engine.cjs";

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
  /** The service's URL. Games larger than 3x3 need the service. */
  server: string | null;
  /** Whether each move's outcome is shown. */
  hints: boolean;
  disabled: boolean;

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
  readonly error: (Error & { code: string }) | null;

  /** Goes back to the starting board. */
  reset(): void;
  /** Takes back a person's last move, with the computer's reply; or only a move that failed. */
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
