import { createEngine } from "../engine/index.js";
import { KIND } from "../engine/k-in-a-row.js";
import GAME from "../generated/3x3-misere.json" with { type: "json" };

export { TictactableError } from "../engine/errors.js";
export const { analyze, bestMove, readMoves, review, rule } = createEngine(KIND, GAME);
