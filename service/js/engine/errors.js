/** An error of the service. `code` is stable; `message` may be reworded. */
export class TictactableError extends Error {
  static name = "TictactableError"; // which the build would shorten

  constructor(code, message) {
    super(message);
    this.name = "TictactableError";
    this.code = code;
  }
}

export function fail(code, message) {
  throw new TictactableError(code, message);
}
