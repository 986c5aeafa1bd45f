// A worker: it is sent the compiled program once, and then answers one job at a time.

import load, { work } from "./pelihalli.js";

/** @type {Promise<unknown> | undefined} */
let loaded;

addEventListener("message", async (/** @type {MessageEvent<WebAssembly.Module | [string, string]>} */ { data }) => {
  if (!Array.isArray(data)) {
    loaded = load({ module_or_path: data });
    return;
  }
  try {
    await loaded;
    postMessage({ answer: work(data[0], data[1]) });
  } catch (cause) {
    postMessage({ failure: String(cause) });
  }
});
