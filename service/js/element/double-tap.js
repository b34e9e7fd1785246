// Keeps the second tap of a double tap off anything that the first one has brought under the pointer.

export const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 16; // how far a finger strays between the two taps

const buttonOf = (event) => event.composedPath().find((node) => ["button", "summary"].includes(node.localName));

/** Within `root`, a quick second tap where a button was does nothing, unless it is on that button. */
export function guardDoubleTaps(root) {
  let first = null; // { event, button, box }, of the last tap if that was on a button

  function isMisplaced(event) {
    if (!first || event.detail === 0 || buttonOf(event) === first.button) return false; // a key's click has no detail
    const { clientX: x, clientY: y, timeStamp } = event;
    const { left, right, top, bottom } = first.box;
    return timeStamp - first.event.timeStamp < DOUBLE_TAP_MS
      && Math.hypot(x - first.event.clientX, y - first.event.clientY) < DOUBLE_TAP_PIXELS
      && x >= left && x <= right && y >= top && y <= bottom;
  }

  function guard(event) {
    if (isMisplaced(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      const button = event.detail > 0 && buttonOf(event);
      first = button ? { event, button, box: button.getBoundingClientRect() } : null;
    }
  }

  /** After a scroll that only moves the button away, the next tap is aimed anew. */
  function forgetIfStillShown() {
    if (first && first.button.getClientRects().length > 0) first = null;
  }

  // A list opens, and a dial moves, as soon as the mouse is pressed.
  for (const type of ["mousedown", "click"]) root.addEventListener(type, guard, { capture: true });
  root.addEventListener("scroll", forgetIfStillShown, { capture: true });
}
