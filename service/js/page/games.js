// The games, as a player knows them.

import { engineName } from "../element/oracle.js";

/** The games that have an engine, and so need no service. */
export const OWN_GAMES = {
  "3x3": "Classic",
  "3x3-misere": "Reverse (misère)",
  "3x3-vanishing": "Vanishing marks",
  "3x3-sliding": "Three men's morris",
  "3x3-flying": "Terni lapilli",
};

export const isOwnGame = (game) => Object.hasOwn(OWN_GAMES, engineName(game));

/** Returns a game's plain name, such as "4 by 4, 3 in a row" for 4x4-k3. */
export function titleOf(game) {
  if (isOwnGame(game)) return OWN_GAMES[engineName(game)];
  const [, rows, cols, needed, misere] = /^(\d+)x(\d+)(?:-k(\d+))?(-misere)?$/.exec(game) ?? [];
  if (!rows) return "Another game";
  return [`${rows} by ${cols}`, needed && `${needed} in a row`, misere && "reverse"].filter(Boolean).join(", ");
}
