// The buttons and the settings: what each does to the session, and how each shows its state.

import { shapeOf } from "../engine/names.js";
import { ENGLISH, serviceFaultText } from "../element/messages.js";
import { isDense } from "../element/style.js";
import { $, enable, onPress, reveal, select, write } from "./panels.js";
import { OWN_GAMES, titleOf } from "./games.js";
import { changeStarter } from "./next-game.js";
import { showNotice } from "./notice.js";
import { showReview } from "./review.js";
import { builtGames, ruleOf } from "./routes.js";

// The banner says whether the winner is "you", and the notice says what went wrong.
const MESSAGES = { youWin: ENGLISH.won, waiting: "Still loading…", error: "The game cannot go on just now." };

let listedGames = []; // by the service

export function connectControls(session) {
  const onChoice = (id, action) => $(id).addEventListener("change", ({ target }) => action(target.value));
  session.board.messages = MESSAGES;
  // The board sends no event for a move that is still waiting for the service.
  session.board.addEventListener("click", () => enable("undo", session.canUndo));
  onPress("dismiss", () => (session.notice = null));
  onPress("play-on", () => session.playOn());
  onPress("undo", () => session.undo());
  onPress("take-back", () => session.takeBack());
  onPress("retry", () => session.board.retry());
  onPress("step-back", () => session.stepTo(session.progress.shown - 1));
  onPress("step-on", () => session.stepTo(session.progress.shown + 1));
  onPress("step-last", () => session.stepTo(session.progress.total));
  onPress("step-first", () => session.stepTo(0));
  onPress("reveal", () => session.set({ analysis: true }));
  onPress("review-now", () => showReview(session, { isAsked: true }));
  onChoice("analysis", () => session.set({ analysis: $("analysis").checked }));
  onChoice("game", (game) => session.begin({ game }));
  onChoice("first", (first) => changeStarter(session, first));
  onChoice("human", (human) => session.set({ human }));
}

export function showControls(session) {
  const { settings, game, hasComputer } = session;
  const { rows, cols } = shapeOf(game.game);
  $("play").style.setProperty("--shape", cols / rows);
  $("play").style.setProperty("--cols", cols);
  document.body.classList.toggle("dense", isDense(rows * cols));
  write("title-game", titleOf(game.game));
  if (hasComputer) select("human", settings.human);
  $("human").parentElement.hidden = !hasComputer;
  select("first", game.first);
  $("analysis").checked = settings.analysis;
  enable("undo", session.canUndo);
  enable("set-up", !session.isLoading);
  showSteps(session);
  showProblem(session);
  showGames(session);
  showRule(session);
}

function showSteps({ progress: { shown, total }, settings, board, isPaused, isWaiting, isLoading, ending }) {
  for (const id of ["step-first", "step-back"]) enable(id, shown > 0 && total > 0);
  for (const id of ["step-on", "step-last"]) enable(id, shown < total);
  const advice = settings.human === "link" || shown === total ? "" : " Step on, or play from here.";
  const pause = isPaused ? "The computer waits." : "";
  const isReviewed = settings.analysis && ending && total > 0;
  write("step", shown < total || isReviewed ? `Move ${shown} of ${total}.${advice}` : pause);
  const awaited = isWaiting && !isLoading && shown === total && board.answer.turn;
  write("play-on", awaited ? `Play ${awaited}'s move here` : "Let the computer move");
  reveal("play-on", isPaused || Boolean(awaited));
}

/** If a game did not load, the element still has the one before it, which must not be seen or played. */
function showProblem({ board: { error }, notice, isLoading }) {
  const cause = serviceFaultText(error?.code) ?? "The site cannot be reached.";
  const text = `${cause} ${error?.code === "no_table" ? "Choose another." : "Your game is safe in this page's address."}`;
  if (error || !isLoading) $("unavailable").hidden = !isLoading;
  showNotice(error ? { text, details: error.message, canRetry: true } : notice);
}

/** The game in hand is a choice at once, before the service has listed it or if it never does. */
async function showGames(session) {
  const offer = (names) => {
    const offered = [...$("game").options].map(({ value }) => value);
    const wanted = [...new Set([...Object.keys(OWN_GAMES), ...names, session.game.game])];
    if (wanted.join() !== offered.join()) $("game").replaceChildren(...wanted.map((name) => new Option(titleOf(name), name)));
    select("game", session.game.game);
  };
  offer(listedGames);
  listedGames = (await builtGames()).map(({ game }) => game);
  offer(listedGames);
}

async function showRule(session) {
  const { game } = session.game;
  const rule = await ruleOf(game);
  if (game === session.game.game) write("rule", rule);
}
