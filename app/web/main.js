// Loads the arcade onto the canvas, or says why that cannot be done.

import { attach, currentCanvas, guardThePage, watchPixelRatio } from "./canvas.js";
import { Downloads, PROGRAM } from "./downloads.js";
import { Inbox } from "./files.js";
import { Gamepads } from "./gamepads.js";
import { Workers } from "./jobs.js";
import { Keeping } from "./keeping.js";
import { forwardMouseButtons } from "./mouse.js";
import { keepOffline } from "./offline.js";
import { Page } from "./page.js";
import load, { start } from "./pelihalli.js";
import { Speaker } from "./speaker.js";
import { keepUnfinished, takeUnfinished } from "./unfinished.js";
import loadUnpacker, { unpack } from "./unpack.js";

const MESSAGES = {
  en: {
    loading: "Loading Pelihalli…",
    crashed: "Pelihalli has met a fault of its own, and has stopped. What was last saved is safe: reload the page.",
    failed: "Pelihalli could not start. Reload the page to try again.",
  },
  fi: {
    loading: "Pelihalli latautuu…",
    crashed: "Pelihalli törmäsi omaan vikaansa ja pysähtyi. Viimeisin tallennus on tallessa: lataa sivu uudelleen.",
    failed: "Pelihalli ei käynnistynyt. Yritä uudelleen lataamalla sivu.",
  },
};

const words = /^fi\b/.test(navigator.language) ? MESSAGES.fi : MESSAGES.en;
const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
const message = /** @type {HTMLElement} */ (document.getElementById("message"));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const downloads = new Downloads(progress);

/**
 * Downloads the wasm and compiles it once, so that the workers can share the module.
 *
 * @returns {Promise<WebAssembly.Module>}
 */
async function download() {
  const [stream] = await Promise.all([downloads.stream(PROGRAM), loadUnpacker()]);
  const packed = new Uint8Array(await new Response(stream).arrayBuffer());
  return WebAssembly.compile(/** @type {Uint8Array<ArrayBuffer>} */ (unpack(packed)));
}

/** @returns {Promise<void>} */
async function run() {
  // It listens from the start, or a file that is dropped during the download would replace the page.
  const inbox = new Inbox();
  const program = await download();
  const gamepads = new Gamepads();
  await load({ module_or_path: program });
  const query = Object.fromEntries(new URLSearchParams(location.search));
  const keeping = await Keeping.find();
  const page = new Page(inbox, new Workers(program), gamepads, keeping);
  const speaker = new Speaker();
  const arcade = await start(JSON.stringify(query), takeUnfinished(), page, speaker, downloads);
  inbox.onFile = page.onChange = () => arcade.wake();
  gamepads.onChange = () => {
    speaker.wake();
    arcade.wake();
  };
  // A page that is hidden, closed or reloaded may get no further frame in which to save.
  const suspend = () => keepUnfinished(arcade.suspend());
  addEventListener("beforeunload", suspend);
  addEventListener("pagehide", suspend);
  document.addEventListener("visibilitychange", () => document.hidden && suspend());
  // A panic leaves the arcade in the middle of a frame, where it can neither answer nor be saved.
  const checkPulse = () => {
    try {
      arcade.state();
    } catch {
      message.textContent = words.crashed;
      notice.hidden = false;
      currentCanvas().style.display = "none";
    }
  };
  for (const type of ["error", "unhandledrejection"]) addEventListener(type, () => setTimeout(checkPulse));
  forwardMouseButtons();
  guardThePage();
  watchPixelRatio(() => arcade.wake());
  await attach(arcade, suspend);
  const afterFirstFrame = () => {
    performance.mark("first frame");
    downloads.fetchTheRest((name, text) => arcade.supply(name, text));
  };
  requestAnimationFrame(() => requestAnimationFrame(afterFirstFrame));

  const speech = /** @type {HTMLElement} */ (document.getElementById("speech"));
  new MutationObserver(() => (document.documentElement.lang = arcade.language())).observe(speech, { childList: true });
  const state = () => /** @type {{ screen: string }} */ (JSON.parse(arcade.state()));
  Object.defineProperty(window, "pelihalli", { value: Object.freeze({ state }) });
  for (const gesture of ["keyup", "mouseup", "touchend"]) {
    addEventListener(gesture, () => arcade.hasStored() && void keeping.ask(), { capture: true });
  }
  // Where there can be no service worker, the arcade plays all the same.
  keepOffline(() => state().screen === "hall").catch(() => {});
}

message.textContent = words.loading;
progress.hidden = false;
run().then(
  () => (notice.hidden = progress.hidden = true),
  (/** @type {unknown} */ cause) => {
    message.textContent = `${words.failed} (${String(cause)})`;
    progress.hidden = true;
  },
);
