// What a move does, as one word and one sentence. Sentences count squares from 1.

import { CENTRE, CORNERS, holds, linesOf, opposite, targetOf } from "./grid.js";
import { passed } from "./rules.js";
import { OTHER } from "./turns.js";

const because = (reason, explanation) => ({ reason, explanation });

/** The first reason that is true of a legal move, as { reason, explanation }. */
export function explain(rules, position, action, loses) {
  const index = targetOf(action);
  const after = rules.play(position, action);
  const [ownLine] = linesOf(after.last);
  const { reason, place } = placeOf(position, index);
  const takes = `Takes ${place}, square ${index + 1}`;
  if (!rules.lineWins) {
    return because(reason, ownLine ? `${takes}, which makes a line and loses.` : `${takes}.`);
  }
  if (ownLine) return because("win", `Completes the ${ownLine.name}.`);

  const rival = OTHER[position.turn];
  const rivalLine = rules.threats(passed(position)).get(index);
  if (rivalLine) return because("block", `Blocks ${rival}'s ${rivalLine.name}.`);

  const newThreats = [...rules.threats(passed(after)).keys()].sort();
  if (newThreats.length > 1) {
    return because("fork", `Forks, threatening to win at ${anyOfSquares(newThreats)}.`);
  }
  const rivalForks = rules.forks(passed(position));
  if (!loses && rivalForks.length > 0) {
    return because("block_fork", `Guards against ${rival}'s fork at ${anyOfSquares(rivalForks)}.`);
  }
  return because(reason, `${takes}.`);
}

function placeOf(position, index) {
  if (index === CENTRE) return { reason: "center", place: "the centre" };
  if (!CORNERS.includes(index)) return { reason: "edge", place: "an edge" };
  if (holds(position.last, opposite(index))) {
    return { reason: "opposite_corner", place: "the opposite corner" };
  }
  return { reason: "corner", place: "a corner" };
}

/** "square 3", or "square 1, 3 or 7". */
export function anyOfSquares(cells) {
  return `square ${anyOf(cells.map((index) => index + 1))}`;
}

/** "3", or "1, 3 or 7". */
export function anyOf(items) {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} or ${items.at(-1)}` : `${items[0]}`;
}
