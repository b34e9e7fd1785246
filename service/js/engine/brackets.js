// Brackets and quotes, whose insides must stay whole while the text around them is cut.
// As in _notation/splitting.py.

/** Of brackets and quotes around a whole board or a row. */
export const MAX_DEPTH = 4;

const BRACKET_OR_QUOTED = /([([{])|([)\]}])|"[^"]*"|'[^']*'|`[^`]*`/g;
// The second halves of characters, which `tidy` never leaves alone in a text.
const FIRST_STAND_IN = 0xdc00;
const STAND_IN = /\p{Cs}/gu;

/**
 * { text, restore, inBrackets }. `text` lies inside any brackets or quotes around the whole, and
 * one character stands in for each group. `restore` puts the groups back in a part of it.
 */
export function opened(given) {
  let whole = given;
  let inBrackets = false;
  let text, groups;
  for (let depth = 0; depth <= MAX_DEPTH; depth++) {
    [text, groups] = hideGroups(whole);
    if (text.trim() !== String.fromCharCode(FIRST_STAND_IN)) break;
    inBrackets = "([{".includes(groups[0][0]);
    whole = groups[0].slice(1, -1);
  }
  const groupOf = (standIn) => groups[standIn.charCodeAt(0) - FIRST_STAND_IN];
  return { text, restore: (part) => part.replace(STAND_IN, groupOf), inBrackets };
}

/** Whether opened text is groups with nothing between them, as in [X..][.O.][..X]. */
export const isOnlyGroups = (text) => /^\p{Cs}+$/u.test(text);

/** What is left unbalanced stays in the text, where it is an unknown symbol. */
function hideGroups(text) {
  const groups = [];
  let hidden = "";
  let depth = 0;
  let start = 0;
  let copiedTo = 0;
  for (const match of text.matchAll(BRACKET_OR_QUOTED)) {
    const [found, opening, closing] = match;
    if (depth === 0) start = match.index;
    if (opening) depth++;
    if (closing) depth--;
    if (depth < 0) break;
    if (depth === 0) {
      hidden += text.slice(copiedTo, start) + String.fromCharCode(FIRST_STAND_IN + groups.length);
      copiedTo = match.index + found.length;
      groups.push(text.slice(start, copiedTo));
    }
  }
  return [hidden + text.slice(copiedTo), groups];
}
