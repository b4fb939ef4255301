// The history's files. They are in IndexedDB, since local storage is far too small for them.
//
// The module cannot wait, so it reads from a cache that `load` fills. What it writes also goes
// ahead into local storage until IndexedDB has it, so that a tab that closes at once loses nothing.

import { changeFiles, readFiles } from "./database.js";
import { notifyOnce } from "./notices.js";
import { ROOT, note, noted, storage } from "./storage.js";

const HISTORY = `${ROOT}mines/history/`;
/** The rest of local storage is for the records and the saves. */
const MOST_CHARACTERS_AHEAD = 1 << 20;

export class Archive {
  #ahead = storage("localStorage");
  /** @type {Map<string, string>} */
  #cache = new Map();
  /** What IndexedDB has yet to confirm, where `null` removes. @type {Map<string, string | null>} */
  #unsettled = new Map();
  #hasIndex = false;
  #charactersAhead = 0;
  /** @type {Promise<boolean> | null} */
  #flush = null;

  /**
   * Makes the files whose names start so readable, as any tab has left them.
   * @param {string} start After `history/`.
   */
  async load(start) {
    const [prefix, ahead] = [HISTORY + start, this.#filesAhead()];
    // A browser that never had the database has nothing in it, and `ahead` is the whole history.
    const kept = await readFiles(prefix).catch((error) => (noted("localStorage", "hasDatabase") ? Promise.reject(error) : []));
    for (const name of this.#cache.keys()) if (name.startsWith(prefix)) this.#cache.delete(name);
    for (const [name, text] of [...kept, ...ahead, ...this.#unsettled]) this.#remember(name, text);
    this.#hasIndex ||= "index/".startsWith(start);
  }

  /**
   * One file, which is not kept in memory.
   * @param {string} name After `history/`.
   */
  async peek(name) {
    return this.#unsettled.get(HISTORY + name) ?? this.#ahead?.getItem(HISTORY + name) ?? (await readFiles(HISTORY + name))[0]?.[1];
  }

  /** Readies this tab to write, and finishes what a closed tab left. */
  async catchUp() {
    this.#hasIndex = false;
    await this.load("index/").catch(() => {});
    for (const [name, text] of this.#filesAhead()) if (!this.#unsettled.has(name)) this.#queue(name, text);
  }

  /** @param {string} name */
  read(name) {
    // To take the index for empty would be to write over it.
    if (!this.#hasIndex && name.startsWith(`${HISTORY}index/`)) throw new Error("the browser's database does not answer");
    return this.#cache.get(name);
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    this.#queue(name, text);
    try {
      if ((this.#charactersAhead += text.length) < MOST_CHARACTERS_AHEAD) this.#ahead?.setItem(name, text);
    } catch {
      // IndexedDB has room of its own.
    }
  }

  /** @param {string} prefix Every name that starts so goes. */
  remove(prefix) {
    for (const name of [...this.#unsettled.keys(), ...this.#filesAhead().keys()].filter((it) => it.startsWith(prefix))) {
      this.#unsettled.delete(name);
      this.#ahead?.removeItem(name);
    }
    this.#queue(prefix, null);
  }

  /** Writes what is waiting, and says whether all of it is safe. */
  settle() {
    return (this.#flush ??= Promise.resolve().then(() => this.#writeAll()));
  }

  #filesAhead() {
    return new Map(Object.keys(this.#ahead ?? {}).flatMap((name) => (name.startsWith(HISTORY) ? [[name, String(this.#ahead?.getItem(name))]] : [])));
  }

  /**
   * @param {string} name
   * @param {string | null} text
   */
  #remember(name, text) {
    if (text !== null) this.#cache.set(name, text);
    else for (const other of this.#cache.keys()) if (other.startsWith(name)) this.#cache.delete(other);
  }

  /**
   * @param {string} name
   * @param {string | null} text
   */
  #queue(name, text) {
    this.#remember(name, text);
    this.#unsettled.set(name, text);
    void this.settle();
  }

  async #writeAll() {
    this.#flush = null;
    const [changes, ahead] = [[...this.#unsettled], this.#filesAhead()];
    try {
      await changeFiles(changes);
    } catch {
      const isSafe = changes.every(([name, text]) => text === null || ahead.get(name) === text);
      if (!isSafe) notifyOnce("Cannot save the history in this browser. Its latest games last only while this tab is open.");
      return isSafe;
    }
    note("localStorage", "hasDatabase", "yes");
    for (const [name, text] of changes) {
      if (this.#unsettled.get(name) !== text) continue;
      this.#unsettled.delete(name);
      if (this.#ahead?.getItem(name) === ahead.get(name)) this.#ahead?.removeItem(name);
    }
    this.#charactersAhead = 0;
    return true;
  }
}
