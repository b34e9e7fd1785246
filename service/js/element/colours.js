// The element's colours, as CSS variables. Each is the site's, or else the palette's.
//
// Where a site sets the colour of a surface, what is drawn on it turns light or dark to suit. The
// variables for that are invalid while the surface is unset, so that the usual colour holds.

import { PALETTES } from "./palette.js";

const SURFACES = ["background", "cell"];
const DRAWN_ON_CELLS = ["x", "o", "win", "loss", "highlight"];

const forEach = (names, declare) => names.map(declare).join(" ");
const forScheme = (name) => `light-dark(${PALETTES.light[name]}, ${PALETTES.dark[name]})`;

/** Returns black or white, whichever can be read on the surface that a site has set. */
function readableOn(surface) {
  const opaqueOrClear = `rgb(from var(--ttt-${surface}) r g b / round(alpha, 1))`;
  // A clear colour adds nothing to a mix, which leaves the scheme's own.
  const behind = `color-mix(in srgb, ${opaqueOrClear} 99%, light-dark(white, black))`;
  return `lch(from ${behind} clamp(0, (50 - l) * 1000, 100) 0 0 / 1)`;
}

/**
 * Returns the light scheme's colour where black can be read on a site's cells, and else the dark
 * scheme's. CSS cannot choose by a colour, so each channel is worked out from that black or white.
 */
function forCell(name) {
  const channel = (start) => {
    const [light, dark] = [PALETTES.light, PALETTES.dark].map((palette) => parseInt(palette[name].slice(start, start + 2), 16));
    return `calc(${light} + ${dark - light} * r / 255)`; // r is 0 in black, and 255 in white
  };
  return `rgb(from var(--_readable-on-cell) ${[1, 3, 5].map(channel).join(" ")})`;
}

export const COLOURS = `
[part] {
  ${forEach([...SURFACES, "text"], (name) => `--_${name}: var(--ttt-${name}, ${forScheme(name)});`)}
  ${forEach(DRAWN_ON_CELLS, (name) => `--_${name}: var(--ttt-${name}, var(--_${name}-for-cell, ${forScheme(name)}));`)}
  --_on-background: var(--ttt-text, var(--_readable-on-background));
  --_on-cell: var(--ttt-text, var(--_text-for-cell));
}
@supports (color: lch(from light-dark(white, black) l 0 0 / round(alpha, 1))) {
  [part] {
    ${forEach(SURFACES, (name) => `--_readable-on-${name}: ${readableOn(name)};`)}
    ${forEach([...DRAWN_ON_CELLS, "text"], (name) => `--_${name}-for-cell: ${forCell(name)};`)}
  }
}`;
