// What a frontend developer would write instead of using an engine: negamax with alpha-beta pruning
// and a transposition table, which starts empty for each question. It shares no code with the engines.
//
// A side is its cells as bits. Where marks vanish, `queue` has the marked cells, oldest first, as
// hexadecimal digits that count from 1.

const WON = 100;
const MARKS = 3;
const SIX_DIGITS = 16 ** (2 * MARKS);

/** Returns the two searches for a game, which engines.py describes. */
export function searcher({ cells, lines, lineWins, vanishes, slides, plies }) {
  const indexes = [...Array(cells).keys()];
  const linesThrough = indexes.map((cell) => lines.filter((line) => line & (1 << cell)));
  const likeliestFirst = indexes.toSorted((a, b) => linesThrough[b].length - linesThrough[a].length);
  const placings = likeliestFirst.map((cell) => ({ action: cell, from: 0, to: cell }));
  const slidings = slides.map((action) => {
    return { action, from: 1 << (Math.floor(action / cells) - 1), to: action % cells };
  });

  function movesOf(mover, last, marks) {
    const moves = slidings.length > 0 && marks >= 2 * MARKS ? slidings : placings;
    return moves.filter(({ from, to }) => (mover & from) === from && !((mover | last) & (1 << to)));
  }

  /** Returns the mover's score after a move. */
  function tryMove(table, { from, to }, mover, last, queue, marks, depth, alpha, beta) {
    const oldest = vanishes && marks >= 2 * MARKS ? 1 << (Math.floor((queue * 16) / SIX_DIGITS) - 1) : 0;
    const moved = (mover & ~from & ~oldest) | (1 << to);
    if (linesThrough[to].some((line) => (moved & line) === line)) return lineWins ? WON + depth : -WON - depth;
    const next = vanishes ? (queue * 16 + to + 1) % SIX_DIGITS : 0;
    return -search(table, last, moved, next, marks + 1, depth - 1, -beta, -alpha);
  }

  function search(table, mover, last, queue, marks, depth, alpha, beta) {
    const moves = depth > 0 ? movesOf(mover, last, marks) : [];
    if (moves.length === 0) return 0;
    const key = (queue || mover * 2 ** cells + last) * 32 + depth;
    const known = table.get(key) ?? { low: -Infinity, high: Infinity };
    if (known.low >= beta || known.low === known.high) return known.low;
    if (known.high <= alpha) return known.high;
    let best = -Infinity;
    for (const move of moves) {
      best = Math.max(best, tryMove(table, move, mover, last, queue, marks, depth, Math.max(alpha, best), beta));
      if (best >= beta) break;
    }
    if (best > alpha) known.low = best;
    if (best < beta) known.high = best;
    table.set(key, known);
    return best;
  }

  /** Returns each move with its score. Unless `isExact`, only the first of the best has a true one. */
  function scoreMoves({ board, turn, order }, isExact) {
    const cellsOf = (isWanted) => indexes.reduce((set, cell) => set | (isWanted(board[cell]) << cell), 0);
    const mover = cellsOf((mark) => mark === turn);
    const last = cellsOf((mark) => mark !== turn && mark !== ".");
    const queue = order.reduce((digits, cell) => digits * 16 + cell + 1, 0);
    const marks = board.replaceAll(".", "").length;
    const table = new Map();
    let alpha = -Infinity;
    return movesOf(mover, last, marks).map((move) => {
      const score = tryMove(table, move, mover, last, queue, marks, plies, alpha, Infinity);
      if (!isExact) alpha = Math.max(alpha, score);
      return { action: move.action, score };
    });
  }

  return {
    bestMove: (position) => scoreMoves(position, false).reduce((a, b) => (b.score > a.score ? b : a)).action,
    analyze: (position) => scoreMoves(position, true),
  };
}
