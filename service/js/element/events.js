// Sends the element's events, so that every listener hears them, and in the order that things happened.

export class Events {
  #element;
  #heldChange = null; // the cause of a `change` that waits for the page's scripts
  #isAnnouncing = false;
  #wasUndone = false; // by a listener of the event that is being announced

  constructor(element) {
    this.#element = element;
  }

  /** Sends `move` or `gameover`. If a listener takes the move back, the others hear of that afterwards. */
  announce(name, detail) {
    [this.#isAnnouncing, this.#wasUndone] = [true, false];
    this.#send(name, detail);
    this.#isAnnouncing = false;
    if (this.#wasUndone) this.change("undo");
  }

  /** Sends `change`. While the page has scripts to run, which may add listeners, one is held for them. */
  change(cause) {
    if (cause === "undo" && this.#isAnnouncing) {
      this.#wasUndone = true;
      return;
    }
    const page = this.#element.ownerDocument;
    if (hasScriptsToRun(page)) {
      this.#heldChange = cause === "error" ? "error" : "set";
      // The window hears this after the document, whose own listeners may add one for `change`.
      page.defaultView.addEventListener("DOMContentLoaded", () => this.#release(), { once: true });
      if (cause === this.#heldChange) return;
    }
    this.#send("change", { cause });
  }

  /** Forgets a `change` that is held, since another game is being loaded. */
  dropHeldChange() {
    this.#heldChange = null;
  }

  #release() {
    const cause = this.#heldChange;
    this.#heldChange = null;
    if (cause) this.#send("change", { cause });
  }

  #send(name, detail) {
    this.#element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }
}

/** Returns whether DOMContentLoaded is still to come. While modules run, only the timing tells. */
function hasScriptsToRun({ readyState, defaultView }) {
  if (!defaultView || readyState === "complete") return false;
  const [timing] = defaultView.performance.getEntriesByType?.("navigation") ?? [];
  return readyState === "loading" || timing?.domContentLoadedEventStart === 0;
}
