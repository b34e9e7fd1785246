// What all the games share: the board's lines and symmetries, and the symbols that the parser knows.
// write_data.py takes them from the Python package, so that the two cannot disagree.

export { default as DATA } from "../generated/shared.json" with { type: "json" };
