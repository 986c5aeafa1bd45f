// Passes the arcade's words on to screen readers, which can see nothing on a canvas.

/** Older lines are removed, but not so soon that a reader could miss them. */
const LINES_KEPT = 8;

/**
 * @param {string} words
 * @returns {void}
 */
export function say(words) {
  const region = /** @type {HTMLElement} */ (document.getElementById("speech"));
  region.append(Object.assign(document.createElement("p"), { textContent: words }));
  if (region.childElementCount > LINES_KEPT) region.firstElementChild?.remove();
}
