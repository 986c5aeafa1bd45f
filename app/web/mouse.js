// Gives eframe every mouse button.
//
// eframe listens to pointer events, which report only the first button down and the last one up, and which repeat a
// finger's touch events. So the real pointer events are withheld, and each mouse event is sent as a pointer event.

import { currentCanvas } from "./canvas.js";

/** @returns {void} */
export function forwardMouseButtons() {
  for (const type of /** @type {const} */ (["pointerdown", "pointerup"])) {
    addEventListener(type, (event) => event.isTrusted && event.stopPropagation(), { capture: true });
  }
  addEventListener("mousedown", (event) => {
    if (event.target !== currentCanvas()) return;
    // The middle button chords; it must not start the browser's own scrolling.
    if (event.button === 1) event.preventDefault();
    currentCanvas().dispatchEvent(asPointerEvent("pointerdown", event));
  });
  addEventListener("mouseup", (event) => {
    // The side buttons can be bound, and must not then leave the page.
    if (event.button > 2 && event.target === currentCanvas()) event.preventDefault();
    currentCanvas().dispatchEvent(asPointerEvent("pointerup", event));
  });
}

/**
 * @param {string} type
 * @param {MouseEvent} event
 * @returns {PointerEvent}
 */
function asPointerEvent(type, { button, clientX, clientY, altKey, ctrlKey, metaKey, shiftKey }) {
  const init = { button, clientX, clientY, altKey, ctrlKey, metaKey, shiftKey };
  return new PointerEvent(type, { ...init, bubbles: true, pointerType: "mouse" });
}
