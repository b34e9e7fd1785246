// Light or dark: the element's own colours in each scheme.

export const PALETTES = {
  light: { background: "#fff", cell: "#f0eee9", text: "#1f2328", x: "#1d5fd0", o: "#c2410c",
    win: "#116b37", loss: "#b3202c", highlight: "#8a3ffc" },
  dark: { background: "#1b1e24", cell: "#2a2f38", text: "#eceef1", x: "#7db1ff", o: "#ffa36b",
    win: "#6fdb9b", loss: "#ff9097", highlight: "#c9a7ff" },
};
