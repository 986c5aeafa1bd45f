// What is printed on the keys. Only Chromium tells, and not in a frame. Elsewhere the arcade learns it from presses.

/** @typedef {{ keyboard?: { getLayoutMap: () => Promise<Map<string, string>> } }} WithKeyboard */

export class KeyNames {
  /** @type {[string, string][]} */
  #news = [];

  /** @param {() => void} wake */
  constructor(wake) {
    const ask = async () => {
      const layout = await /** @type {WithKeyboard} */ (navigator).keyboard?.getLayoutMap();
      this.#news = [...(layout ?? [])];
      if (layout) wake();
    };
    // No event tells of a change of layout, which is usually made in another window.
    addEventListener("focus", () => void ask().catch(() => {}));
    ask().catch(() => {});
  }

  /** @returns {string} Each key's code and sign, with a line for each, if they have been read since the last call. */
  take() {
    const lines = this.#news.splice(0).map(([code, sign]) => `${code.replace(/^Key/, "")} ${sign}`);
    return lines.join("\n");
  }
}
