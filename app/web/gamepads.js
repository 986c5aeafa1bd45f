// Watches the gamepads, which send no events of their own once they are connected.

/** A stick at rest jitters by less than this, so smaller values count as zero. */
const TREMBLE = 0.2;

/** @typedef {{ id: number, axes: number[], buttons: number }} Pad */

/** @returns {Pad[]} */
function read() {
  let pads;
  try {
    pads = navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // The page that frames this one has not allowed gamepads, or the browser has none.
    return [];
  }
  return pads.map((pad) => ({
    id: pad.index,
    axes: [0, 1, 2, 3].map((axis) => pad.axes[axis] ?? 0),
    buttons: pad.buttons.slice(0, 16).reduce((bits, button, bit) => bits | (Number(button.pressed) << bit), 0),
  }));
}

export class Gamepads {
  /** Called when a gamepad has changed. */
  onChange = () => {};
  #seen = "";
  #isWatching = false;

  constructor() {
    addEventListener("gamepadconnected", () => this.#isWatching || this.#watch());
  }

  /** @returns {void} */
  #watch() {
    const pads = read();
    const steady = (/** @type {number} */ axis) => (Math.abs(axis) < TREMBLE ? 0 : axis);
    const seen = pads.map((pad) => [pad.id, pad.buttons, pad.axes.map(steady)]).join();
    if (seen !== this.#seen) this.onChange();
    this.#seen = seen;
    this.#isWatching = pads.length > 0;
    if (this.#isWatching) requestAnimationFrame(() => this.#watch());
  }

  /** @returns {string} */
  asJson() {
    return JSON.stringify(read());
  }
}
