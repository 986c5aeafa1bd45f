// Fetches the program and the files that it leaves out, and shows the progress.

const RETRY_MS = 2000;
export const PROGRAM = "pelihalli.wasm.packed";

export class Downloads {
  /** @type {HTMLProgressElement} */
  #progress;
  /** @type {Map<string, number>} The size of each file that has not been asked for yet. The build fills them in. */
  #sizes;

  /** @param {HTMLProgressElement} progress */
  constructor(progress) {
    this.#progress = progress;
    this.#sizes = new Map(Object.entries(JSON.parse(progress.dataset.sizes ?? "{}")));
  }

  /**
   * @param {string} name
   * @returns {boolean}
   */
  has(name) {
    return this.#sizes.has(name);
  }

  /**
   * @param {string} name
   * @returns {Promise<ReadableStream<Uint8Array<ArrayBuffer>>>}
   */
  async stream(name) {
    const progress = this.#progress;
    progress.max = progress.value + (this.#sizes.get(name) ?? 1);
    this.#sizes.delete(name);
    const response = await fetch(new URL(name, import.meta.url));
    if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
    const counter = new TransformStream({
      transform(/** @type {Uint8Array} */ chunk, stream) {
        progress.value += chunk.length;
        stream.enqueue(chunk);
      },
    });
    return response.body.pipeThrough(counter);
  }

  /**
   * @param {string} name
   * @returns {Promise<string>}
   */
  async text(name) {
    return new Response(await this.stream(name)).text();
  }

  /**
   * Fetches each file that has not been asked for, and tries again until `take` has accepted it.
   *
   * @param {(name: string, text: string) => void} take
   * @returns {void}
   */
  fetchTheRest(take) {
    const attempt = (/** @type {string} */ name) =>
      void this.text(name)
        .then((text) => take(name, text))
        .catch(() => setTimeout(attempt, RETRY_MS, name));
    for (const name of [...this.#sizes.keys()]) attempt(name);
  }
}
