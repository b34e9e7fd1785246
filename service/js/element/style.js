// How the element looks. Rules select by part, so that a host page can restyle whatever they style.

import { COLOURS } from "./colours.js";

/** Says whether a board has so many cells that it is drawn more compactly than 3x3. */
export const isDense = (cellCount) => cellCount > 9;

// On a dense board, text stops shrinking at a size that can be read, and a narrow cell shortens its
// hint instead. A board of many rows is at most half as high again as the frame is wide.
const DENSE = `
.board.dense { container-type: inline-size; max-width: calc(150% * var(--_cols) / var(--_rows)); margin-inline: auto;
  gap: var(--ttt-gap, min(.5rem, 7cqw / var(--_cols))); }
.board.dense button { width: 100%; min-height: min(2.75rem, 140cqw / var(--_cols)); line-height: 1.1;
  border-radius: var(--ttt-radius, min(.75rem, 16cqw / var(--_cols)));
  font-size: max(15cqw / var(--_cols), min(.8125rem, 38cqw / var(--_cols))); }
.dense b { --_size: 1em; margin-top: .6em; }
.dense .number { top: 3%; }
@container (width < 5.25em) { .dense small .rest { display: none; } }
@container (width < 3.4em) { .dense b .rest { display: none; } }`;

// Forced colours remove shadows and backgrounds, which draw the highlight, the lines of morris and the dots.
const FORCED_COLOURS = `
@media (forced-colors: active) {
  .board.lined::before, .dot { forced-color-adjust: none; color: CanvasText; opacity: 1; }
  [part~=highlight] > span { outline: 4px solid Highlight; outline-offset: -4px; border-radius: inherit; }
}`;

// A container has no natural width, so .room gives the frame one, which `width: auto` needs. It also stops
// the host's text styles that would break the layout. A hint with a long word shrinks, and then wraps.
export const STYLE = `
:host { display: inline-block; width: 20rem; max-width: 100%; vertical-align: top; }
.room { display: grid; grid-template-columns: minmax(0, 100vw); height: 100%;
  font-size: max(1em, 13px); line-height: 1.4; white-space: normal; word-break: normal; text-indent: 0;
  letter-spacing: normal; word-spacing: normal; writing-mode: horizontal-tb; }
${COLOURS}
:host([hidden]), [hidden] { display: none !important; }
* { box-sizing: border-box; }
.frame { container-type: inline-size; padding: .75rem; font-family: var(--ttt-font, system-ui, sans-serif);
  color: var(--_text); background: var(--_background); border-radius: calc(var(--ttt-radius, .75rem) * 1.6); }
.frame[lang=en], .board { direction: ltr; }
.board { display: grid; grid-template-columns: repeat(var(--_cols), minmax(0, 1fr)); gap: var(--ttt-gap, .5rem); }
.board.lined { --_gap: var(--ttt-gap, 8cqw); position: relative; gap: var(--_gap); }
.board.lined::before { content: ""; position: absolute; inset: calc((100% - 2 * var(--_gap)) / 6 - 1.5px);
  --_stripe: transparent calc(50% - 1.5px), currentColor 0 calc(50% + 1.5px), transparent 0;
  color: var(--_on-background); border: 3px solid; opacity: .55;
  background: linear-gradient(var(--_stripe)), linear-gradient(90deg, var(--_stripe)),
    linear-gradient(45deg, var(--_stripe)), linear-gradient(135deg, var(--_stripe)); }
button { font: inherit; color: var(--_on-cell); cursor: pointer; touch-action: manipulation; border: 1px solid transparent;
  background: var(--_cell); border-radius: var(--ttt-radius, .75rem); }
button[aria-disabled=true] { cursor: default; }
button:focus-visible { outline: 3px solid; outline-color: var(--_on-background, var(--_text)); outline-offset: 1px; }
@media (hover: hover) { button[aria-disabled=false]:hover { border-color: var(--_on-cell, var(--_text)); } }
.board button { position: relative; aspect-ratio: 1; padding: 0; min-width: 0; overflow: hidden; line-height: 1.25;
  font-size: calc(15cqw / var(--_cols)); }
svg { position: absolute; inset: 20%; width: 60%; height: 60%; fill: none; stroke: currentColor;
  stroke-width: 1.5; stroke-linecap: round; animation: land .18s ease-out; }
.board button > span { container-type: inline-size; position: absolute; inset: 0; display: grid; align-content: center; }
b { --_size: 1.15em; letter-spacing: -.03em; }
small { --_size: .85em; }
b, small, .badge { font-size: min(var(--_size), max(10.5px, 140cqw / var(--_letters))); overflow-wrap: anywhere; hyphens: auto; }
.number::before { content: attr(data-number); }
.number { position: absolute; top: 6%; left: 9%; font-size: .8em; opacity: .7; color: var(--_on-cell, var(--_text)); }
[part~=x] { color: var(--_x); }
[part~=o] { color: var(--_o); }
[part~=win] { color: var(--_win); }
[part~=loss] { color: var(--_loss); }
.board [part~=best] { border: 2px dashed currentColor; }
[part~=last]::after { content: ""; position: absolute; inset: auto 35% 7%; border-top: 4px solid; border-radius: 2px; }
[part~=fading] svg { opacity: .35; }
.board [part~=chosen] { border: 3px solid currentColor;
  background: color-mix(in srgb, currentColor 16%, var(--_cell)); }
.board [part~=target]:not([part~=best]) { border: 2px dotted currentColor; }
.dot { position: absolute; inset: 42%; border-radius: 50%; background: currentColor; opacity: .55; }
.badge { position: absolute; inset: auto 0 3%; --_size: .8em; font-weight: 600; }
.badge[part~=draw] { color: var(--_on-cell, var(--_text)); }
.board [part~=line] { border: 4px solid currentColor;
  background: color-mix(in srgb, currentColor 16%, var(--_cell)); }
.board [part~=highlight] { box-shadow: inset 0 0 0 3px var(--_highlight);
  background: color-mix(in srgb, var(--_highlight) 12%, var(--_cell)); }
${DENSE}
${FORCED_COLOURS}
.board[aria-busy=true] { opacity: .6; }
.board[aria-busy=true] button { cursor: progress; }
p { color: var(--_on-background); display: grid; place-content: center; min-height: 3em; margin: .5rem 0 0; text-align: center; overflow-wrap: anywhere; }
.controls { display: flex; flex-wrap: wrap; gap: .5rem; justify-content: center; margin-top: .25rem; }
.controls button { min-height: 2.75rem; padding: 0 min(1rem, 5cqw); }
.controls [aria-disabled=true] { opacity: .5; }
@keyframes land { from { transform: scale(.6); opacity: 0; } }
@media (prefers-reduced-motion: reduce) { svg { animation: none; } }
`;
