// When presses came, by the events' own clock, which does not wait for a busy page.

export class Stamps {
  /** @type {number[]} */
  #buttons = [];
  /** @type {number | null} */
  #latest = null;

  constructor() {
    for (const type of ["mousedown", "mouseup", "keydown", "touchend"]) {
      const note = (/** @type {Event} */ event) => {
        this.#latest = event.timeStamp;
        if (event instanceof MouseEvent) this.#buttons.push(event.timeStamp);
      };
      addEventListener(type, note, { capture: true, passive: true });
    }
  }

  /** @returns {string} The ages in seconds of those since the last call, as JSON. */
  take() {
    const now = performance.now();
    const age = (/** @type {number} */ stamp) => (now - stamp) / 1000;
    const ages = { buttons: this.#buttons.map(age), latest: this.#latest === null ? null : age(this.#latest) };
    this.#buttons = [];
    this.#latest = null;
    return JSON.stringify(ages);
  }
}
