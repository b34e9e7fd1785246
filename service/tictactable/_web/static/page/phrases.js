// Moves, in a player's words. Squares count from 1.

import { isSlide } from "../element/record.js";

export const squaresText = (move) => (isSlide(move) ? `${move.source + 1} to ${move.index + 1}` : `${move.index + 1}`);

/** "X on 5", or "X 6 to 3". */
export const moveText = (player, move) => `${player} ${isSlide(move) ? "" : "on "}${squaresText(move)}`;
