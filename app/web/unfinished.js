// Carries the last writes over a reload. IndexedDB may drop what a closing page asks of it, but the tab's own
// storage answers at once.

const KEY = "pelihalli-unfinished";
const TIME_KEY = "pelihalli-unfinished-at";
/** After this long, another tab may have stored something newer. */
const FRESH_MS = 60_000;

/**
 * @param {string} writes
 * @returns {void}
 */
export function keepUnfinished(writes) {
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(TIME_KEY, String(Date.now()));
    sessionStorage.setItem(KEY, writes);
  } catch {
    // It is blocked or full, and IndexedDB's chance is all that there is.
  }
}

/** @returns {string} */
export function takeUnfinished() {
  try {
    const writes = sessionStorage.getItem(KEY) ?? "[]";
    sessionStorage.removeItem(KEY);
    return Date.now() - Number(sessionStorage.getItem(TIME_KEY)) < FRESH_MS ? writes : "[]";
  } catch {
    return "[]";
  }
}
