// What the page keeps in the browser between visits. The game itself is kept in the address.

const PREFIX = "tictactable."; // other pages on a static host share this storage
const unsaved = new Map(); // what a browser that blocks storage would not take

/** Returns what was last kept under a name, or else `initial`. */
export function recall(name, initial) {
  try {
    return unsaved.get(name) ?? JSON.parse(localStorage.getItem(PREFIX + name)) ?? initial;
  } catch {
    return initial;
  }
}

/** Keeps a value under a name. Where storage is blocked or full, it lasts until the page closes. */
export function keep(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}
