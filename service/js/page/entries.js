// The page's entries in the browser's history. The tab remembers the latest entry of each of the two
// modes, "play" and "practice", so that leaving one and coming back loses nothing.

import { keepInTab, recallInTab } from "./storage.js";

export const MODE = new URLSearchParams(location.search).has("practice") ? "practice" : "play";

const RETRY_MS = 500;

const latestEntry = (mode) => recallInTab(`latest-${mode}`, null);

// A browser refuses changes of address that come too fast, as from a key that is held down. Safari
// takes 100 in 10 seconds. The changes that it has not taken yet wait here, in order.
let waiting = []; // each is { method, url, state }
let retry = null;

addEventListener("popstate", () => (waiting = [])); // they were for the entry that was left

export function addEntry(address, state) {
  write("pushState", address, state);
}

export function replaceEntry(address, state = null) {
  if (waiting.at(-1)?.method === "replaceState") waiting.pop();
  write("replaceState", address, state);
}

function write(method, address, state) {
  const url = new URL(address);
  keepInTab(`latest-${MODE}`, { search: url.search, state });
  waiting.push({ method, url, state });
  writeWaiting();
}

function writeWaiting() {
  clearTimeout(retry);
  while (waiting.length > 0 && tryToWrite(waiting[0])) waiting.shift();
  if (waiting.length > 0) retry = setTimeout(writeWaiting, RETRY_MS);
}

/** Returns whether the browser took a change. Safari refuses with an error, and Chrome without one. */
function tryToWrite({ method, url, state }) {
  try {
    history[method](state, "", url);
    return location.href === url.href;
  } catch (error) {
    if (error.name === "SecurityError") return false;
    throw error;
  }
}

/** Returns the entry's state. The history has none after a link or a failed reload, so the tab's may stand in. */
export function entryState() {
  const latest = latestEntry(MODE);
  return history.state ?? (latest?.search === location.search ? latest.state : null);
}

/** Returns the address at which the other mode was left, or else its first. */
export function addressOfOtherMode() {
  if (MODE === "practice") return latestEntry("play")?.search || "./";
  return latestEntry("practice")?.search ?? "?practice=mixed";
}
