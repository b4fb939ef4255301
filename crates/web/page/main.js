// Loads the module, and decides which screen is shown.

import { Background } from "./background.js";
import { closeDialogs } from "./dialog.js";
import { el, fill, messageOf, pressShortcut, tool } from "./dom.js";
import init, { MinesSession, SnakeSession } from "./engine.js";
import { openHelp } from "./help.js";
import { guardDoubleClicks, guardPastes, keyOf } from "./input.js";
import { LONGEST_SIDE } from "./limits.js";
import { openCoach } from "./mines/coach.js";
import { openMinesOptions } from "./mines/options.js";
import { MinesPlay } from "./mines/play.js";
import { PositionPage } from "./mines/position.js";
import { PracticePage } from "./mines/practice.js";
import { MinesReplayPage } from "./mines/replay.js";
import { notify, tray } from "./notices.js";
import { changeRelease, keepOffline } from "./offline.js";
import { acceptDrops, followLink, openOpener, read } from "./open.js";
import { openRecords } from "./records.js";
import { ArenaReplayPage } from "./snake/arena.js";
import { openSnakeOptions } from "./snake/options.js";
import { SnakePlay } from "./snake/play.js";
import { SnakeReplayPage } from "./snake/replay.js";
import { LocalStorage, note, noted } from "./storage.js";
import { Store } from "./store.js";
import { Themes } from "./themes.js";
import { Trail } from "./trail.js";

/** @import { App, GameName, Page, Shown } from "./types.js" */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const header = /** @type {HTMLElement} */ (document.querySelector("header"));

/** @implements {App} */
class Site {
  store = new Store(() => this.page?.pause(), () => this.redraw());
  mines = new MinesSession(new LocalStorage("mines", this.store), LONGEST_SIDE.mines);
  snake = new SnakeSession(new LocalStorage("snake", this.store), LONGEST_SIDE.snake);
  themes = new Themes(this.mines, () => this.redraw());
  games = { mines: new MinesPlay(this.mines, this), snake: new SnakePlay(this.snake, this) };
  /** @type {Page | null} */
  page = null;
  #trail = new Trail(() => void this.#route());
  /** The game that a link or a board has begun, while the address holds that. @type {string | undefined} */
  #opened;
  /** What each game was last begun from, for when its screen comes back. @type {Partial<Record<GameName, Shown>>} */
  #origins = {};

  async start() {
    this.themes.apply();
    this.store.sessions.set("mines", this.mines).set("snake", this.snake);
    this.#addMenu();
    this.#listen();
    await this.#route();
  }

  get game() {
    return this.page?.game ?? "mines";
  }

  keep() {
    this.store.keep();
    // A link or a board stays in the address for as long as its game is on the screen.
    if (this.#opened && this.#opened !== this[this.game].game() && this.page) this.#note(this.page);
  }

  redraw() {
    this.themes.apply();
    this.page?.fit();
    this.keep();
  }

  async back(game = this.game) {
    await this.store.restore(game, this[game]);
    const origin = this.#origins[game];
    this.#turnTo(this.games[game], origin?.game === this[game].game() ? origin : undefined);
  }

  /** @type {App["openOptions"]} */
  openOptions(board) {
    this.page?.pause();
    if (this.game === "mines") openMinesOptions(this.mines, this.themes, this, board);
    else openSnakeOptions(this.snake, this.themes, this);
  }

  /** @type {App["watch"]} */
  async watch(file, at, player = "me") {
    try {
      const opened = await read(file);
      if (opened) this.show({ opened, file, player });
      if (at !== undefined && this.page instanceof MinesReplayPage) this.page.stopBefore(at);
    } catch (error) {
      notify(messageOf(error));
    }
  }

  /** @type {App["show"]} */
  show(shown) {
    const { opened, file = new Uint8Array(), player = "anyone" } = shown;
    switch (opened.kind) {
      case "mines":
      case "snake":
        this[opened.kind][opened.isLink ? "start" : "load"](opened.start);
        this.store.adopt(opened.kind);
        return this.#turnTo(this.games[opened.kind], { opened, link: shown.link, game: this[opened.kind].game() });
      case "minesReplay":
        return this.#turnTo(new MinesReplayPage(file, player, this), shown);
      case "snakeReplay":
        return this.#turnTo(new SnakeReplayPage(file, opened, this), shown);
      case "arenaReplay":
        return this.#turnTo(new ArenaReplayPage(file, this), shown);
      case "position":
        return this.#turnTo(new PositionPage(opened, this, () => this.page && this.#note(this.page, { opened })), { opened });
      case "practice":
        return this.#turnTo(new PracticePage(opened.puzzles, this), shown);
      case "unclear":
        throw new Error(opened.causes.join(" "));
    }
  }

  /**
   * @param {Page} page
   * @param {Shown} [shown]
   */
  #note(page, shown) {
    this.#opened = shown?.game;
    if (shown?.game) this.#origins[page.game] = shown;
    this.#trail.note({ hash: shown?.link ?? `#${page.game}`, isVisit: page !== this.games[page.game], shown });
  }

