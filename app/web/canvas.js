// Keeps the arcade on a canvas that works, and keeps the page from reacting to what is meant for the game.

/** @import { Running } from "./pelihalli.js" */

const RETRY_MS = 500;
/** They would scroll a page that frames this one. eframe holds back the arrows and the space bar itself. */
const SCROLLING_KEYS = ["PageUp", "PageDown", "Home", "End"];

/** @returns {HTMLCanvasElement} */
export function currentCanvas() {
  return /** @type {HTMLCanvasElement} */ (document.getElementById("arcade"));
}

/**
 * A browser need never restore a context that it has taken away, so a new canvas takes the place of the old.
 *
 * @param {Running} arcade
 * @param {() => void} suspend
 * @returns {Promise<void>}
 */
export async function attach(arcade, suspend) {
  const recover = () => {
    currentCanvas().replaceWith(currentCanvas().cloneNode());
    attach(arcade, suspend).catch(() => setTimeout(recover, RETRY_MS));
  };
  await arcade.attach(currentCanvas());
  currentCanvas().addEventListener("webglcontextlost", () => {
    suspend();
    arcade.detach();
    setTimeout(recover, RETRY_MS);
  });
  currentCanvas().focus();
}

/** @returns {void} */
export function guardThePage() {
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (event.target !== currentCanvas()) return;
    const isModifier = ["Control", "Meta", "Alt"].includes(event.key);
    // eframe would keep the browser from several of its shortcuts.
    if ((event.ctrlKey || event.metaKey || event.altKey) && !isModifier) event.stopPropagation();
    else if (SCROLLING_KEYS.includes(event.key)) event.preventDefault();
  };
  addEventListener("keydown", onKey, { capture: true });
  // The second is Safari's pinch.
  for (const type of ["contextmenu", "gesturestart"]) addEventListener(type, (event) => event.preventDefault());
}
