// Whether the browser will keep what the arcade stores.

export class Keeping {
  /** Whether the browser has promised to keep the stored data until the player removes it. */
  isPromised = false;
  #hasAsked = false;

  /** @returns {Promise<Keeping>} */
  static async find() {
    const keeping = new Keeping();
    // A page that is not served securely has no `navigator.storage`.
    keeping.isPromised = Boolean(await navigator.storage?.persisted?.().catch(() => false));
    return keeping;
  }

  /**
   * Asks the browser for persistent storage. Firefox prompts the player, so call this only once they have data to lose.
   *
   * @returns {Promise<void>}
   */
  async ask() {
    if (this.#hasAsked || this.isPromised) return;
    this.#hasAsked = true;
    this.isPromised = Boolean(await navigator.storage?.persist?.().catch(() => false));
  }

  /**
   * Whether the storage may vanish with the page. In another site's frame, Safari keeps a page's storage only in
   * memory, and other browsers can be set to do so.
   *
   * @returns {boolean}
   */
  get isFleeting() {
    try {
      // Reading the top window's address throws inside another site's frame.
      void window.top?.location.href;
      return false;
    } catch {
      return !this.isPromised;
    }
  }
}
