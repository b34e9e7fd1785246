// What a move does, as one word and one sentence. Sentences count squares from 1.

import { holds, targetOf } from "./grid.js";
import { passed } from "./rules.js";
import { OTHER } from "./turns.js";

const because = (reason, explanation) => ({ reason, explanation });

/** The first reason that is true of a legal move, as { reason, explanation }. */
export function explain(rules, position, action, loses) {
  const index = targetOf(rules.grid, action);
  const after = rules.play(position, action);
  const [ownLine] = rules.grid.linesOf(after.last);
  const { reason, place } = placeOf(rules.grid, position, index);
  const takes = `Takes ${place}square ${index + 1}`;
  if (!rules.lineWins) {
    return because(reason, ownLine ? `${takes}, which makes a line and loses.` : `${takes}.`);
  }
  if (ownLine) return because("win", `Completes the ${ownLine.name}.`);

  const rival = OTHER[position.turn];
  const rivalLine = rules.threats(passed(position)).get(index);
  if (rivalLine) return because("block", `Blocks ${rival}'s ${rivalLine.name}.`);

  const newThreats = [...rules.threats(passed(after)).keys()].sort((a, b) => a - b);
  if (newThreats.length > 1) {
    return because("fork", `Forks, threatening to win at ${anyOfSquares(newThreats)}.`);
  }
  const rivalForks = rules.forks(passed(position));
  if (!loses && rivalForks.length > 0) {
    return because("block_fork", `Guards against ${rival}'s fork at ${anyOfSquares(rivalForks)}.`);
  }
  return because(reason, `${takes}.`);
}

function placeOf({ places, count }, position, index) {
  const isOpposite = places[index] === "corner" && holds(position.last, count - 1 - index);
  const reason = isOpposite ? "opposite_corner" : places[index];
  const words = {
    center: count % 2 ? "the centre, " : "a middle cell, ",
    opposite_corner: "the opposite corner, ",
    corner: "a corner, ",
    edge: "an edge, ",
  };
  return { reason, place: words[reason] ?? "" };
}

/** "square 3", or "square 1, 3 or 7". */
export function anyOfSquares(cells) {
  return `square ${anyOf(cells.map((index) => index + 1))}`;
}

/** "3", or "1, 3 or 7". */
export function anyOf(items) {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} or ${items.at(-1)}` : `${items[0]}`;
}
