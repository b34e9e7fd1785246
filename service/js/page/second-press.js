// Keeps a double tap, or a key that is held down, from pressing something that was not aimed at.

import { guardDoubleTaps } from "../element/double-tap.js";
import { $ } from "./panels.js";

export function guardSecondPresses() {
  guardDoubleTaps(document);
  guardHeldEnter();
  // Practice and Play are links in the same place, so a double click on one would follow the other too.
  $("mode").addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
}

/** Lets Enter, while it is held down, press only what it pressed first, and not whatever gets the focus next. */
function guardHeldEnter() {
  let pressed = null;
  addEventListener("keydown", (event) => {
    const [focused] = event.composedPath();
    if (!event.repeat) pressed = focused;
    else if (event.key === "Enter" && focused !== pressed) event.preventDefault();
  });
}
