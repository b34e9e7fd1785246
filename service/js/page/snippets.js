// The section for developers: the embed snippet, and where a service answers, the curl line.

import { queryOf } from "./address.js";
import { $, routeUrl, write } from "./panels.js";
import { HAS_SERVICE, builtGames } from "./routes.js";

/** Every value here has been checked against a list, or comes from the answer. */
export async function showSnippets(session) {
  if (session.isLoading) return;
  const { board, turn, order, game } = session.board.answer;
  const other = game === "3x3" ? null : game;
  const first = session.game.first === "O" ? "O" : null;
  // A finished board has no turn, and any `turn` says that either side may have started.
  const whose = turn ? { turn } : session.game.turn ? { turn: session.game.turn } : { first };
  const query = queryOf(Object.entries({ board, ...whose, order, game: other }));
  write("curl", `curl '${routeUrl(`move?${query}`).href.replaceAll("'", "%27")}'`);

  const opponent = session.hasComputer ? { level: session.level, human: session.settings.human } : { human: "both" };
  const attributes = Object.entries({ game: other, ...opponent, first }).filter(([, value]) => value);
  const tag = `<tic-tac-toe ${attributes.map(([name, value]) => `${name}="${value}"`).join(" ")}></tic-tac-toe>`;
  // Another site can load a module only from a host that allows it, as the service does.
  const script = HAS_SERVICE ? `type="module" src="${routeUrl("embed.js")}"` : `src="${routeUrl("standalone.js")}"`;
  write("embed", `<script ${script}></script>\n${tag}`);
  $("embed-note").hidden = HAS_SERVICE || !other;
  $("api").hidden = (await builtGames()).length === 0;
}
