// Watches the gamepads, which send no events of their own once they are connected.

/** A stick at rest jitters by less than this, so smaller values count as zero. */
const TREMBLE = 0.2;
const AWAKE_AFTER_USE_MS = 120_000;

/** @returns {Gamepad[]} */
function connected() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // The page that frames this one has not allowed gamepads, or the browser has none.
    return [];
  }
}

/**
 * Of a pad that the browser has no layout for, only the first stick and the first two buttons are likely to be right.
 * Its other axes may be triggers, which rest at one end.
 *
 * @param {Gamepad} pad
 * @returns {{ id: number, axes: number[], buttons: number }}
 */
function standard(pad) {
  const [axes, buttons] = pad.mapping === "standard" ? [4, 16] : [2, 2];
  return {
    id: pad.index,
    axes: [0, 1, 2, 3].map((axis) => (axis < axes ? (pad.axes[axis] ?? 0) : 0)),
    buttons: pad.buttons.slice(0, buttons).reduce((bits, button, bit) => bits | (Number(button.pressed) << bit), 0),
  };
}

/**
 * @param {Gamepad} pad
 * @returns {{ id: number, model: string, is_known: boolean, values: number[] }}
 */
function raw(pad) {
  const values = [...pad.axes, ...pad.buttons.map((button) => Number(button.pressed))];
  return { id: pad.index, model: pad.id, is_known: pad.mapping === "standard", values };
}

export class Gamepads {
  /** Called when a gamepad has changed. */
  onChange = () => {};
  #seen = "";
  #isWatching = false;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #lock;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #sleep;

  constructor() {
    addEventListener("gamepadconnected", () => this.#isWatching || this.#watch());
    // A browser takes the lock away from a page that is hidden.
    document.addEventListener("visibilitychange", () => this.#letSleep());
  }

  /** @returns {void} */
  #watch() {
    const pads = connected().map(raw);
    const steady = (/** @type {number} */ value) => (Math.abs(value) < TREMBLE ? 0 : value);
    const seen = pads.map((pad) => [pad.id, pad.values.map(steady)]).join();
    if (seen !== this.#seen) {
      this.#keepAwake();
      this.onChange();
    }
    this.#seen = seen;
    this.#isWatching = pads.length > 0;
    if (this.#isWatching) requestAnimationFrame(() => this.#watch());
  }

  /**
   * A system does not count a gamepad as activity. There is no lock without TLS, and it may be refused.
   *
   * @returns {void}
   */
  #keepAwake() {
    this.#lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    clearTimeout(this.#sleep);
    this.#sleep = setTimeout(() => this.#letSleep(), AWAKE_AFTER_USE_MS);
  }

  /** @returns {void} */
  #letSleep() {
    void this.#lock?.then((lock) => lock?.release());
    this.#lock = undefined;
  }

  /**
   * @param {number} strength
   * @param {number} duration In milliseconds.
   * @returns {void}
   */
  rumble(strength, duration) {
    const effect = { duration, strongMagnitude: strength, weakMagnitude: strength };
    for (const pad of connected()) pad.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
  }

  /** @returns {string} */
  asJson() {
    return JSON.stringify(connected().map(standard));
  }

  /** @returns {string} */
  rawAsJson() {
    return JSON.stringify(connected().map(raw));
  }
}
