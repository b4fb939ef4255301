// A worker that does one job at a time, where only the newest job matters.

/** @typedef {Pick<typeof import("./engine.js"), "analyze" | "open" | "puzzles" | "study" | "work">} Calls */
/** @typedef {{ message: object, resolve: (answer: any) => void, reject: (error: Error) => void }} Task */

/** A dropped job gets this long to end by itself, since a new worker takes time to start. */
const GRACE_MS = 100;

export class Background {
  /** The compiled module, which every worker shares. @type {WebAssembly.Module} */
  static module;

  /** @type {Worker | null} */
  #worker = null;
  /** @type {Task | null} */
  #running = null;
  /** The task whose answer is wanted. It runs, or is next. @type {Task | null} */
  #wanted = null;
  #hasBegun = false;
  #timer = 0;

  /**
   * Drops any earlier job. The answer is `null` if this one is dropped in its turn.
   * @template {keyof Calls} K
   * @param {K} name One of the module's functions.
   * @param {Parameters<Calls[K]>} input
   * @returns {Promise<ReturnType<Calls[K]> | null>}
   */
  run(name, ...input) {
    this.drop();
    return new Promise((resolve, reject) => {
      this.#wanted = { message: { module: Background.module, name, input }, resolve, reject };
      this.#startNext();
    });
  }

  drop() {
    this.#wanted?.resolve(null);
    this.#wanted = null;
    this.#limitDropped();
  }

  /** Drops the job and ends the worker, until the next job needs one. */
  close() {
    this.drop();
    this.#discardWorker();
  }

  #limitDropped() {
    if (this.#hasBegun && this.#running !== this.#wanted) {
      this.#timer ||= window.setTimeout(() => this.#discardWorker(), GRACE_MS);
    }
  }

  #discardWorker() {
    this.#worker?.terminate();
    this.#worker = null;
    this.#becomeIdle();
  }

  #becomeIdle() {
    clearTimeout(this.#timer);
    if (this.#wanted === this.#running) this.#wanted = null;
    [this.#running, this.#hasBegun, this.#timer] = [null, false, 0];
    this.#startNext();
  }

  #startNext() {
    if (this.#running || !this.#wanted) return;
    this.#running = this.#wanted;
    (this.#worker ??= this.#spawn()).postMessage(this.#running.message);
  }

  #spawn() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => {
      if (worker !== this.#worker) return;
      if (data.hasBegun) {
        this.#hasBegun = true;
        this.#limitDropped();
      } else if (data.error) {
        this.#fail(data.error);
      } else {
        this.#running?.resolve(data.answer);
        this.#becomeIdle();
      }
    };
    worker.onerror = () => this.#fail("The solver could not be loaded. Check the connection, and try again.");
    return worker;
  }

  /** @param {string} message */
  #fail(message) {
    this.#running?.reject(new Error(message));
    this.#discardWorker();
  }
}
