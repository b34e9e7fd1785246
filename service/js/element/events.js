// Sends the element's events, at a time when every listener can hear them and they are still true.

export class Events {
  #element;
  #heldChange = null; // the cause of a `change` that waits for the page's scripts
  #queued = null; // what listeners have asked for during a `move` or `gameover`, or else null

  constructor(element) {
    this.#element = element;
  }

  /** Sends `move` or `gameover`, and then does what its listeners passed to `afterListeners`. */
  announce(name, detail) {
    const queued = (this.#queued = []);
    this.#send(name, detail);
    this.#queued = null;
    for (const action of queued) action();
  }

  /** Runs an action now, or once every listener has heard of the move that is being announced. */
  afterListeners(action) {
    if (this.#queued) this.#queued.push(action);
    else action();
  }

  /** Sends `change`. A game that is ready before the page's scripts have run waits for them. */
  change(cause) {
    const page = this.#element.ownerDocument;
    const mustWait = ["set", "error"].includes(cause) && hasScriptsToRun(page);
    this.#heldChange = mustWait ? cause : null;
    if (!mustWait) return this.#send("change", { cause });
    // The window hears this after the document, whose own listeners may add one for `change`.
    const release = () => this.#heldChange && this.change(this.#heldChange);
    page.defaultView.addEventListener("DOMContentLoaded", release, { once: true });
  }

  /** Forgets a `change` that waits, since another game is being loaded. */
  dropHeldChange() {
    this.#heldChange = null;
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
