// Decides when the sessions write, and brings back the game that a tab was playing.

import { Archive } from "./archive.js";
import { notifyOnce } from "./notices.js";
import { note, noted } from "./storage.js";
import { Tabs, sleep } from "./tabs.js";

/** @import { GameName, Session } from "./types.js" */

export class Store {
  /** @type {Map<GameName, Session>} */
  sessions = new Map();
  archive = new Archive();
  tabs = new Tabs(() => this.#giveWay(), () => this.archive.catchUp());
  /** Whether the last write stored everything. */
  isWorking = true;
  #hasAskedToPersist = false;
  #isWaiting = false;
  /** The games whose note of what this tab plays has been read. @type {Set<GameName>} */
  #restored = new Set();
  #pause;

  /**
   * @param {() => void} pause Pauses whatever is on the screen.
   * @param {() => void} redraw
   */
  constructor(pause, redraw) {
    this.#pause = pause;
    document.addEventListener("visibilitychange", () => document.hidden && this.#giveWay());
    addEventListener("pagehide", () => {
      this.#giveWay();
      // The turn was asked for a moment ago, and will not come now. Not to write is a certain loss.
      if (this.#isWaiting) this.#write();
      this.tabs.close();
    });
    // A page that the browser kept for its Back button has given up its games.
    addEventListener("pageshow", (event) => event.persisted && location.reload());
    addEventListener("storage", ({ key }) => {
      if (!key?.endsWith("settings.json") && !key?.endsWith("records.json")) return;
      for (const session of this.sessions.values()) session.send("reload");
      redraw();
    });
  }

  /** Stores whatever has changed: at once if this tab has the turn, and otherwise when it comes. */
  keep() {
    const sessions = [...this.sessions.values()];
    sessions.flatMap((session) => session.takeNotices()).forEach(notifyOnce);
    if (sessions.filter((session) => session.hasNewWrites()).length === 0) return;
    // Otherwise the browser may erase everything when it wants the room.
    if (!this.#hasAskedToPersist && navigator.userActivation?.hasBeenActive !== false) {
      this.#hasAskedToPersist = true;
      navigator.storage?.persist?.().catch(() => {});
    }
    if (this.tabs.hasTurn) return this.#write();
    this.#isWaiting = true;
    void this.withTurn(() => {});
  }

  /**
   * Runs `action` while no other tab can write or claim a game, and stores what it changes.
   * @template T
   * @param {() => T} action
   */
  async withTurn(action) {
    do {
      await this.tabs.takeTurn();
      await this.tabs.survey();
    } while (!this.tabs.hasTurn);
    try {
      return action();
    } finally {
      this.#write();
      if (document.hidden) this.#giveWay();
    }
  }

  /**
   * This tab plays the game from now on, and needs no save of it brought back.
   * @param {GameName} name
   */
  adopt(name) {
    this.#restored.add(name);
  }

  /**
   * The first time that a game is shown, continues what this tab played of it before a reload. A new
   * tab takes the newest free save.
   * @param {GameName} name
   * @param {Session} session
   */
  async restore(name, session) {
    if (this.#restored.has(name)) return;
    const own = noted("sessionStorage", name);
    this.adopt(name);
    await this.tabs.survey();
    // The locks of the page before a reload may outlive it for a moment.
    for (let tries = 0; own && this.tabs.others.has(own) && tries < 5; tries++) {
      await sleep(60);
      await this.tabs.survey();
    }
    const wanted = () => session.saves().find(({ game }) => own === null || game === own)?.game;
    if (!wanted()) return;
    await this.withTurn(() => {
      const game = wanted();
      try {
        if (game) session.send({ continue: game });
      } catch {
        // The store has set a damaged save aside, and says so itself.
      }
    });
  }

  #write() {
    [this.#isWaiting, this.isWorking] = [false, true];
    for (const [name, session] of this.sessions) {
      this.isWorking = session.write() && this.isWorking;
      session.takeNotices().forEach(notifyOnce);
      if (this.#restored.has(name)) note("sessionStorage", name, session.game());
    }
  }

  #giveWay() {
    this.#pause();
    if (this.tabs.hasTurn) this.#write();
    this.tabs.endTurn();
  }
}
