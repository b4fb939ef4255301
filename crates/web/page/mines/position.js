// The screen on which a position is edited, with its odds following.

import { Background } from "../background.js";
import { labelled, wholeNumber } from "../dialog.js";
import { button, el, fill, icon, messageOf, setText, tool } from "../dom.js";
import { describeTile } from "../engine.js";
import { Card, stage } from "../stage.js";
import { TILE } from "./art.js";
import { Board } from "./board.js";
import { Cabinet } from "./cabinet.js";
import { followGestures, navigate } from "./gestures.js";

/** @import { App, Area, Page, Point, Position } from "../types.js" */

const BRUSHES = [TILE.hidden, TILE.flag, 0, 1, 2, 3, 4, 5, 6, 7, 8];
const GUIDE = "A click counts a cell up, or paints the tile that is chosen. Closed cells show their chance of a mine, in percent.";

/** @implements {Page} */
export class PositionPage {
  /** @readonly */
  game = "mines";
  title = "Minesweeper position";
  #board = new Board((area) => this.#tiles(area));
  #card = new Card();
  #reading = el("p", { class: "faint", role: "status" }, GUIDE);
  #solver = new Background();
  /** @type {number | null} */
  #brush = null;
  #brushes = BRUSHES.map((tile) => {
    const name = tile === TILE.hidden ? "Closed cell" : tile === TILE.flag ? "Flag" : `Number ${tile}`;
    return button(tile === TILE.flag ? icon("flag") : tile < TILE.hidden && `${tile}`, () => this.#choose(tile), { "aria-label": name, title: name });
  });
  /** Each edit's cell, and what was there before. @type {[number, number][]} */
  #edits = [];
  /** The cell that the card tells of. @type {Point | null} */
  #pointedAt = null;

  /**
   * @param {Position} position It is edited in place.
   * @param {App} app
   * @param {() => void} edited
   */
  constructor(position, app, edited) {
    this.position = position;
    this.edited = edited;
    this.cabinet = new Cabinet(this.#board, { label: "Back to the game", action: () => app.back() });
    const mines = wholeNumber(position.mines);
    mines.addEventListener("input", () => mines.validity.valid && ((position.mines = mines.valueAsNumber), this.#solve()));
    fill(this.#card.details, this.#reading, labelled("Mines in all", mines));
    this.root = stage(this.title, {
      bar: [tool("back", "Leave", "Escape", () => app.back()), tool("undo", "Undo", "U", () => this.#undo())],
      cabinet: this.cabinet.root,
      tools: [el("div", { class: "brushes", role: "group", "aria-label": "Tiles" }, ...this.#brushes), this.cabinet.zoom],
      side: [this.#card.root],
    });
    const flag = (/** @type {Point} */ at) => this.#paint(at, this.#tileAt(at) === TILE.flag ? TILE.hidden : TILE.flag);
    followGestures(this.#board, {
      point: (at) => this.#read(at),
      tap: (at) => this.#paint(at, this.#brush ?? Math.min(this.#tileAt(at) + 1, TILE.flag) % TILE.flag),
      flag,
      heldTap: flag,
    });
    void this.#solve();
  }

  fit() {
    this.cabinet.fit(this.position);
    this.#draw();
  }

  pause() {}

  close() {
    this.#solver.close();
  }

  focus() {
    this.#board.canvas.focus({ preventScroll: true });
  }

  /** @type {Page["onKey"]} */
  onKey(key) {
    const tile = /^[0-8]$/.test(key) ? Number(key) : { f: TILE.flag, " ": TILE.hidden, delete: TILE.hidden, backspace: TILE.hidden }[key];
    if (tile !== undefined) this.#paint(this.#board.cursor, tile);
    else if (navigate(this.#board, key)) this.#read(this.#board.cursor);
    else return false;
    return true;
  }

  /** @param {number} tile */
  #choose(tile) {
    this.#brush = this.#brush === tile ? null : tile;
    this.#brushes.forEach((control, index) => (control.ariaPressed = String(BRUSHES[index] === this.#brush)));
  }

  /**
   * @param {Point} at
   * @param {number} tile
   */
  #paint([x, y], tile) {
    const { tiles, width } = this.position;
    this.#edits.push([y * width + x, tiles[y * width + x]]);
    tiles[y * width + x] = tile;
    void this.#solve();
  }

  #undo() {
    const [index, tile] = this.#edits.pop() ?? [0, this.position.tiles[0]];
    this.position.tiles[index] = tile;
    void this.#solve();
  }

  async #solve() {
    const { width, height, mines, tiles } = this.position;
    this.#card.name({ title: `${width}x${height}, ${mines} ${mines === 1 ? "mine" : "mines"}`, standing: "position" });
    this.#draw();
    try {
      const found = await this.#solver.run("analyze", Uint8Array.from(tiles), width, height, mines);
      if (!found) return;
      this.#board.odds = Uint8Array.from(found.odds);
      fill(this.#card.message, found.summary, " ", found.note);
    } catch (error) {
      this.#board.odds = null;
      fill(this.#card.message, el("span", { class: "problem" }, messageOf(error)));
    }
    this.#draw();
    if (this.#pointedAt) this.#read(this.#pointedAt);
    this.edited();
  }

  #draw() {
    const { tiles, mines } = this.position;
    this.cabinet.draw({ status: "playing", minesLeft: tiles.reduce((left, tile) => left - Number(tile === TILE.flag), mines), seconds: 0 });
  }

  /** @param {Area} area */
  #tiles({ left, top, right, bottom }) {
    const { tiles, width } = this.position;
    return Array.from({ length: bottom - top }, (_, row) => tiles.slice((top + row) * width + left, (top + row) * width + right)).flat();
  }

  /** @param {Point} at */
  #tileAt([x, y]) {
    return this.position.tiles[y * this.position.width + x];
  }

  /** @param {Point} at */
  #read(at) {
    this.#pointedAt = at;
    setText(this.#reading, `${describeTile(at, this.#tileAt(at))} ${this.#board.shadeAt(at)?.words ?? ""}`);
  }
}
