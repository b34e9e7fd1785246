// The routes that only the service has: the list of games, and the review.

import { openOracle } from "../element/oracle.js";
import { routeUrl } from "./panels.js";

const PATIENCE_MS = 10_000;

/** A route's JSON, or null if the service does not give it. */
async function fetchJson(path, request) {
  try {
    const response = await fetch(routeUrl(path), { ...request, signal: AbortSignal.timeout(PATIENCE_MS) });
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}

let listing = null;

/** The built games. While the service does not answer there are none, and the next call asks again. */
export async function builtGames() {
  listing ??= fetchJson("games");
  const games = (await listing)?.games;
  if (!games) listing = null;
  return games ?? [];
}

/** From the game's engine if it has one, so that the rule needs no service. */
export async function ruleOf(game) {
  const { rule } = await openOracle({ game }).catch(() => ({}));
  return rule ?? (await builtGames()).find((each) => each.game === game)?.rule ?? "";
}

/** The graded moves, or null. By POST, since a long game would not fit in a URL. */
export async function fetchReview(question) {
  return (await fetchJson("review", { method: "POST", body: JSON.stringify(question) }))?.moves ?? null;
}
