// The line to the host: joining, following the game, and sending actions.
//
// Whatever gets no answer is sent again until it does. That is safe, since an action names the
// revision that it was chosen at, and joining names a ticket that gets the same seat each time.

/** @import { Action, Sheet, View } from "./view" */

/**
 * @typedef {object} Memory What has to outlast a reload.
 * @property {string} [language]
 * @property {string} [name]
 * @property {string} [ticket]
 * @property {string} [token]
 *
 * @typedef {object} Listener
 * @property {(sheet: Sheet, view: View, millisecondsLeft: number | undefined) => void} onView
 * @property {(trouble: "hostIsAway" | "gameIsClosed" | "gameIsGone") => void} onTrouble
 * @property {(reason: string) => void} onRefusal
 *
 * @typedef {{ status: number, body: any, headers: Headers }} Answer
 */

const RETRY_MILLISECONDS = 1000;
/** For a request that the host answers at once, and for one that it holds until there is news. */
const PATIENCE = { brief: 8_000, long: 32_000 };
const MEMORY_KEY = `racetrack ${location.pathname.toLowerCase()}`;

export class Link {
  #memory = recall();
  #listener;
  /** Ends the request that is waiting for news. */
  #interruption = new AbortController();
  /** @type {Sheet | undefined} */
  #sheet;
  /** Whether the host's last word was that the game is closed. That explains the silence after it. */
  #isClosed = false;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    // A phone that has slept may hold a connection that the other end has long forgotten.
    document.addEventListener("visibilitychange", () => this.#refresh());
    addEventListener("online", () => this.#refresh());
  }

  /** Follows the game for as long as the page is open. */
  async follow() {
    if (this.#memory.ticket && !this.#memory.token) await this.join(this.#memory.name ?? "");
    /** @type {number | undefined} */
    let after;
    for (;;) {
      this.#interruption = new AbortController();
      const { signal } = this.#interruption;
      after = await this.#look(after, signal);
      if (signal.aborted) after = undefined;
      else if (after === undefined) await pause();
    }
  }

  /** @param {string} name */
  async join(name) {
    const ticket = this.#memory.ticket ?? newTicket();
    this.#remember({ name, ticket });
    const { status, body } = await this.#insist("join", { name, ticket });
    this.#remember(status === 200 ? { token: body.token } : { ticket: undefined });
    if (body.error) this.#listener.onRefusal(body.error);
    this.#refresh();
  }

  /**
   * @param {number} revision
   * @param {Action} action
   */
  async act(revision, action) {
    const { status, body } = await this.#insist("act", { revision, action });
    // After a 409 the newer view says it all.
    if (body.error && status !== 409) this.#listener.onRefusal(body.error);
    if (status !== 200) this.#refresh();
    return status === 200;
  }

  /** @param {string} language */
  speak(language) {
    this.#remember({ language });
    this.#sheet = undefined;
    this.#refresh();
  }

  #refresh() {
    this.#interruption.abort();
  }

  /**
   * Shows the view after a revision, or else the present one. Returns its revision if it came.
   * @param {number | undefined} after
   * @param {AbortSignal} signal
   */
  async #look(after, signal) {
    const answer = await this.#ask("view", { after, signal });
    if (answer?.status === 401) {
      this.#remember({ token: undefined, ticket: undefined });
      this.#listener.onRefusal(answer.body.error);
    }
    if (answer?.status !== 200) return undefined;
    /** @type {View} */
    const view = answer.body;
    if (this.#sheet?.number !== view.sheet) {
      const sheet = await this.#ask("sheet", { signal });
      if (sheet?.status !== 200) return undefined;
      this.#sheet = /** @type {Sheet} */ (sheet.body);
    }
    const left = answer.headers.get("milliseconds-left");
    this.#listener.onView(this.#sheet, view, left === null ? undefined : Number(left));
    return view.revision;
  }

  /**
   * @param {string} route
   * @param {object} body
   */
  async #insist(route, body) {
    for (;;) {
      const answer = await this.#ask(route, { body });
      if (answer && answer.status !== 429) return answer;
      await pause();
    }
  }

  /**
   * There is no answer if the host itself gave none.
   * @param {string} route
   * @param {{ after?: number, body?: object, signal?: AbortSignal }} options
   * @returns {Promise<Answer | undefined>}
   */
  async #ask(route, { after, body, signal }) {
    const query = new URLSearchParams({ lang: this.#memory.language ?? navigator.language });
    if (after !== undefined) query.set("after", String(after));
    const { token } = this.#memory;
    const ending = new AbortController();
    const timer = setTimeout(() => ending.abort(), after === undefined ? PATIENCE.brief : PATIENCE.long);
    signal?.addEventListener("abort", () => ending.abort());
    try {
      const response = await fetch(`${location.pathname}/${route}?${query}`, {
        method: body ? "POST" : "GET",
        headers: token ? { Authorization: `Bearer ${token}` } : {},
        body: body && JSON.stringify(body),
        signal: ending.signal,
      });
      this.#isClosed = response.status === 410;
      if (response.status !== 404 && !this.#isClosed) {
        return { status: response.status, headers: response.headers, body: await response.json() };
      }
      this.#listener.onTrouble(this.#isClosed ? "gameIsClosed" : "gameIsGone");
    } catch {
      if (!signal?.aborted && !this.#isClosed) this.#listener.onTrouble("hostIsAway");
    } finally {
      clearTimeout(timer);
    }
    return undefined;
  }

  /** @param {Memory} changes */
  #remember(changes) {
    Object.assign(this.#memory, changes);
    // The tab's history keeps it too, for a browser that lets a page store nothing.
    history.replaceState(this.#memory, "");
    try {
      localStorage.setItem(MEMORY_KEY, JSON.stringify(this.#memory));
    } catch {
      // The history has to do.
    }
  }
}

/** @returns {Memory} */
function recall() {
  try {
    return history.state ?? JSON.parse(localStorage.getItem(MEMORY_KEY) ?? "{}");
  } catch {
    return {};
  }
}

function newTicket() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function pause() {
  return new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
}
