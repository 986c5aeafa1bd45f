// Runs the arcade's long work in workers, so that the page never waits for it.

/** @typedef {{ answer?: string, failure?: string, cancel: () => void }} Job */

export class Workers {
  /** @type {WebAssembly.Module} */
  #program;
  /** @type {Worker[]} */
  #idle = [];

  /** @param {WebAssembly.Module} program */
  constructor(program) {
    this.#program = program;
  }

  /** @returns {Worker} */
  #hire() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.postMessage(this.#program);
    return worker;
  }

  /**
   * @param {string} name
   * @param {string} question
   * @returns {Job}
   */
  start(name, question) {
    const worker = this.#idle.pop() ?? this.#hire();
    // A busy worker receives no messages, so cancelling terminates it. A worker whose job failed is terminated too.
    /** @type {Job} */
    const job = { cancel: () => void (job.answer === undefined && worker.terminate()) };
    worker.onmessage = (/** @type {MessageEvent<Partial<Job>>} */ { data }) => {
      Object.assign(job, data);
      if (job.answer !== undefined) this.#idle.push(worker);
    };
    worker.onerror = (event) => (job.failure = event.message ?? "the worker could not start");
    worker.postMessage([name, question]);
    return job;
  }
}
