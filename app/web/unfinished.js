// Carries unfinished writes over a reload. IndexedDB may drop a closing page's writes, but sessionStorage is
// synchronous.

const KEY = "pelihalli-unfinished";
const TIME_KEY = "pelihalli-unfinished-at";
/** Kept writes older than this are dropped, since another tab may have stored something newer. */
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
    // sessionStorage is blocked or full, so the writes survive only if IndexedDB finishes them in time.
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
