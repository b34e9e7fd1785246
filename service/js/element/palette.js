// Light or dark: the page's scheme, unless the colours that the page has set read badly on it.

export const PALETTES = {
  light: { background: "#fff", cell: "#f0eee9", text: "#1f2328", x: "#1d5fd0", o: "#c2410c",
    win: "#116b37", loss: "#b3202c", highlight: "#8a3ffc" },
  dark: { background: "#1b1e24", cell: "#2a2f38", text: "#eceef1", x: "#7db1ff", o: "#ffa36b",
    win: "#6fdb9b", loss: "#ff9097", highlight: "#c9a7ff" },
};
const LEAST_CONTRAST = 3;

/** The scheme of the frame, and that of the cells and buttons on it. */
export function schemesFor(host) {
  const style = host.ownerDocument.defaultView.getComputedStyle(host);
  const given = (name) => style.getPropertyValue(`--ttt-${name}`);
  const wanted = pageIsDark(host.ownerDocument, style) ? "dark" : "light";
  const frame = readable(wanted, given, ["text"], "background");
  // A page that never thought of dark mode chose its marks for light cells. A pale mark there is its own choice.
  const inks = frame === "dark" ? ["text", "x", "o", "win", "loss"] : ["text"];
  return { frame, cells: readable(frame, given, inks, "cell") };
}

/** The wanted scheme, unless these inks read badly on the surface there, and better in the other. */
function readable(wanted, given, inks, surface) {
  if (![surface, ...inks].some(given)) return wanted;
  const other = wanted === "dark" ? "light" : "dark";
  const [here, there] = [wanted, other].map((scheme) => {
    const shade = (name) => luminance(PALETTES[scheme][name], given(name));
    return Math.min(...inks.map((ink) => contrast(shade(ink), shade(surface))));
  });
  return here < LEAST_CONTRAST && there > here ? other : wanted;
}

/** Where the page allows both schemes or names none, the visitor's preference decides. */
function pageIsDark(page, { colorScheme }) {
  const named = colorScheme === "normal" ? page.querySelector("meta[name=color-scheme]")?.content ?? "" : colorScheme;
  const [allowsLight, allowsDark] = [named.includes("light"), named.includes("dark")];
  return allowsLight === allowsDark ? page.defaultView.matchMedia?.("(prefers-color-scheme: dark)").matches : allowsDark;
}

/** WCAG's ratio of two luminances. */
const contrast = (...shades) => (Math.max(...shades) + 0.05) / (Math.min(...shades) + 0.05);

let pixel; // a canvas, since that reads every spelling of a colour

/** Of colours painted over each other. One that is missing, or is no plain colour, changes nothing. */
function luminance(...colours) {
  pixel ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  for (const colour of colours) {
    pixel.fillStyle = colour;
    pixel.fillRect(0, 0, 1, 1);
  }
  const [red, green, blue] = Array.from(pixel.getImageData(0, 0, 1, 1).data, (byte) => (byte / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
