// A window onto a board of any size: it draws only the cells in view, and pans and zooms.

import { brush, clamp, el, palette, touchScreen } from "../dom.js";
import { shades } from "../engine.js";
import { rem, sizeCanvas } from "../stage.js";
import { Art } from "./art.js";

/** @import { Area, Mark, Point, Shade, Size } from "../types.js" */

/** The least size of a cell, in CSS pixels, before a board pans instead of shrinking. */
const COMFORTABLE = { finger: 30, mouse: 20 };
const LARGEST_CELL = 96;
/** Zooming out stops here, so that a frame stays quick. */
const MOST_IN_VIEW = 12_000;

/** So few cells with the same odds are no crowd, and keep their colour. */
const FEW_CELLS = 20;

export class Board {
  canvas = el("canvas", {
    class: "board",
    tabindex: 0,
    role: "application",
    "aria-label": "Minefield. Move with the arrow keys.",
  });
  /** @type {Size} */
  size = { width: 1, height: 1 };
  /** @type {Point} */
  cursor = [0, 0];
  showsCursor = false;
  /** @type {Mark[]} */
  marks = [];
  /** Draws over the cells, in units of one cell. @type {((context: CanvasRenderingContext2D) => void) | null} */
  overlay = null;
  /** Called when the zoom has changed. */
  onZoom = () => {};

  /** Lengths from here on are in device pixels. */
  #room = { width: 1, height: 1 };
  #left = 0;
  #top = 0;
  /** The size of a cell that the player chose, in CSS pixels. @type {number | null} */
  #zoom = null;
  #art = new Art(1, palette());
  /** @type {Uint8Array | null} */
  #odds = null;
  /** @type {Shade[]} */
  #shades = shades();
  #tiles;
  /** The picture that each cell in view shows, unless something covers it. @type {(HTMLCanvasElement | null)[]} */
  #drawn = [];
  /** The view that those pictures are for. */
  #drawnView = "";

