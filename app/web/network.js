// Requests and WebSockets, kept until the arcade polls them in its next frame.

const PATIENCE_MS = 40_000;
/** A hidden tab takes nothing in. Past this many messages it is cheaper to join again. */
const MOST_WAITING = 30_000;
/** What a browser reports when a connection has ended with no code. */
const BROKEN = 1006;

/** @typedef {{ status?: number, body?: Uint8Array, failure?: string }} Call */

/**
 * @param {string} method
 * @param {string} url
 * @param {string | undefined} token
 * @param {Uint8Array<ArrayBuffer>} body
 * @param {() => void} wake
 * @returns {Call}
 */
export function request(method, url, token, body, wake) {
  /** @type {Call} */
  const call = {};
  const ask = async () => {
    const response = await fetch(url, {
      method,
      body: body.length > 0 ? body : null,
      headers: token === undefined ? {} : { Authorization: `Bearer ${token}` },
      credentials: "omit",
      cache: "no-store",
      // It would lead to a server that the player has not chosen.
      redirect: "error",
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    call.body = new Uint8Array(await response.arrayBuffer());
    call.status = response.status;
  };
  void ask()
    .catch((/** @type {unknown} */ cause) => (call.failure = String(cause)))
    .finally(wake);
  return call;
}

export class Socket {
  /** @type {number | undefined} */
  closingCode;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Uint8Array<ArrayBuffer>[]} */
  #unsent = [];
  /** @type {Uint8Array[]} */
  #received = [];

  /**
   * @param {string} url
   * @param {() => void} wake
   */
  constructor(url, wake) {
    try {
      this.#socket = new WebSocket(url);
    } catch {
      // A page that came over TLS may not open a socket without it.
      this.closingCode = BROKEN;
      return;
    }
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onopen = () => {
      for (const message of this.#unsent.splice(0)) this.send(message);
    };
    this.#socket.onmessage = (/** @type {MessageEvent<ArrayBuffer>} */ { data }) => {
      if (this.#received.push(new Uint8Array(data)) > MOST_WAITING) this.close();
      wake();
    };
    this.#socket.onclose = ({ code }) => {
      this.closingCode = code;
      wake();
    };
  }

  /**
   * @param {Uint8Array<ArrayBuffer>} message
   * @returns {void}
   */
  send(message) {
    if (this.#socket?.readyState === WebSocket.CONNECTING) this.#unsent.push(message);
    else if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(message);
  }

  /** @returns {Uint8Array | undefined} */
  take() {
    return this.#received.shift();
  }

  /** @returns {void} */
  close() {
    this.#socket?.close();
  }
}
