// Calls to the service. Any web frontend can do as `call` does.

/** @import { components } from "openapi" */
/** @typedef {components["schemas"]} Schemas */
/** @typedef {Schemas["Problem"]} ApiError */
/**
 * Exactly one of the members is there. `down` means that no answer of the service's came.
 * @template T
 * @typedef {{ answer?: T, error?: ApiError, down?: true }} Reply
 */

export const PATIENCE_MS = 15_000;

/**
 * No cache answers without asking the server, so a server that is down is seen to be.
 * @template T
 * @param {string} route relative to the page, which may be behind a proxy's prefix
 * @param {object | undefined} body none makes it a GET
 * @param {AbortSignal} signal
 * @returns {Promise<Reply<T>>}
 */
async function call(route, body, signal) {
  const headers = { "Content-Type": "application/json" };
  const post = body && { method: "POST", headers, body: JSON.stringify(body) };
  try {
    const response = await fetch(route, { ...post, cache: "no-cache", signal });
    const document = await response.json();
    if (response.ok) return { answer: document };
    return typeof document.detail === "string" ? { error: document } : { down: true };
  } catch {
    return { down: true };
  }
}

/**
 * A line of requests in which only the newest counts.
 * @template T
 */
export class Channel {
  #newest = new AbortController();

  /** Makes sure that no request now under way is ever shown. */
  cancel() {
    this.#newest.abort();
    this.#newest = new AbortController();
  }

  /**
   * @param {string} route
   * @param {object | undefined} body none makes it a GET
   * @param {(reply: Reply<T>) => void} show
   */
  async ask(route, body, show) {
    this.cancel();
    const own = this.#newest;
    const timer = setTimeout(() => own.abort(), PATIENCE_MS);
    /** @type {Reply<T>} */
    const reply = await call(route, body, own.signal);
    clearTimeout(timer);
    if (own === this.#newest) show(reply);
  }
}
