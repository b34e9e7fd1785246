import { createEngine } from "../engine/index.js";
import { KIND } from "../engine/vanishing.js";
import GAME from "../generated/3x3-vanishing.json" with { type: "json" };

export { TictactableError } from "../engine/errors.js";
export const { analyze, bestMove, readMoves, review, rule } = createEngine(KIND, GAME);
