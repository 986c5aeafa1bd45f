// What the arcade asks of the page: files, gamepads, workers, the network, the clipboard, the address and the full screen.

/** @import { OpenedFile, Inbox } from "./files.js" */
/** @import { Gamepads } from "./gamepads.js" */
/** @import { Job, Workers } from "./jobs.js" */
/** @import { Keeping } from "./keeping.js" */
/** @import { Call } from "./network.js" */

import { KeyNames } from "./key-names.js";
import { Socket, request } from "./network.js";
import { Stamps } from "./stamps.js";

const PREFERENCES = {
  reduces_motion: matchMedia("(prefers-reduced-motion: reduce)"),
  wants_contrast: matchMedia("(prefers-contrast: more)"),
  is_handheld: matchMedia("(pointer: coarse)"),
};

export class Page {
  /** Called when something that the arcade asks about has changed. */
  onChange = () => {};
  /** @type {Inbox} */
  #inbox;
  /** @type {Workers} */
  #workers;
  /** @type {Gamepads} */
  #gamepads;
  /** @type {Keeping} */
  #keeping;
  /** @type {boolean[]} Whether the clipboard took each text, until the arcade has heard. */
  #copied = [];
  #stamps = new Stamps();
  #keyNames = new KeyNames(() => this.onChange());

  /**
   * @param {Inbox} inbox
   * @param {Workers} workers
   * @param {Gamepads} gamepads
   * @param {Keeping} keeping
   */
  constructor(inbox, workers, gamepads, keeping) {
    this.#inbox = inbox;
    this.#workers = workers;
    this.#gamepads = gamepads;
    this.#keeping = keeping;
    for (const query of Object.values(PREFERENCES)) query.addEventListener("change", () => this.onChange());
    document.addEventListener("fullscreenchange", () => this.onChange());
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   * @returns {void}
   */
  download(name, bytes) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes]));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  /** @returns {void} */
  chooseFile() {
    this.#inbox.choose();
  }

  /** @returns {OpenedFile | undefined} */
  takeFile() {
    return this.#inbox.files.shift();
  }

  /**
   * @param {string} name
   * @param {string} question
   * @returns {Job}
   */
  startJob(name, question) {
    return this.#workers.start(name, question);
  }

  /**
   * @param {string} method
   * @param {string} url
   * @param {string | undefined} token
   * @param {Uint8Array<ArrayBuffer>} body
   * @returns {Call}
   */
  request(method, url, token, body) {
    return request(method, url, token, body, () => this.onChange());
  }

  /**
   * @param {string} url
   * @returns {Socket}
   */
  connect(url) {
    return new Socket(url, () => this.onChange());
  }

  /** @returns {string} */
  takeGamepads() {
    return this.#gamepads.asJson();
  }

  /** @returns {string} */
  rawGamepads() {
    return this.#gamepads.rawAsJson();
  }

  /**
   * @param {number} strength
   * @param {number} milliseconds
   * @returns {void}
   */
  rumble(strength, milliseconds) {
    this.#gamepads.rumble(strength, milliseconds);
  }

  /** @returns {string} */
  takeKeyNames() {
    return this.#keyNames.take();
  }

  /** @returns {string} */
  takeInputAges() {
    return this.#stamps.take();
  }

  /** @returns {string} */
  get system() {
    const answers = Object.entries(PREFERENCES).map(([name, query]) => [name, query.matches]);
    return JSON.stringify({ locale: navigator.language, may_evict: !this.#keeping.isPromised, ...Object.fromEntries(answers) });
  }

  /** @returns {boolean} */
  get fullScreen() {
    return Boolean(document.fullscreenElement);
  }

  /** @param {boolean} isFull */
  set fullScreen(isFull) {
    // An embedded page may be denied full screen, and an iPhone has none. The switch in the settings then stays off.
    const change = isFull ? document.documentElement.requestFullscreen?.() : document.exitFullscreen();
    change?.catch(() => {});
  }

  /** @returns {string} */
  get address() {
    return location.origin + location.pathname;
  }

  /**
   * @param {string} query
   * @returns {void}
   */
  setQuery(query) {
    const address = new URL(location.href);
    address.search = query;
    try {
      history.replaceState(history.state, "", address);
    } catch {
      // A sandboxed frame may not change its address. A reload then follows the old link, which ends no game.
    }
  }

  /**
   * @param {string} text
   * @returns {Promise<void>}
   */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      this.#copied.push(true);
    } catch {
      this.#copied.push(false);
    }
    this.onChange();
  }

  /** @returns {boolean | undefined} */
  takeCopied() {
    return this.#copied.shift();
  }

  /** @returns {boolean} */
  get isFleeting() {
    return this.#keeping.isFleeting;
  }
}
