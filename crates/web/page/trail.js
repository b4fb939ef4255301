// The browser's history of this tab. An entry holds what was opened, so a reload shows it again.

/** @import { Shown } from "./types.js" */

/** @typedef {{ hash: string, isVisit: boolean, shown?: Shown }} Entry */

export class Trail {
  /** What to write once the browser has stepped back. @type {Entry | null} */
  #pending = null;

  /** @param {() => void} follow The player has gone to another entry. */
  constructor(follow) {
    addEventListener("popstate", () => {
      const pending = this.#pending;
      this.#pending = null;
      if (pending) this.#write("replaceState", pending);
      else follow();
    });
  }

  /** @returns {Entry | null} */
  get entry() {
    return this.#pending ?? history.state;
  }

  /**
   * A visit, such as a replay, comes after its game's entry, so that leaving it is the same as Back.
   * @param {Entry} entry
   */
  note(entry) {
    const wasVisit = Boolean(history.state?.isVisit);
    if (!this.#pending && (entry.isVisit || !wasVisit)) return this.#write(entry.isVisit && !wasVisit ? "pushState" : "replaceState", entry);
    if (!this.#pending) history.back();
    this.#pending = entry;
  }

  /**
   * @param {"pushState" | "replaceState"} how
   * @param {Entry} entry
   */
  #write(how, entry) {
    // Browsers refuse an entry of many megabytes, and Safari refuses many entries in a short time.
    for (const state of [entry, { ...entry, shown: undefined }]) {
      try {
        return history[how](state, "", entry.hash);
      } catch {
        // A reload will show the game instead.
      }
    }
  }
}
