// What every panel of the page uses. Everything is written as text, never as markup.

export const $ = (id) => document.getElementById(id);

/** A route's URL. This file stands beside the routes, under whatever prefix they have. */
export const routeUrl = (path) => new URL(path, import.meta.url);

export function node(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Leaves text that is the same alone, so that a screen reader does not repeat it. */
export function write(id, text) {
  if ($(id).textContent !== text) $(id).textContent = text;
}

/** Unlike `disabled`, this lets a button keep the focus. */
export const enable = (id, isEnabled) => $(id).setAttribute("aria-disabled", !isEnabled);

export function onPress(id, action) {
  $(id).addEventListener("click", () => $(id).getAttribute("aria-disabled") !== "true" && action());
}

/** Leaves a list alone that already shows the value, since the person may have it open. */
export function select(id, value) {
  if ($(id).value !== value) $(id).value = value;
}

/** Gives the focus to the square that last had it, so that the arrow keys work at once. */
export function focusBoard() {
  $("play").focus({ preventScroll: true }); // which keeps it, if the board is unavailable
  $("board").shadowRoot.querySelector("[part~=cell][tabindex='0']")?.focus({ preventScroll: true });
}

/** Shows or hides a node. If the focus would go with it, the node `heirId` gets it, or else the board. */
export function reveal(id, isShown, heirId = null) {
  if (!isShown && $(id).contains(document.activeElement)) {
    if (heirId) $(heirId).focus({ preventScroll: true });
    else focusBoard();
  }
  $(id).hidden = !isShown;
}

/** Makes each button that has `data-copy` copy the text of the node that it names. */
export function connectCopying() {
  for (const button of document.querySelectorAll("[data-copy]")) {
    const label = button.textContent;
    button.addEventListener("click", async () => {
      const source = $(button.dataset.copy);
      try {
        await navigator.clipboard.writeText(source.textContent);
        button.textContent = "Copied";
      } catch {
        // Over plain HTTP from another machine, browsers offer no clipboard.
        source.hidden = false;
        getSelection().selectAllChildren(source);
        button.textContent = "Selected";
      }
      setTimeout(() => (button.textContent = label), 1500);
    });
  }
}
