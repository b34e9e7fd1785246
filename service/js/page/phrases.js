// Moves, in a player's words. Squares count from 1.

import { isSlide } from "../element/record.js";

const slideText = ({ source, index }) => `${source + 1} to ${index + 1}`;

/** "square 5", or "moving 6 to 3". */
export const choiceText = (move) => (isSlide(move) ? `moving ${slideText(move)}` : `square ${move.index + 1}`);

/** "X on 5", or "X 6 to 3". */
export const moveText = (player, move) => `${player} ${isSlide(move) ? slideText(move) : `on ${move.index + 1}`}`;

/** Returns a move's explanation, for a place that has just named its square. The words are those of engine/reasons.js. */
export function reasonText({ explanation }) {
  return explanation.replace(/(Takes [a-z ]+), square \d+/, "$1").replace(/Takes square \d+\.$/, "").trim();
}
