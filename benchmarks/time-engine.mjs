// Times one engine for engines.py, which sends a job as JSON and reads the figures as JSON.

import { readFileSync } from "node:fs";
import { searcher } from "./alpha-beta.mjs";

const LEAST_MS = 100; // for which each function runs in a round

const job = JSON.parse(readFileSync(0, "utf8"));
const loadingStart = performance.now();
const engine = await load(job.engine);
const loadingMs = performance.now() - loadingStart;
console.log(JSON.stringify(job.rounds ? await compare() : timeEach()));

/** Returns an engine's two functions, in the form that the search has them. */
async function load(url) {
  const { analyze, bestMove } = await import(url);
  return {
    analyze: ({ board, turn, order }) => analyze(board, { turn, order: order.length ? order : null }),
    bestMove: ({ board, turn, order }) => bestMove(board, { turn, order: order.length ? order : null }),
  };
}

/** Returns the milliseconds of each `analyze`, from the first that this process makes. */
function timeEach() {
  const times = job.positions.map((position) => {
    const start = performance.now();
    engine.analyze(position);
    return performance.now() - start;
  });
  return { loadingMs, times };
}

/** Returns both sides' rates in each round, and whether the rival's moves were all among the best. */
async function compare() {
  const rival = job.rivalEngine ? await load(job.rivalEngine) : searcher(job.rules);
  const agree = job.positions.every((each) => engine.analyze(each).best_moves.includes(rival.bestMove(each)));
  const ratesOf = (name) => Array.from({ length: job.rounds }, () => [rate(engine[name]), rate(rival[name])]);
  return { agree, bestMove: ratesOf("bestMove"), analyze: ratesOf("analyze") };
}

/** Returns how many positions a function answers in a second. */
function rate(answer) {
  const start = performance.now();
  let count = 0;
  do {
    job.positions.forEach(answer);
    count += job.positions.length;
  } while (performance.now() - start < LEAST_MS);
  return (1000 * count) / (performance.now() - start);
}
