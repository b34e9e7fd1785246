// standalone.js: the 3x3 engine and the element as one classic script, which a page opened from
// disk can load.

import { TicTacToe } from "../element/element.js";
import * as engine from "../games/3x3.js";

globalThis.tictactable = { ...engine, TicTacToe };
