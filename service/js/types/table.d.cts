// Types for 3x3.json.

import type { Outcome } from "./engine.cjs";

interface Entry {
  /** The cell to play, counted from 0. */
  move: number;
  /** The result of perfect play, for the side to move. */
  outcome: Outcome;
  /** How many more moves perfect play takes. */
  plies: number;
  /** The moves that reach the outcome in that many plies. */
  best_moves: number[];
  /** The moves that keep the outcome. */
  safe_moves: number[];
}

/** A key is a board and the side to move, such as "XX..O.... O". A finished game has no entry. */
declare const table: Record<string, Entry>;
export = table;
