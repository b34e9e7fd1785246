import table from "tictactable/3x3.json" with { type: "json" };

export const moveOn = (board: string, turn: string): number => table[`${board} ${turn}`].move;
// @ts-expect-error: an entry has no such key.
table["......... X"].winner;
