// What the page asks the service, where there is one: the list of games, and a larger game's review.

import { openOracle } from "../element/oracle.js";
import { routeUrl } from "./panels.js";

const PATIENCE_MS = 10_000;

/** The service says so in the page, so that a static host is never asked for what it does not have. */
export const HAS_SERVICE = document.querySelector("meta[name=served-by]").content === "service";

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
  if (!HAS_SERVICE) return [];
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

/** The graded moves, or null. They are the engine's, or else asked for by POST, which holds a long game. */
export async function fetchReview(question) {
  const { game, first, moves } = question;
  const { review } = await openOracle({ game }).catch(() => ({}));
  if (review) return review(moves, { first }).moves;
  return (await fetchJson("review", { method: "POST", body: JSON.stringify(question) }))?.moves ?? null;
}
