// Questions to the service. Whatever comes back that is not its own is the error `unreachable`.

import { DEFAULT_SERVER } from "#hosting";

export const TIMEOUT_MS = 10_000;
const LONGEST_URL = 4000; // the service takes a path and query of 4,094 bytes
/** The codes of a question that is wrong in itself. */
export const BAD_INPUT = ["bad_parameter", "bad_board", "impossible_board", "bad_move", "too_large"];
/** The codes of a fault in the service, whose message is for whoever runs it. */
export const SERVICE_FAULTS = ["no_table", "bad_table", "not_found", "method_not_allowed", "internal_error"];
const SERVICE_CODES = [...BAD_INPUT, ...SERVICE_FAULTS];

export const codedError = (code, message) => Object.assign(new Error(message), { code });

const isAnswer = (reply) => typeof reply?.board === "string" && Array.isArray(reply.moves);
const isRefusal = (reply) => SERVICE_CODES.includes(reply?.error?.code) && typeof reply.error.message === "string";

/** The answers to some questions, in one request. `lacksEngine` says that the game's engine did not load. */
export async function askService(given, game, questions, { lacksEngine, signal }) {
  const server = given || DEFAULT_SERVER;
  const needs = `${game} needs ${lacksEngine ? "its engine file from a web server, or else " : ""}the service`;
  if (!server) throw codedError("unreachable", `${needs}. Set the server attribute to its address.`);
  const replies = await fetchReplies(server, game, questions, signal).catch(() => []);
  const refusal = replies.find(isRefusal);
  if (refusal) throw Object.assign(new Error(refusal.error.message), refusal.error);
  if (replies.length === questions.length && replies.every(isAnswer)) return replies;
  throw codedError("unreachable", `${needs}, and ${server} did not answer.`);
}

function baseOf(server) {
  return new URL(server.replace(/\/*$/, "/"), document.baseURI);
}

/** By GET, which browsers cache, where there is one question and it fits in a URL. */
async function fetchReplies(server, game, questions, cancelling) {
  const signal = AbortSignal.any([cancelling, AbortSignal.timeout(TIMEOUT_MS)]);
  const url = new URL("move", baseOf(server));
  for (const [name, value] of Object.entries({ ...questions[0], game })) {
    url.searchParams.set(name, typeof value === "string" ? value : JSON.stringify(value));
  }
  if (questions.length === 1 && url.href.length <= LONGEST_URL) return [await (await fetch(url, { signal })).json()];
  const body = JSON.stringify({ game, boards: questions });
  const reply = await (await fetch(new URL("analyze", url), { method: "POST", body, signal })).json();
  return Array.isArray(reply.results) ? reply.results : [reply];
}