  /**
   * @param {Page} page
   * @param {Shown} [shown]
   */
  #turnTo(page, shown) {
    closeDialogs();
    if (page !== this.page) {
      this.page?.pause();
      this.page?.close?.();
      this.page = page;
      fill(main, page.root);
      page.root.querySelector(".side")?.prepend(tray);
    }
    this.#note(page, shown);
    document.title = page.title;
    document.body.dataset.game = page.game;
    note("localStorage", "last", page.game);
    for (const link of header.querySelectorAll("a")) link.ariaCurrent = link.dataset.game === page.game ? "page" : null;
    scrollTo(0, 0);
    page.fit();
    page.focus();
    this.keep();
  }

  /** Shows what the address and its entry in the history stand for. */
  async #route() {
    const [link, name, query] = /^#?([^?]*)\??(.*)$/s.exec(location.hash) ?? [""];
    /** @type {GameName} */
    const game = (name || noted("localStorage", "last")) === "snake" ? "snake" : "mines";
    const { shown, isVisit } = this.#trail.entry ?? {};
    if (!isVisit) await this.store.restore(game, this[game]);
    try {
      if (shown?.game === this[game].game()) return this.#turnTo(this.games[game], shown);
      if (shown) return this.show(shown);
    } catch (error) {
      notify(messageOf(error));
    }
    await this.back(game);
    if (name && name !== game) notify("This link cannot be opened. It names neither of the games here.");
    else if (query) void followLink(link, this);
  }

  #addMenu() {
    const paused = (/** @type {() => void} */ action) => () => (this.page?.pause(), action());
    const coach = tool("coach", "Coach", null, paused(() => openCoach(this)));
    coach.classList.add("for-mines");
    const tools = [
      coach,
      tool("options", "Options", null, () => this.openOptions()),
      tool("records", "Records", null, paused(() => openRecords(this[this.game], this))),
      tool("open", "Open", null, paused(() => openOpener(this))),
      tool("help", "Help", "?", paused(() => openHelp(this.game))),
    ];
    header.append(el("div", { class: "menu" }, ...tools));
  }

  #listen() {
    guardDoubleClicks();
    guardPastes();
    addEventListener("resize", () => this.page?.fit());
    addEventListener("keydown", (event) => this.#onKey(event));
    addEventListener("pointerdown", () => document.body.classList.remove("tabbing"));
    acceptDrops((given) => (this.page?.pause(), openOpener(this, given)));
    header.querySelector("nav")?.addEventListener("click", (event) => {
      if (!(event.target instanceof Element && event.target.closest("[aria-current]"))) return;
      event.preventDefault();
      if (this.#trail.entry?.isVisit) void this.back();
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
    const key = keyOf(event);
    const within = (/** @type {string} */ selector) => event.target instanceof Element && event.target.closest(selector);
    const isForControl = within("input:not([type=range]), select") || (within("button, a") && [" ", "enter"].includes(key));
    if (event.ctrlKey || event.metaKey || event.altKey || isForControl || document.querySelector("dialog[open]")) return;
    if (key === "tab") document.body.classList.add("tabbing");
    else if (key === "t") this.themes.next();
    else if (this.page?.onKey(key, event) || (!event.repeat && pressShortcut(document.body, key))) event.preventDefault();
  }
}

async function start() {
  if (await changeRelease()) return;
  const response = await fetch(new URL("engine_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  Background.module = await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: Background.module });
  await new Site().start();
  await keepOffline();
}

start().catch((error) => fill(main, el("p", { class: "loading", role: "alert" }, `The games could not start. ${messageOf(error)}`)));
