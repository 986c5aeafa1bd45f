// Loads the arcade onto the canvas, or says why that cannot be done.

import { Inbox } from "./files.js";
import { Gamepads } from "./gamepads.js";
import { Workers } from "./jobs.js";
import { forwardMouseButtons } from "./mouse.js";
import { Page } from "./page.js";
import load, { start } from "./pelihalli.js";
import { keepUnfinished, takeUnfinished } from "./unfinished.js";

const MESSAGES = {
  en: {
    loading: "Loading Pelihalli…",
    noWebGl:
      "Pelihalli needs WebGL2, which this browser has not made available. Turn on hardware " +
      "acceleration in its settings, or open this page in a current Firefox, Chrome or Safari.",
    failed: "Pelihalli could not start. Reload the page to try again.",
  },
  fi: {
    loading: "Pelihalli latautuu…",
    noWebGl:
      "Pelihalli tarvitsee WebGL2:n, joka ei ole käytössä tässä selaimessa. Ota laitteistokiihdytys " +
      "käyttöön selaimen asetuksista tai avaa sivu ajantasaisella Firefoxilla, Chromella tai Safarilla.",
    failed: "Pelihalli ei käynnistynyt. Yritä uudelleen lataamalla sivu.",
  },
};

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {Promise<void>}
 */
async function run(canvas) {
  // It is compiled here, once, so that the workers can share it.
  const download = await fetch(new URL("pelihalli_bg.wasm", import.meta.url));
  const [program, inbox] = [await WebAssembly.compile(await download.arrayBuffer()), new Inbox()];
  await load({ module_or_path: program });
  const query = Object.fromEntries(new URLSearchParams(location.search));
  const gamepads = new Gamepads();
  const page = new Page(inbox, new Workers(program), gamepads);
  const arcade = await start(canvas, JSON.stringify(query), takeUnfinished(), page);
  inbox.onFile = gamepads.onChange = () => arcade.wake();
  forwardMouseButtons(canvas);
  // A page that is closed or reloaded gets no further frame in which to save.
  addEventListener("beforeunload", () => keepUnfinished(arcade.suspend()));
  addEventListener("pagehide", () => keepUnfinished(arcade.suspend()));
  canvas.focus();
  const state = () => /** @type {unknown} */ (JSON.parse(arcade.state()));
  Object.defineProperty(window, "pelihalli", { value: Object.freeze({ state }) });
}

const words = /^fi\b/.test(navigator.language) ? MESSAGES.fi : MESSAGES.en;
const message = /** @type {HTMLElement} */ (document.getElementById("message"));
if (document.createElement("canvas").getContext("webgl2")) {
  message.textContent = words.loading;
  run(/** @type {HTMLCanvasElement} */ (document.getElementById("arcade"))).then(
    () => (message.hidden = true),
    (/** @type {unknown} */ cause) => (message.textContent = `${words.failed} (${String(cause)})`),
  );
} else {
  message.textContent = words.noWebGl;
}
