/** An error of the service. `code` and any `problem` and `index` are stable; `message` may be reworded. */
export class TictactableError extends Error {
  static name = "TictactableError"; // which the build would shorten

  constructor(code, message, details) {
    super(message);
    this.name = "TictactableError";
    this.code = code;
    Object.assign(this, details);
  }
}

export function fail(code, message, details) {
  throw new TictactableError(code, message, details);
}

/** The details of a `bad_move` that could not be read. */
export const NO_MOVE = { problem: "no_move", index: null };
