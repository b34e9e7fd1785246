// Clicks, taps and keys, turned into calls: pick(index, isByKey), cancel(), and one for each button.

import { guardDoubleTaps } from "./double-tap.js";

export function listenTo(view, actions) {
  const cells = view.board.children;
  const indexOf = (event) => [...cells].indexOf(event.target.closest("button"));
  let isByKey = false;

  guardDoubleTaps(view.frame);
  view.board.addEventListener("pointerdown", () => (isByKey = false));
  view.board.addEventListener("click", (event) => {
    const index = indexOf(event);
    if (index < 0) return; // between the cells
    // Safari does not focus a button that is clicked, and Escape would not reach the board.
    if (event.isTrusted) cells[index].focus({ preventScroll: true });
    actions.pick(index, isByKey);
  });
  view.board.addEventListener("focusin", (event) => {
    for (const cell of cells) cell.tabIndex = cell === event.target ? 0 : -1;
  });
  view.board.addEventListener("keydown", (event) => {
    isByKey = true;
    const index = indexOf(event);
    const step = stepFor(event.key, index % view.cols, view.cols);
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    cells[index + step]?.focus();
  });
  view.frame.addEventListener("keydown", (event) => {
    // With nothing to cancel, Escape is the host's: it may close a dialog.
    if (event.key !== "Escape" || !actions.cancel()) return;
    event.preventDefault();
    event.stopPropagation();
  });
  for (const [name, button] of Object.entries(view.buttons)) {
    button.addEventListener("click", () => button.getAttribute("aria-disabled") === "false" && actions[name]());
  }
}

/** How many cells on a key moves the focus. */
function stepFor(key, col, cols) {
  return {
    ArrowLeft: col > 0 ? -1 : 0,
    ArrowRight: col < cols - 1 ? 1 : 0,
    ArrowUp: -cols,
    ArrowDown: cols,
    Home: -col,
    End: cols - 1 - col,
  }[key];
}
