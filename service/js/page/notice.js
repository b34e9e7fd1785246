// The notice, which floats over the page's heading so that it never moves the board. It speaks to
// the player, and keeps the error's own message behind "Details".

import { $, onPress, reveal, write } from "./panels.js";

onPress("dismiss", () => showNotice(null));

/** Shows { text, details, canRetry }, or with null nothing. */
export function showNotice(notice) {
  const { text = "", details = "", canRetry = false } = notice ?? {};
  reveal("notice", Boolean(notice));
  write("notice-text", text);
  write("notice-details", details);
  $("notice-details").parentElement.hidden = !details;
  reveal("retry", canRetry);
  $("dismiss").hidden = canRetry;
}
