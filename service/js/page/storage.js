// What the page keeps in the browser. The game itself is kept in the address.

const PREFIX = "tictactable."; // other pages on a static host share this storage

/** Returns `recall` and `keep` for one of the browser's stores, which throws if it is blocked. */
function storeIn(storageName) {
  const unsaved = new Map(); // what the browser would not take
  return {
    /** Returns what was last kept under a name, or else `initial`. */
    recall(name, initial) {
      try {
        return unsaved.get(name) ?? JSON.parse(window[storageName].getItem(PREFIX + name)) ?? initial;
      } catch {
        return initial;
      }
    },

    /** Keeps a value under a name. Where storage is blocked or full, it lasts until the page closes. */
    keep(name, value) {
      try {
        window[storageName].setItem(PREFIX + name, JSON.stringify(value));
        unsaved.delete(name);
      } catch {
        unsaved.set(name, value);
      }
    },
  };
}

/** These last between visits. */
export const { recall, keep } = storeIn("localStorage");

/** These last as long as the tab. */
export const { recall: recallInTab, keep: keepInTab } = storeIn("sessionStorage");
