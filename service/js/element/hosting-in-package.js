// `#hosting` for the npm package. A bundler moves its files, so their URLs say nothing.

/** The package does not come from a service, so the element must name one. */
export const DEFAULT_SERVER = null;

// A bundler can follow an import only if its path is written out.
const IMPORTS = {
  "3x3-misere": () => import("../games/3x3-misere.js"),
  "3x3-vanishing": () => import("../games/3x3-vanishing.js"),
  "3x3-sliding": () => import("../games/3x3-sliding.js"),
  "3x3-flying": () => import("../games/3x3-flying.js"),
};

/** Loads a game's engine, or gives null if the package has none for it. */
export async function importEngine(game) {
  return IMPORTS[game]?.() ?? null;
}