  /** @param {(area: Area) => ArrayLike<number>} tiles */
  constructor(tiles) {
    this.#tiles = tiles;
    this.canvas.addEventListener("contextrestored", () => ((this.#drawnView = ""), this.draw()));
  }

  get #cell() {
    return this.#art.size;
  }

  /** The size of a cell at which the whole board shows, in CSS pixels. */
  get #fitting() {
    return Math.min(this.#room.width / this.size.width, this.#room.height / this.size.height) / devicePixelRatio;
  }

  get #usual() {
    const least = touchScreen.matches ? COMFORTABLE.finger : COMFORTABLE.mouse;
    // A board that nearly fits is better a little small than cut off.
    return clamp(this.#fitting, this.#fitting > 0.7 * least ? 0 : least, 3.4 * rem());
  }

  /** Whether the player has zoomed, or may want to. */
  get needsZoom() {
    return this.#zoom !== null || this.#fitting < this.#usual;
  }

  /** Whether the board is zoomed out beyond its usual size. */
  get isOverview() {
    return this.#zoom !== null && this.#zoom < this.#usual;
  }

  /** The columns and rows that are wholly in view. @returns {Point} */
  get span() {
    return [Math.floor(this.canvas.width / this.#cell), Math.floor(this.canvas.height / this.#cell)];
  }

  /**
   * @param {Size} size In cells.
   * @param {Size} room In CSS pixels.
   */
  fit(size, room) {
    const isAnother = size.width !== this.size.width || size.height !== this.size.height;
    this.size = { width: size.width, height: size.height };
    this.#room = { width: Math.floor(room.width * devicePixelRatio), height: Math.floor(room.height * devicePixelRatio) };
    if (isAnother) this.#zoom = null;
    this.#art = new Art(1, palette());
    this.#scale();
    if (isAnother) this.centre([size.width >> 1, size.height >> 1]);
  }

  #scale() {
    const cell = Math.max(2, Math.floor((this.#zoom ?? this.#usual) * devicePixelRatio + 1e-6));
    if (cell !== this.#cell) this.#art = new Art(cell, this.#art.colour);
    const { width, height } = this.size;
    sizeCanvas(this.canvas, Math.min(this.#room.width, width * cell), Math.min(this.#room.height, height * cell));
    this.#drawnView = "";
    this.pan(0, 0);
  }

  /**
   * Moves the view by CSS pixels. Returns whether it could.
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    const [left, top] = [this.#left, this.#top];
    this.#left = clamp(left + right * devicePixelRatio, 0, this.size.width * this.#cell - this.canvas.width);
    this.#top = clamp(top + down * devicePixelRatio, 0, this.size.height * this.#cell - this.canvas.height);
    return left !== this.#left || top !== this.#top;
  }

  /**
   * @param {number} factor
   * @param {Point} [about] The place in the window that stays still. The middle, unless given.
   */
  zoom(factor, about) {
    const box = this.canvas.getBoundingClientRect();
    const anchor = about ?? [box.x + box.width / 2, box.y + box.height / 2];
    const before = this.#inCells(anchor);
    const crowded = Math.sqrt((this.#room.width * this.#room.height) / MOST_IN_VIEW) / devicePixelRatio;
    const least = Math.min(this.#usual, Math.max(Math.min(this.#fitting, 16), crowded, 6));
    this.#zoom = clamp((this.#zoom ?? this.#usual) * factor, least, LARGEST_CELL);
    this.#scale();
    const [after, cell] = [this.#inCells(anchor), this.#cell / devicePixelRatio];
    this.pan((before[0] - after[0]) * cell, (before[1] - after[1]) * cell);
    this.onZoom();
  }

  /** Goes back to the usual size, or from there to as much of the board as can be shown. */
  toggleOverview() {
    const isUsual = this.#zoom === null;
    if (isUsual && !this.needsZoom) return;
    this.zoom((isUsual ? this.#fitting : this.#usual) / (this.#zoom ?? this.#usual));
    if (!isUsual) this.#zoom = null;
    this.#scale();
    this.onZoom();
  }

  /**
   * Puts the cursor on a cell, in the middle of the view.
   * @param {Point} at
   */
  centre([x, y]) {
    this.cursor = [x, y];
    this.#left = (x + 0.5) * this.#cell - this.canvas.width / 2;
    this.#top = (y + 0.5) * this.#cell - this.canvas.height / 2;
    this.pan(0, 0);
  }

  /**
   * Pans just enough to show a cell and its neighbours.
   * @param {Point} at
   */
  bringIntoView([x, y]) {
    this.#left = clamp(this.#left, (x + 2) * this.#cell - this.canvas.width, (x - 1) * this.#cell);
    this.#top = clamp(this.#top, (y + 2) * this.#cell - this.canvas.height, (y - 1) * this.#cell);
    this.pan(0, 0);
  }

  /**
   * @param {Point} place In the window.
   * @returns {Point}
   */
  #inCells([x, y]) {
    const box = this.canvas.getBoundingClientRect();
    const scale = this.canvas.width / box.width;
    return [((x - box.x) * scale + Math.round(this.#left)) / this.#cell, ((y - box.y) * scale + Math.round(this.#top)) / this.#cell];
  }

  /**
   * @param {{ clientX: number, clientY: number }} event
   * @returns {Point | null}
   */
  cellUnder({ clientX, clientY }) {
    const box = this.canvas.getBoundingClientRect();
    if (clientX < box.left || clientX >= box.right || clientY < box.top || clientY >= box.bottom) return null;
    const [x, y] = this.#inCells([clientX, clientY]).map(Math.floor);
    return [Math.min(x, this.size.width - 1), Math.min(y, this.size.height - 1)];
  }

  /** @param {Uint8Array | null} odds A code for each cell. */
  set odds(odds) {
    this.#odds = odds;
    const counts = new Uint32Array(256);
    for (const shade of odds ?? []) counts[shade]++;
    const many = Math.max(FEW_CELLS, ...counts.slice(0, this.#shades.length));
    this.#shades.forEach((shade, index) => (shade.isUsual = counts[index] === many && shade.chance % 1 !== 0));
  }

  /** @param {Point} at */
  shadeAt([x, y]) {
    return this.#odds ? this.#shades[this.#odds[y * this.size.width + x]] : undefined;
  }

  /** Paints only the cells that have changed, which keeps a click quick with no GPU. */
  draw() {
    const [context, cell, art] = [brush(this.canvas), this.#cell, this.#art];
    const [left, top] = [Math.round(this.#left), Math.round(this.#top)];
    const area = {
      left: Math.floor(left / cell),
      top: Math.floor(top / cell),
      right: Math.ceil((left + this.canvas.width) / cell),
      bottom: Math.ceil((top + this.canvas.height) / cell),
    };
    const tiles = this.#tiles(area);
    if (this.overlay || this.#drawnView !== `${left},${top}`) this.#drawn = [];
    this.#drawnView = `${left},${top}`;
    const isCut = this.size.width * cell > this.canvas.width || this.size.height * cell > this.canvas.height;
    context.setTransform(1, 0, 0, 1, -left, -top);
    for (let y = area.top, index = 0; y < area.bottom; y++) {
      for (let x = area.left; x < area.right; x++, index++) {
        const picture = art.tile(tiles[index], this.shadeAt([x, y]));
        if (picture !== this.#drawn[index]) context.drawImage(picture, x * cell, y * cell);
        const isUnderScrollBar = isCut && (x >= area.right - 2 || y >= area.bottom - 2);
        this.#drawn[index] = isUnderScrollBar ? null : picture;
      }
    }
    const cursor = this.showsCursor ? [/** @type {const} */ ({ kind: "cursor", at: this.cursor })] : [];
    for (const { kind, at: [x, y] } of [...this.marks, ...cursor]) {
      if (x < area.left || x >= area.right || y < area.top || y >= area.bottom) continue;
      context.drawImage(art.mark(kind), x * cell, y * cell);
      this.#drawn[(y - area.top) * (area.right - area.left) + x - area.left] = null;
    }
    context.scale(cell, cell);
    this.overlay?.(context);
    context.resetTransform();
    this.#drawScrollBars(context);
  }

  /** @param {CanvasRenderingContext2D} context */
  #drawScrollBars(context) {
    const [{ width, height }, thick] = [this.canvas, Math.round(4 * devicePixelRatio)];
    const across = width / (this.size.width * this.#cell);
    const down = height / (this.size.height * this.#cell);
    context.fillStyle = this.#art.colour("scroll");
    if (across < 1) context.fillRect(this.#left * across, height - thick, Math.max(width * across, 3 * thick), thick);
    if (down < 1) context.fillRect(width - thick, this.#top * down, thick, Math.max(height * down, 3 * thick));
  }
}
