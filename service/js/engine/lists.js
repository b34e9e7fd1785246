// Rewrites the text of a list of moves, so that it holds only moves and their separators.
// The rules are those of _notation/move_lists.py. Every function takes text from `tidy`.

const LARGEST_DIGIT = 9;
const FEWEST_TO_REPEAT = 6; // in no game can a cell be played twice within this many moves

const MOVE_LABEL =
  /^(?:game|match|episode) ?#?\d{1,9} ?:|\b(?:move|turn|ply|step) ?#?\d{1,4} ?[:.)]|\bplayer (?=[xo]\b)/g;
const MOVE_VERB =
  /\b([xo]) +(?:plays|played|moves|moved|takes|took|marks|places)(?: (?:at|to|on|in))?\b/g;
const MOVE_NUMBER = /(?<![\w.])(\d{1,4})\.(?!\d)/;
const BARE_PAIR = /(?<![\d.,([-])(\d), ?(\d)(?![\d.)\]-]|,\d)/g;

/** Returns a list without words or move numbers, and with its digits or pairs set apart. */
export function plainList(given, { grid: { rows, cols }, hasSlides }) {
  const text = withoutMoveNumbers(withoutWords(given));
  const allowsDigits = rows * cols <= LARGEST_DIGIT && !hasSlides;
  if (allowsDigits && /^0*[1-9]\d+$/.test(text)) return [...text].join(" ");
  return holdsBarePairs(text, Math.max(rows, cols)) ? text.replace(BARE_PAIR, "($1,$2)") : text;
}

/** Returns one move without its words or its number. */
export function plainMove(given) {
  return withoutWords(given).replace(/^\d{1,4}\.\s+/, "");
}

/** Removes the words around moves, so that `move 3: x plays 5` gives `x 5`. */
function withoutWords(text) {
  return text.replace(MOVE_LABEL, "").replace(MOVE_VERB, "$1").trim();
}

/** Removes move numbers. They must count up from 1, and a move must follow each. */
function withoutMoveNumbers(text) {
  const [before, ...parts] = text.split(MOVE_NUMBER);
  const numbers = parts.filter((_, nth) => nth % 2 === 0);
  const moves = parts.filter((_, nth) => nth % 2 === 1).map(withoutOuterSeparators);
  const countsUp = numbers.every((number, nth) => Number(number) === nth + 1);
  return numbers.length > 0 && countsUp && moves.every(Boolean) && !before ? moves.join(" ") : text;
}

/** Removes the spaces, commas and semicolons at both ends of a text. */
function withoutOuterSeparators(text) {
  return /[^ \t\n,;](?:.*[^ \t\n,;])?/s.exec(text)?.[0] ?? "";
}

/** Returns whether the text has the form `1,1 0,1`, and cannot be legal as cells. */
function holdsBarePairs(text, largest) {
  const numbers = [...text.matchAll(BARE_PAIR)].flatMap(([, row, col]) => [row, col]);
  const first = numbers.slice(0, FEWEST_TO_REPEAT);
  const repeats = numbers.length > 2 && new Set(first).size < first.length;
  return repeats && Math.max(...first) <= largest && !/\d/.test(text.replace(BARE_PAIR, ""));
}
