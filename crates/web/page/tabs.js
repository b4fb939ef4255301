// Lets several tabs share one storage.
//
// Only the tab that has the turn writes. It keeps the turn until it is hidden or another tab asks,
// and pauses before it gives way. So a tab with a running game can always write at once, which a
// closing tab needs. A tab also holds a lock for each game that it plays, and those die with it.

import { ROOT, note, noted, storage } from "./storage.js";

const ASK_EVERY_MS = 200;
const CATCH_UP_MS = 1000;
/** A hidden tab's timers may fire only once a minute. */
const LEASE_MS = 90_000;

/** @typedef {{ hold(name: string): () => void, held(): Promise<string[]> }} Locks */

/** @type {Locks} */
const webLocks = {
  hold(name) {
    let release = () => {};
    const released = new Promise((resolve) => (release = () => resolve(null)));
    navigator.locks.request(ROOT + name, { mode: "shared" }, () => released).catch(() => {});
    return release;
  },
  async held() {
    const { held = [] } = await navigator.locks.query().catch(() => ({ held: [] }));
    return held.map(({ name = "" }) => name.replace(ROOT, ""));
  },
};

/**
 * A page from plain HTTP has no Web Locks, so it keeps renewing a lease in the storage instead.
 * @type {Locks}
 */
const leases = {
  hold(name) {
    const renew = () => note("localStorage", `leases/${name}`, String(Date.now()));
    const timer = setInterval(renew, LEASE_MS / 6);
    renew();
    return () => {
      clearInterval(timer);
      storage("localStorage")?.removeItem(`${ROOT}leases/${name}`);
    };
  },
  async held() {
    const live = Object.entries(storage("localStorage") ?? {}).filter(([, time]) => Date.now() - Number(time) < LEASE_MS);
    return live.map(([key]) => key.replace(`${ROOT}leases/`, ""));
  },
};

/** @param {number} millis */
export function sleep(millis) {
  return new Promise((resolve) => setTimeout(resolve, millis));
}

export class Tabs {
  hasTurn = false;
  /** The games that this tab plays, each with what ends its claim. @type {Map<string, () => void>} */
  claims = new Map();
  /** The games that other tabs played at the last survey. @type {Set<string>} */
  others = new Set();

  #locks = "locks" in navigator ? webLocks : leases;
  #channel = new BroadcastChannel(ROOT);
  /** @type {Promise<void> | null} */
  #turn = null;
  #endTurn = () => {};
  #dropStamp = () => {};

  /**
   * @param {() => void} giveWay Must pause, write, and call `endTurn`.
   * @param {() => Promise<void>} catchUp Reads what other tabs have written, before each turn.
   */
  constructor(giveWay, catchUp) {
    this.catchUp = catchUp;
    this.#channel.onmessage = () => this.hasTurn && giveWay();
  }

  /** Waits until this tab may write. */
  takeTurn() {
    return (this.#turn ??= this.#acquire());
  }

  async #acquire() {
    const ask = () => this.#channel.postMessage("turn");
    const asking = setInterval(ask, ASK_EVERY_MS);
    ask();
    await new Promise((granted) => {
      if (this.#locks === leases) return void setTimeout(granted, ASK_EVERY_MS / 4);
      const hold = () => new Promise((end) => granted((this.#endTurn = () => end(null))));
      // Where storage is forbidden so are locks, and there is nothing to guard.
      navigator.locks.request(`${ROOT}turn`, hold).catch(granted);
    });
    clearInterval(asking);
    // Another tab's writes can arrive after its lock does. Its stamp is the last of them.
    const stamp = Math.max(0, ...(await this.survey()));
    const deadline = performance.now() + CATCH_UP_MS;
    while (Number(noted("localStorage", "stamp")) < stamp && performance.now() < deadline) await sleep(10);
    await this.catchUp();
    this.hasTurn = true;
  }

  endTurn() {
    if (!this.hasTurn) return;
    const stamp = String(Math.max(Date.now(), Number(noted("localStorage", "stamp")) + 1 || 0));
    this.#dropStamp();
    if (note("localStorage", "stamp", stamp)) this.#dropStamp = this.#locks.hold(`stamp:${stamp}`);
    this.hasTurn = false;
    this.#turn = null;
    this.#endTurn();
  }

  /** Finds out which games other tabs play. Returns the stamps of their last turns. */
  async survey() {
    const ownBefore = new Set(this.claims.keys());
    const held = await this.#locks.held();
    const named = (/** @type {string} */ kind) => held.flatMap((name) => (name.startsWith(kind) ? [name.slice(kind.length)] : []));
    this.others = new Set(named("game:").filter((game) => !ownBefore.has(game) && !this.claims.has(game)));
    return named("stamp:").map(Number);
  }

  /** @param {string} game */
  claim(game) {
    this.claims.set(game, this.#locks.hold(`game:${game}`));
  }

  /** @param {string} game */
  release(game) {
    this.claims.get(game)?.();
    this.claims.delete(game);
  }

  /** Lets go of everything, as the page goes. */
  close() {
    for (const game of this.claims.keys()) this.release(game);
    this.endTurn();
    this.#dropStamp();
  }
}
