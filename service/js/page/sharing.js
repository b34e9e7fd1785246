// All that is there to copy: the link, the curl line and the embed snippet.

import { $, routeUrl, write } from "./panels.js";
import { addressOf, queryOf } from "./address.js";

export function showSharing(session) {
  const { settings, game, board, isLoading } = session;
  const isByLink = settings.human === "link";
  write("address", addressOf(settings, game));
  write("link", addressOf({ ...settings, analysis: false }, { ...game, step: null }));
  $("share").hidden = !isByLink;
  $("send").hidden = !session.isWaiting;
  if (isLoading) return;
  if (isByLink) write("share-text", instructionsFor(session));
  showSnippets(board.answer, session);
}

function instructionsFor({ board, game, isWaiting }) {
  const { turn } = board.answer;
  if (game.step !== null) return "This is an earlier move. Step forward to the last one to go on.";
  if (!isWaiting) return turn ? `You are ${turn}. Make your move, then send the link.` : "The game is over.";
  return `Send this link to the other player${turn ? `, who is ${turn}, and open the one they send back` : ""}.`;
}

/** Every value here has been checked against a list, or comes from the answer. */
function showSnippets({ board, turn, order, game }, session) {
  const other = game === "3x3" ? null : game;
  const first = session.game.first === "O" ? "O" : null;
  // A finished board has no turn, and any `turn` says that either side may have started.
  const whose = turn ? { turn } : session.game.turn ? { turn: session.game.turn } : { first };
  const query = queryOf(Object.entries({ board, ...whose, order, game: other }));
  write("curl", `curl '${routeUrl(`move?${query}`).href.replaceAll("'", "%27")}'`);

  const opponent = session.hasComputer ? { level: session.level, human: session.settings.human } : { human: "both" };
  const attributes = Object.entries({ game: other, ...opponent, first }).filter(([, value]) => value);
  const tag = `<tic-tac-toe ${attributes.map(([name, value]) => `${name}="${value}"`).join(" ")}></tic-tac-toe>`;
  write("embed", `<script type="module" src="${routeUrl("embed.js")}"></script>\n${tag}`);
}
