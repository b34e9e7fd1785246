// The choice of opponent: by name in a list, or by strength on a dial.

import { DATA } from "../engine/data.js";
import { PEOPLE } from "./address.js";
import { $, write } from "./panels.js";

const NAMES_ON_THE_DIAL = new Map(DATA.dial); // from a number to the level that it plays as
const NUMBERS = new Map(DATA.dial.map(([number, name]) => [name, number]));
const NEAREST_NUMBERS = { danbot: 50, ruthless: 100 }; // where the dial rests for the levels not on it
const TWO_PEOPLE = { both: "for two at this screen", link: "for two by link" };

const capitalised = (name) => name[0].toUpperCase() + name.slice(1);
const isNumber = (level) => /^\d+$/.test(level);

export function connectOpponent(session) {
  $("opponent").addEventListener("change", ({ target: { value } }) => {
    session.set(PEOPLE.includes(value) ? { human: value } : { level: value, human: $("human").value });
  });
  $("dial").addEventListener("input", () => writeStrength($("dial").value));
  $("dial").addEventListener("change", () => session.set({ level: $("dial").value }));
}

export function showOpponent(session) {
  const { settings, game, level, hasComputer } = session;
  const numbered = isNumber(level) ? { value: level, text: `Level ${level} of 100` } : { value: "", text: "" };
  Object.assign($("numbered"), numbered, { hidden: !isNumber(level), disabled: !isNumber(level) });
  $("opponent").value = hasComputer ? level : settings.human;
  $("opponent").querySelector("[value=danbot]").disabled = game.game !== "3x3";
  $("strength").hidden = !hasComputer;
  const number = isNumber(level) ? level : NUMBERS.get(level);
  $("dial").value = number ?? NEAREST_NUMBERS[level];
  writeStrength(number);
  write("title-opponent", opponentText(session));
}

/** Says whom the game is against. For a game that has ended, that is who played, whatever is chosen now. */
function opponentText({ settings, level, hasComputer, ending, movers }) {
  const against = (each) => `against ${isNumber(each) ? `level ${each}` : capitalised(each)}`;
  if (!ending) return hasComputer ? against(level) : TWO_PEOPLE[settings.human];
  const levels = [...new Set(movers.filter(({ by }) => by === "computer").map((mover) => mover.level))];
  if (levels.length > 0) return levels.length === 1 ? against(levels[0]) : "against several levels";
  return TWO_PEOPLE[settings.human] ?? "";
}

function writeStrength(number) {
  const name = NAMES_ON_THE_DIAL.get(Number(number));
  const text = number === undefined ? "not on the dial" : `${number}${name ? `, ${capitalised(name)}` : ""}`;
  write("dial-text", text);
  $("dial").setAttribute("aria-valuetext", text);
}
