// What all the games share: the dial, and the parser's symbols.
// write_data.py takes them from the Python package, so that the two cannot disagree.

export { default as DATA } from "../generated/shared.json" with { type: "json" };
