// Loads the module, and decides which screen is shown.

import { Background } from "./background.js";
import { el, fill, messageOf, pressShortcut, tool } from "./dom.js";
import init, { MinesSession, SnakeSession } from "./engine.js";
import { openHelp } from "./help.js";
import { LONGEST_SIDE } from "./limits.js";
import { openMinesOptions } from "./mines/options.js";
import { MinesPlay } from "./mines/play.js";
import { PositionPage } from "./mines/position.js";
import { MinesReplayPage } from "./mines/replay.js";
import { notify } from "./notices.js";
import { acceptDrops, followLink, openOpener, read } from "./open.js";
import { openRecords } from "./records.js";
import { openSnakeOptions } from "./snake/options.js";
import { SnakePlay } from "./snake/play.js";
import { SnakeReplayPage } from "./snake/replay.js";
import { LocalStorage, note, noted } from "./storage.js";
import { Store } from "./store.js";
import { Themes } from "./themes.js";

/** @import { App, GameName, Page } from "./types.js" */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const header = /** @type {HTMLElement} */ (document.querySelector("header"));

/** @implements {App} */
class Site {
  store = new Store(() => this.page?.pause(), () => this.redraw());
  mines = new MinesSession(new LocalStorage("mines", this.store.tabs), LONGEST_SIDE.mines);
  snake = new SnakeSession(new LocalStorage("snake", this.store.tabs), LONGEST_SIDE.snake);
  themes = new Themes(this.mines, () => this.redraw());
  games = { mines: new MinesPlay(this.mines, this), snake: new SnakePlay(this.snake, this) };
  /** @type {Page | null} */
  page = null;

  async start() {
    this.themes.apply();
    this.store.sessions.set("mines", this.mines).set("snake", this.snake);
    for (const [name, session] of this.store.sessions) await this.store.restore(name, session);
    this.#addMenu();
    this.#listen();
    this.#route();
  }

  get game() {
    return this.page?.game ?? "mines";
  }

  keep() {
    this.store.keep();
  }

  redraw() {
    this.themes.apply();
    this.page?.fit();
    this.keep();
  }

  back() {
    this.#turnTo(this.games[this.game]);
  }

  /** @type {App["openOptions"]} */
  openOptions(board) {
    this.page?.pause();
    if (this.game === "mines") openMinesOptions(this.mines, this.themes, this, board);
    else openSnakeOptions(this.snake, this.themes, this);
  }

  /** @type {App["watch"]} */
  async watch(file, at) {
    try {
      const opened = await read(file);
      if (opened) this.show(opened, file, "me");
      if (at !== undefined && this.page instanceof MinesReplayPage) this.page.stopBefore(at);
    } catch (error) {
      notify(messageOf(error));
    }
  }

  /** @type {App["show"]} */
  show(opened, file = new Uint8Array(), player = "anyone") {
    switch (opened.kind) {
      case "mines":
      case "snake":
        this[opened.kind][opened.isLink ? "start" : "load"](opened.start);
        return this.#turnTo(this.games[opened.kind]);
      case "minesReplay":
        return this.#turnTo(new MinesReplayPage(file, player, this));
      case "snakeReplay":
        return this.#turnTo(new SnakeReplayPage(file, opened, this));
      case "position":
        return this.#turnTo(new PositionPage(opened, this));
      case "unclear":
        throw new Error(opened.causes.join(" "));
    }
  }

  /** @param {Page} page */
  #turnTo(page) {
    // A replay or a position has a place in the history, so that Back returns to the game.
    const isVisit = (/** @type {Page | null} */ it) => it !== this.games[it?.game ?? "mines"];
    history[isVisit(page) && !isVisit(this.page) ? "pushState" : "replaceState"](null, "", `#${page.game}`);
    if (page !== this.page) {
      this.page?.pause();
      this.page?.close?.();
      this.page = page;
      fill(main, page.root);
    }
    document.title = page.title;
    note("localStorage", "last", page.game);
    for (const link of header.querySelectorAll("a")) link.ariaCurrent = link.dataset.game === page.game ? "page" : null;
    scrollTo(0, 0);
    page.fit();
    page.focus();
    this.keep();
  }

  #route() {
    const [link, name, query] = /^#?([^?]*)\??(.*)$/s.exec(location.hash) ?? [""];
    /** @type {GameName} */
    const game = (name || noted("localStorage", "last")) === "snake" ? "snake" : "mines";
    this.#turnTo(this.games[game]);
    if (name && name !== game) notify("This link cannot be opened. It names neither of the games here.");
    else if (query) void followLink(link, this);
  }

  #addMenu() {
    const paused = (/** @type {() => void} */ action) => () => (this.page?.pause(), action());
    const records = () => openRecords(this[this.game], this, this.store, () => this.redraw());
    const tools = [
      tool("options", "Options", null, () => this.openOptions()),
      tool("records", "Records", null, paused(records)),
      tool("open", "Open", null, paused(() => openOpener(this))),
      tool("help", "Help", "?", paused(() => openHelp(this.game))),
    ];
    header.append(el("div", { class: "menu" }, ...tools));
  }

  #listen() {
    addEventListener("popstate", () => this.#route());
    addEventListener("resize", () => this.page?.fit());
    addEventListener("keydown", (event) => this.#onKey(event));
    addEventListener("pointerdown", () => document.body.classList.remove("tabbing"));
    acceptDrops((given) => (this.page?.pause(), openOpener(this, given)));
    header.querySelector("nav")?.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("[aria-current]")) this.back();
    });
    // After a click on a tool the keys should go to the game again, and not press that tool.
    addEventListener("click", ({ target, detail }) => {
      const isTool = target instanceof Element && !target.closest("form, input, select");
      if (detail > 0 && isTool && !document.querySelector("dialog[open]") && getSelection()?.isCollapsed) this.page?.focus();
    });
    document.addEventListener("close", () => this.#refocus(), true);
    this.#followPixelRatio();
  }

  #refocus() {
    if (!document.querySelector("dialog[open]")) this.page?.focus();
  }

  /** Moving to another monitor changes the pixel ratio with no resize. */
  #followPixelRatio() {
    const changed = () => (this.page?.fit(), this.#followPixelRatio());
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const key = event.key === "=" ? "+" : event.key?.toLowerCase();
    const within = (/** @type {string} */ selector) => event.target instanceof Element && event.target.closest(selector);
    const isForControl = within("input:not([type=range]), select") || (within("button, a") && [" ", "enter"].includes(key));
    if (event.ctrlKey || event.metaKey || event.altKey || isForControl || document.querySelector("dialog[open]")) return;
    if (key === "tab") document.body.classList.add("tabbing");
    else if (key === "t") this.themes.next();
    else if (this.page?.onKey(key, event) || (!event.repeat && pressShortcut(document.body, key))) event.preventDefault();
  }
}

try {
  const response = await fetch(new URL("engine_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  Background.module = await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: Background.module });
  await new Site().start();
} catch (error) {
  fill(main, el("p", { class: "loading", role: "alert" }, `The games could not start. ${messageOf(error)}`));
}
