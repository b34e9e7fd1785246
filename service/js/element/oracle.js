// Where answers come from: the game's engine if it can be loaded, else the service.

import { gameName, hasEngine } from "../engine/names.js";
import * as classicEngine from "../games/3x3.js";
import { loadEngine } from "./engine-files.js";
import { askService } from "./service.js";

// Each question in a request repeats the moves before it, so the work grows with the square of this.
const MOVES_IN_A_REQUEST = 250;

/** `signalNow` gives the signal that cancels a request which is made at this moment. */
export async function openOracle({ game, server, first }, signalNow = () => new AbortController().signal) {
  const name = engineName(game ?? "");
  const engine = name === "3x3" ? classicEngine : name && (await loadEngine(name));
  return {
    /** For each question, the answer of GET /move. */
    async ask(...questions) {
      const asked = questions.map((question) => withoutBlanks({ first, ...question }));
      if (!engine) return askService(server, game, asked, { lacksEngine: name !== null, signal: signalNow() });
      return asked.map(({ board, ...options }) => engine.analyze(board, options));
    },
    /** How many moves of a list to ask about at once. */
    stride: engine ? 1 : MOVES_IN_A_REQUEST,
    /** The game's rule in words, if it has an engine. */
    rule: engine?.rule,
    /** Grades a game's moves, if it has an engine. */
    review: engine?.review,
    /** Each move's action and mark. */
    read: (written) => classicEngine.readMoves({ ...written, game }),
    /** Throws if there is no such level. */
    checkLevel: (level) => (engine ?? classicEngine).bestMove(null, { moves: [], level }),
  };
}

/** The name of the game's engine, or null if it has none. */
export function engineName(game) {
  const name = gameName(game.trim() || "3x3");
  return hasEngine(name) ? name : null;
}

function withoutBlanks(question) {
  const isBlank = (value) => value === null || value === undefined || value.length === 0;
  return Object.fromEntries(Object.entries(question).filter(([, value]) => !isBlank(value)));
}
