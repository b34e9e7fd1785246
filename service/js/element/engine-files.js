// Loads the engine of a game other than 3x3, with the same deadline as a question to the service.

import { importEngine } from "#hosting";
import { TIMEOUT_MS, codedError } from "./service.js";

const failuresByGame = new Map();

/**
 * Returns the engine's module, or null if its file cannot be had, so that the service is asked
 * instead. It throws if the file does not come in time. After either, the next call asks again.
 */
export async function loadEngine(game) {
  const failures = failuresByGame.get(game) ?? 0;
  let timer;
  const deadline = new Promise((_, reject) => {
    const error = codedError("unreachable", `The engine of ${game} did not load in time.`);
    timer = setTimeout(reject, TIMEOUT_MS, error);
  });
  let engine = null;
  try {
    engine = await Promise.race([importEngine(game, failures).catch(() => null), deadline]);
    return engine;
  } finally {
    clearTimeout(timer);
    if (!engine) failuresByGame.set(game, failures + 1);
  }
}
