// Types for standalone.js, which exports nothing and sets `window.tictactable`.

import type * as element from "./element.js";
import type * as engine from "./engine.js";

declare global {
  var tictactable: typeof engine & typeof element;
}
