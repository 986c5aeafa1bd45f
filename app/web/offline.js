// Installs the service worker that keeps the arcade for offline play, and takes its updates between games.

const CHECK_MS = 1000;

/**
 * @param {() => boolean} isBetweenGames
 * @returns {Promise<void>}
 */
export async function keepOffline(isBetweenGames) {
  const workers = navigator.serviceWorker;
  const registration = await workers.register("service-worker.js");
  let isOutdated = false;
  let controller = workers.controller;
  workers.addEventListener("controllerchange", () => {
    isOutdated = controller !== null;
    controller = workers.controller;
  });
  setInterval(() => {
    if (!(isOutdated || registration.waiting) || !isBetweenGames()) return;
    // The query is left out, or the reload would start its game again.
    if (isOutdated) location.replace(location.pathname);
    else registration.waiting?.postMessage("take over");
  }, CHECK_MS);
}
