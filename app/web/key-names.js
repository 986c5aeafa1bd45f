// What is printed on the keys. Only Chromium tells, and not in a frame, so it is also learnt from presses.

/** @typedef {{ keyboard?: { getLayoutMap: () => Promise<Map<string, string>> } }} WithKeyboard */

export class KeyNames {
  /** @type {Map<string, string>} */
  #news = new Map();

  /** @param {() => void} wake */
  constructor(wake) {
    const ask = async () => {
      const layout = await /** @type {WithKeyboard} */ (navigator).keyboard?.getLayoutMap();
      for (const [code, sign] of layout ?? []) this.#news.set(code, sign);
      if (layout) wake();
    };
    // No event tells of a change of layout, which is usually made in another window.
    addEventListener("focus", () => void ask().catch(() => {}));
    ask().catch(() => {});
    const learn = (/** @type {KeyboardEvent} */ event) => {
      const isModified = event.shiftKey || event.ctrlKey || event.altKey || event.metaKey || event.getModifierState("AltGraph");
      if (!isModified && !event.code.startsWith("Numpad")) this.#news.set(event.code, event.key);
    };
    addEventListener("keydown", learn, { capture: true, passive: true });
  }

  /** @returns {string} A line with the code and the sign of each key that has been heard of since the last call. */
  take() {
    const lines = [...this.#news].map(([code, sign]) => `${code.replace(/^Key/, "")} ${sign}`);
    this.#news.clear();
    return lines.join("\n");
  }
}
