// The buttons and the settings: what each does to the session, and how each shows its state.

import { $, enable, onPress, reveal, write } from "./panels.js";
import { PEOPLE } from "./address.js";
import { showReview } from "./review.js";
import { builtGames, ruleOf } from "./routes.js";
import { changeStarter } from "./setup.js";

const COMMON_NAMES = { "3x3-sliding": "three men's morris", "3x3-flying": "terni lapilli" };
const gameOption = (name) => new Option(Object.hasOwn(COMMON_NAMES, name) ? `${name} (${COMMON_NAMES[name]})` : name, name);

export function connectControls(session) {
  const onChoice = (id, action) => $(id).addEventListener("change", ({ target }) => action(target.value));
  onPress("new", () => session.begin());
  onPress("play-on", () => session.playOn());
  onPress("undo", () => session.undo());
  onPress("take-back", () => session.undo());
  onPress("retry", () => session.board.retry());
  onPress("step-back", () => session.stepTo(session.progress.shown - 1));
  onPress("step-on", () => session.stepTo(session.progress.shown + 1));
  onPress("step-last", () => session.stepTo(session.progress.total));
  onPress("step-first", () => session.stepTo(0));
  onPress("reveal", () => session.set({ analysis: true }));
  onPress("review-now", () => showReview(session, { isAsked: true }));
  session.board.addEventListener("gameover", () => session.board.scrollIntoView({ block: "nearest" }));
  onChoice("analysis", () => session.set({ analysis: $("analysis").checked }));
  onChoice("game", (game) => session.begin({ game }));
  onChoice("first", (first) => changeStarter(session, first));
  onChoice("human", (human) => session.set({ human }));
  onChoice("opponent", (value) => {
    session.set(PEOPLE.includes(value) ? { human: value } : { level: value, human: $("human").value });
    if (value === "link") $("share").scrollIntoView({ block: "nearest" });
  });
}

export function showControls(session) {
  const { settings, game, hasComputer } = session;
  const isNumber = !isNaN(session.level);
  $("dial").hidden = !isNumber;
  $("dial").value = isNumber ? session.level : "";
  $("dial").textContent = isNumber ? `Level ${session.level} of 100` : "";
  $("opponent").value = hasComputer ? session.level : settings.human;
  $("opponent").querySelector("[value=danbot]").disabled = game.game !== "3x3";
  if (hasComputer) $("human").value = settings.human;
  $("human").parentElement.hidden = !hasComputer;
  $("first").value = game.first;
  $("analysis").checked = settings.analysis;
  enable("undo", session.canUndo);
  enable("set-up", !session.isLoading);
  showSteps(session);
  showProblem(session);
  showGames(session);
  showRule(session);
}

function showSteps({ progress: { shown, total }, settings, isPaused }) {
  for (const id of ["step-first", "step-back"]) enable(id, shown > 0 && total > 0);
  for (const id of ["step-on", "step-last"]) enable(id, shown < total);
  const advice = settings.human === "link" ? "" : " Step on, or play from here.";
  const pause = isPaused ? "The computer waits. Play its move yourself, or let it move." : "";
  write("step", shown < total ? `Move ${shown} of ${total}.${advice}` : pause);
  reveal("play-on", isPaused, "play");
}

function showProblem({ board: { error }, notice }) {
  const cause = error?.code === "unreachable" ? "The service cannot be reached." : error?.message;
  write("notice-text", error ? `Your game is safe in this page's address. ${cause}` : notice);
  reveal("retry", Boolean(error), "play");
  $("notice").hidden = !error && !notice;
}

/** The game in hand is a choice at once, before the service has listed it or if it never does. */
async function showGames(session) {
  const offer = (names) => {
    const offered = [...$("game").options].map(({ value }) => value);
    const wanted = [...new Set([...(names.length ? names : offered), session.game.game])];
    if (wanted.join() !== offered.join()) $("game").replaceChildren(...wanted.map(gameOption));
    $("game").value = session.game.game;
  };
  offer([]);
  offer((await builtGames()).map(({ game }) => game));
}

async function showRule(session) {
  const { game } = session.game;
  const rule = await ruleOf(game);
  if (game === session.game.game) write("rule", rule);
}
