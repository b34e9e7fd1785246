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

let shownChoice = ""; // the settings that the list and the dial were last set to

export function connectOpponent(session) {
  $("opponent").addEventListener("change", ({ target: { value } }) => {
    session.set(PEOPLE.includes(value) ? { human: value } : { level: value, human: $("human").value });
  });
  $("dial").addEventListener("input", () => writeStrength($("dial").value));
  $("dial").addEventListener("change", () => session.set({ level: $("dial").value }));
}

export function showOpponent(session) {
  write("title-opponent", opponentText(session));
  // The person may be holding the dial, or have the list open, while the game goes on.
  const choice = [session.level, session.settings.human, session.game.game].join();
  if (choice !== shownChoice) showChoice(session);
  shownChoice = choice;
}

function showChoice({ settings, game, level, hasComputer }) {
  const numbered = isNumber(level) ? { value: level, text: `Level ${level} of 100` } : { value: "", text: "" };
  Object.assign($("numbered"), numbered, { hidden: !isNumber(level), disabled: !isNumber(level) });
  $("opponent").value = hasComputer ? level : settings.human;
  $("opponent").querySelector("[value=danbot]").disabled = game.game !== "3x3";
  $("strength").hidden = !hasComputer;
  const number = isNumber(level) ? level : NUMBERS.get(level);
  $("dial").value = number ?? NEAREST_NUMBERS[level];
  writeStrength(number);
}

/** Says whom the game is against. For a game that has ended, that is who played, whatever is chosen now. */
function opponentText({ settings, level, hasComputer, ending, movers, game }) {
  const against = (each) => `against ${isNumber(each) ? `level ${each}` : capitalised(each)}`;
  if (!ending) return hasComputer ? against(level) : TWO_PEOPLE[settings.human];
  const levels = [...new Set(movers.filter(({ by }) => by === "computer").map((mover) => mover.level))];
  if (levels.length > 0) return levels.length === 1 ? against(levels[0]) : "against several levels";
  if (game.match) return TWO_PEOPLE.link;
  return movers.some(({ by }) => by === "screen") ? TWO_PEOPLE.both : "";
}

function writeStrength(number) {
  const name = NAMES_ON_THE_DIAL.get(Number(number));
  const text = number === undefined ? "not on the dial" : `${number}${name ? `, ${capitalised(name)}` : ""}`;
  write("dial-text", text);
  $("dial").setAttribute("aria-valuetext", text);
}
