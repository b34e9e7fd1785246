// Python and JavaScript disagree on whether a few characters are white space. Both read them as a
// plain space, as `with_plain_spaces` does in _notation/symbols.py. In boards and moves, `tidy` has
// first made U+0085 a line end and removed U+FEFF.

// eslint-disable-next-line no-control-regex
const DISPUTED_SPACE = /[\x1c-\x1f\x85\ufeff]/g;

export const withPlainSpaces = (text) => text.replace(DISPUTED_SPACE, " ");
export const trimmed = (text) => withPlainSpaces(text).trim();
