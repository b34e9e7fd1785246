// The links to copy, and the instructions of a game by link.

import { $, reveal, write } from "./panels.js";
import { addressOf } from "./address.js";

export function showSharing(session) {
  const { settings, game, isLoading } = session;
  const isByLink = settings.human === "link";
  write("address", addressOf(settings, game));
  write("link", addressOf({ ...settings, analysis: false }, { ...game, step: null }));
  $("share").hidden = !isByLink;
  reveal("send", session.isWaiting && game.step === null);
  if (isByLink && !isLoading) write("share-text", instructionsFor(session));
}

/** Anybody may open a link, its sender too, so these name the player to move and never the reader. */
function instructionsFor({ board, game, isWaiting }) {
  const { turn } = board.answer;
  if (game.step !== null) return "This is an earlier move. Step forward to the last one to go on.";
  if (!isWaiting) return turn ? `If you play ${turn}, make your move, then send the link.` : "For another game, press Rematch and move first.";
  return turn ? `Send this link to ${turn}, and open the one that comes back.` : "Send this link, so that they see the result.";
}
