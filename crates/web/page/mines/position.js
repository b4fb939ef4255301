// The screen that shows the odds of a position from a file or the clipboard.

import { el, fill, setText, tool } from "../dom.js";
import { describeTile } from "../engine.js";
import { Card, stage } from "../stage.js";
import { TILE } from "./art.js";
import { Board } from "./board.js";
import { Cabinet } from "./cabinet.js";
import { followGestures, navigate } from "./gestures.js";

/** @import { App, Area, Page, Point, Position } from "../types.js" */

/** @implements {Page} */
export class PositionPage {
  /** @readonly */
  game = "mines";
  title = "Minesweeper position";
  #board = new Board((area) => this.#tiles(area));
  #reading = el("p", { class: "faint", role: "status" }, "Each cell shows its chance of a mine, in percent. A tick is safe, and a dot is a mine.");

  /**
   * @param {Position} position
   * @param {App} app
   */
  constructor(position, app) {
    this.position = position;
    this.minesLeft = position.tiles.reduce((left, tile) => left - Number(tile === TILE.flag), position.mines);
    this.cabinet = new Cabinet(this.#board, { label: "Back to the game", action: () => app.back() });
    const card = new Card();
    card.name({ title: position.title, standing: "position" });
    card.tell(position.summary);
    fill(card.details, position.note && el("p", { class: "problem" }, position.note), this.#reading);
    this.root = stage(this.title, {
      bar: [tool("back", "Leave", "Escape", () => app.back())],
      cabinet: this.cabinet.root,
      tools: [this.cabinet.zoom],
      side: [card.root],
    });
    this.#board.odds = Uint8Array.from(position.odds);
    followGestures(this.#board, { point: (at) => this.#read(at) });
  }

  fit() {
    this.cabinet.fit(this.position);
    this.cabinet.draw({ status: "playing", minesLeft: this.minesLeft, seconds: 0 });
  }

  pause() {}

  focus() {
    this.#board.canvas.focus({ preventScroll: true });
  }

  /** @type {Page["onKey"]} */
  onKey(key) {
    const hasMoved = navigate(this.#board, key);
    if (hasMoved) this.#read(this.#board.cursor);
    return hasMoved;
  }

  /** @param {Area} area */
  #tiles({ left, top, right, bottom }) {
    const { tiles, width } = this.position;
    return Array.from({ length: bottom - top }, (_, row) => tiles.slice((top + row) * width + left, (top + row) * width + right)).flat();
  }

  /** @param {Point} at */
  #read(at) {
    const tile = this.position.tiles[at[1] * this.position.width + at[0]];
    setText(this.#reading, `${describeTile(at, tile)} ${this.#board.shadeAt(at)?.words ?? ""}`);
  }
}
