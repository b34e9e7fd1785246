// Where answers come from: the game's engine file if it stands beside embed.js, else the service.

import * as classicEngine from "./engine.js";

const TIMEOUT_MS = 10_000;
const LONGEST_URL = 4000; // the service takes a request line of 4,094 bytes

export function shapeOf(game) {
  const [, rows, cols] = /^\s*(\d)[x×](\d)(?!\d)/i.exec(game) ?? [null, 3, 3];
  return { rows: Number(rows), cols: Number(cols) };
}

/** `ask(question)` gives the answer of GET /move, and `read(written)` each move's action and mark. */
export async function openOracle({ game, server, first }) {
  const engine = await engineFor(game ?? "");
  const { rows, cols } = shapeOf(game);
  return {
    async ask(question) {
      const { board, ...options } = withoutBlanks({ first, ...question });
      return engine ? engine.analyze(board, options) : askService(server, { board, game, ...options });
    },
    read: (written) => classicEngine.readMoves({ ...written, game }, rows, cols),
  };
}

/** The engine's module, or null. Only games of 3x3 have one. */
async function engineFor(game) {
  const name = game.trim().toLowerCase().replace(/[_ ]/g, "-").replace("×", "x").replace("-k3", "");
  if (name === "" || name === "3x3") return classicEngine;
  if (!/^3x3-[a-z]+$/.test(name)) return null;
  return import(new URL(`engine-${name}.js`, import.meta.url).href).catch(() => null);
}

function withoutBlanks(question) {
  const isBlank = (value) => value === null || value === undefined || value.length === 0;
  return Object.fromEntries(Object.entries(question).filter(([, value]) => !isBlank(value)));
}

async function askService(server, question) {
  const base = server ? new URL(server.replace(/\/*$/, "/"), document.baseURI) : new URL(".", import.meta.url);
  const answer = await fetchAnswer(base, question).catch(() => ({
    error: { message: `${question.game} needs the service, and ${base} did not answer.` },
  }));
  if (answer.error) throw Object.assign(new Error(answer.error.message), { code: answer.error.code });
  return answer;
}

/** By GET, which browsers cache, unless the question is too long for a URL. */
async function fetchAnswer(base, question) {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const url = new URL("move", base);
  for (const [name, value] of Object.entries(question)) {
    url.searchParams.set(name, typeof value === "string" ? value : JSON.stringify(value));
  }
  if (url.href.length <= LONGEST_URL) return (await fetch(url, { signal })).json();
  const { game, ...item } = question;
  const body = JSON.stringify({ game, boards: [item] });
  const reply = await (await fetch(new URL("analyze", base), { method: "POST", body, signal })).json();
  return reply.error ? reply : reply.results[0];
}
