// `#hosting` for the npm package. A bundler moves its files, so their URLs say nothing.

import { IMPORTS } from "../generated/imports.js";

/** The package does not come from a service, so the element must name one. */
export const DEFAULT_SERVER = null;

/** Loads a game's engine, or gives null if the package has none for it. */
export async function importEngine(game) {
  return IMPORTS[game]?.() ?? null;
}
