// The store's files in the browser's local storage. `src/storage.rs` is the other half.

/** @typedef {{ claim(game: string): void, release(game: string): void, claims: Map<string, unknown>, others: Set<string> }} Claims */
/** @typedef {{ read(name: string): string | undefined, write(name: string, text: string): void, remove(prefix: string): void }} Archive */

export const ROOT = "minesnake/";

/**
 * The storage, or `null` where the browser forbids it.
 * @param {"localStorage" | "sessionStorage"} kind
 */
export function storage(kind) {
  try {
    return window[kind];
  } catch {
    return null;
  }
}

/**
 * Stores a value that the games can do without. Returns whether that worked.
 * @param {"localStorage" | "sessionStorage"} kind
 * @param {string} name
 * @param {string} value
 */
export function note(kind, name, value) {
  try {
    window[kind].setItem(ROOT + name, value);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} kind
 * @param {string} name
 */
export function noted(kind, name) {
  return storage(kind)?.getItem(ROOT + name) ?? null;
}

/** One game's files. */
export class LocalStorage {
  /**
   * @param {import("./types.js").GameName} game
   * @param {{ tabs: Claims, archive: Archive }} store The archive takes the history's files.
   */
  constructor(game, { tabs, archive }) {
    this.prefix = `${ROOT}${game}/`;
    this.tabs = tabs;
    this.archive = archive;
    this.files = storage("localStorage");
  }

  /** @param {string} name */
  read(name) {
    return name.startsWith("history/") ? this.archive.read(this.prefix + name) : this.files?.getItem(this.prefix + name);
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    if (name.startsWith("history/")) return this.archive.write(this.prefix + name, text);
    const meanwhile = "You can play on, but what is new lasts only while this tab is open";
    if (!this.files) throw new Error(`it is turned off. ${meanwhile}`);
    try {
      this.files.setItem(this.prefix + name, text);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      throw new Error(`${isFull ? "it is full" : "it refuses"}. ${meanwhile}`, { cause: error });
    }
  }

  /** @param {string} name */
  remove(name) {
    if (name.startsWith("history/")) this.archive.remove(this.prefix + name);
    else this.files?.removeItem(this.prefix + name);
  }

  /** @param {string} folder One of the history's. */
  removeAll(folder) {
    this.archive.remove(`${this.prefix}${folder}/`);
  }

  /** @param {string} folder */
  list(folder) {
    const start = `${this.prefix}${folder}/`;
    return Object.keys(this.files ?? {}).flatMap((key) => (key.startsWith(start) ? [key.slice(start.length)] : []));
  }

  /** @param {string} game */
  claim(game) {
    this.tabs.claim(game);
  }

  /** @param {string} game */
  release(game) {
    this.tabs.release(game);
  }

  /** @param {string} game */
  isPlayedHere(game) {
    return this.tabs.claims.has(game);
  }

  /** @param {string} game */
  isPlayedElsewhere(game) {
    return this.tabs.others.has(game);
  }
}
