// What each cell shows, as plain data for view.js to draw.

import { fadingCell, moveTo, slideFrom } from "./choices.js";
import { shapeOf } from "../engine/names.js";
import { actionOf } from "./record.js";

/** Stands in for an answer until there is one. */
export function blankAnswer(game) {
  const { rows, cols } = shapeOf(game);
  return { game, board: ".".repeat(rows * cols), line: [], moves: [] };
}

/** Each key of a cell's `is` is a part, which the cell has while the value is true. */
export function cellsOf(answer, { chosen, isOpen, isThinking, hints, highlight, lastCell }) {
  const { cols } = shapeOf(answer.game);
  return [...answer.board].map((symbol, index) => {
    const [move, slide] = [moveTo(answer, chosen, index), slideFrom(answer, index)];
    // Until a mark is chosen, each shows the best that it can do.
    const hint = hints && !isThinking ? move ?? (chosen === null ? slide : null) : null;
    return {
      index,
      row: Math.floor(index / cols),
      col: index % cols,
      mark: symbol === "." ? null : symbol,
      hint,
      isEnabled: isOpen && Boolean(move ?? slide),
      is: {
        line: answer.line.includes(index),
        last: index === lastCell,
        fading: index === fadingCell(answer),
        movable: isOpen && Boolean(slide),
        chosen: index === chosen,
        target: chosen !== null && Boolean(move),
        best: Boolean(hint) && hint.outcome !== "loss" && actionOf(hint) === answer.continuation[0],
        highlight: highlight.includes(index),
      },
    };
  });
}
