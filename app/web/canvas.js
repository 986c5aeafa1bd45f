// Keeps the arcade on a canvas that works, and keeps the page from reacting to what is meant for the game.

import { screenFor } from "./graphics.js";

/** @import { Running } from "./pelihalli.js" */

const RETRY_MS = 500;
const RATIO_CHECK_MS = 250;
/** These keys would scroll a page that embeds this one. eframe itself blocks the arrows and the space bar. */
const SCROLLING_KEYS = ["PageUp", "PageDown", "Home", "End"];

/** @returns {HTMLCanvasElement} */
export function currentCanvas() {
  return /** @type {HTMLCanvasElement} */ (document.getElementById("arcade"));
}

/**
 * Draws the arcade on the canvas. A browser may never restore a lost WebGL context, so the canvas is then replaced.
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
  await arcade.attach(currentCanvas(), screenFor(currentCanvas()));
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
    // Key combinations are hidden from eframe, which would block several of the browser's shortcuts.
    if ((event.ctrlKey || event.metaKey || event.altKey) && !isModifier) event.stopPropagation();
    else if (SCROLLING_KEYS.includes(event.key)) event.preventDefault();
  };
  addEventListener("keydown", onKey, { capture: true });
  // `gesturestart` is Safari's pinch to zoom.
  for (const type of ["contextmenu", "gesturestart"]) addEventListener(type, (event) => event.preventDefault());
}

/**
 * A still screen draws no frames, and no event tells of an emulated pixel ratio that changes by itself.
 *
 * @param {() => void} onChange
 * @returns {void}
 */
export function watchPixelRatio(onChange) {
  let ratio = devicePixelRatio;
  setInterval(() => {
    if (ratio !== devicePixelRatio) onChange();
    ratio = devicePixelRatio;
  }, RATIO_CHECK_MS);
}
