// The games, as a player knows them.

import { engineName } from "../element/oracle.js";
import { shapeOf } from "../engine/names.js";
import TITLES from "../generated/titles.json" with { type: "json" };

/** The title of each game that has an engine, and so needs no service. */
export const OWN_GAMES = TITLES;

export const isOwnGame = (game) => engineName(game) !== null;

/** Returns a board of a game's size as a person might type it, such as XX./.O./... for 3x3. */
export function exampleBoard(game) {
  const { rows, cols } = shapeOf(game);
  return Array.from({ length: rows }, (_, row) => (["XX", ".O"][row] ?? "").padEnd(cols, ".")).join("/");
}

/** Returns a game's plain name, such as "5 by 5, 4 in a row" for 5x5-k4, or "5 by 5, 5 in a row" for 5x5. */
export function titleOf(game) {
  if (isOwnGame(game)) return OWN_GAMES[engineName(game)];
  const [, rows, cols, needed, misere] = /^(\d+)x(\d+)(?:-k(\d+))?(-misere)?$/.exec(game) ?? [];
  if (!rows) return "Another game";
  return [`${rows} by ${cols}`, `${needed ?? Math.min(rows, cols)} in a row`, misere && "reverse"].filter(Boolean).join(", ");
}
