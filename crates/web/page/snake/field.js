// Draws a game of Snake. Between two steps the snake slides from the last one to this one.

import { brush, clamp, el, palette } from "../dom.js";
import { LONGEST_SIDE } from "../limits.js";
import { rem, roomIn, sizeCanvas } from "../stage.js";

/** @import { Ground, Point, Scene, Size } from "../types.js" */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {ArrayLike<number>} cells
 * @param {number} index
 * @returns {Point}
 */
function cellAt(cells, index) {
  return [cells[2 * index], cells[2 * index + 1]];
}

/** @param {number[]} cells */
function listed(cells) {
  return Array.from({ length: cells.length / 2 }, (_, index) => cellAt(cells, index));
}

/**
 * The places that are `share` of the way between two cells: one, or two where it crosses an edge.
 * @param {Point} from
 * @param {Point} to
 * @param {number} share
 * @returns {Point[]}
 */
function between([x, y], [toX, toY], share) {
  const [across, down] = [toX - x, toY - y];
  if (Math.abs(across + down) <= 1) return [[x + across * share, y + down * share]];
  const [stepX, stepY] = [-Math.sign(across), -Math.sign(down)];
  return [[x + stepX * share, y + stepY * share], [toX + stepX * (share - 1), toY + stepY * (share - 1)]];
}

/**
 * The line through the cells, which starts `tailShare` into its first step and ends `headShare`
 * into its last.
 * @param {Point[]} cells From the tail to the head.
 * @param {number} tailShare
 * @param {number} headShare
 */
function spine(cells, tailShare, headShare) {
  const path = new Path2D();
  for (let index = 1; index < cells.length; index++) {
    const [from, to, next] = [cells[index - 1], cells[index], cells[index + 1]];
    const starts = between(from, to, index === 1 ? tailShare : 0);
    const ends = between(from, to, next ? 1 : headShare);
    if (index === 1) path.moveTo(...starts[0]);
    const goesStraight = next && ends.length === 1 && next[0] - to[0] === to[0] - from[0] && next[1] - to[1] === to[1] - from[1];
    if (!goesStraight) path.lineTo(...ends[0]);
    if (ends.length > 1) {
      path.moveTo(...starts[1]);
      path.lineTo(...ends[1]);
    }
  }
  return path;
}

export class Field {
  canvas = el("canvas", { class: "field", tabindex: 0, role: "application", "aria-label": "Snake's field. Steer with the arrow keys." });
  well = el("div", { class: "well" }, this.canvas);
  #backdrop = el("canvas");
  #colour = palette();
  #cell = 1;
  /** @type {Scene | null} */
  #scene = null;
  /** From the tail to the head. @type {Point[]} */
  #body = [];
  /** What the last step left behind, while it is being drawn. @type {{ tail: Point, eaten: Point | undefined } | null} */
  #last = null;

  /** What the window can show. Even sides keep small changes of the window from making a new table. */
  fitting() {
    const room = roomIn(this.well);
    const cell = Math.max(22, Math.sqrt((room.width * room.height) / 760));
    const side = (/** @type {number} */ length) => clamp(2 * Math.floor(length / cell / 2), 8, LONGEST_SIDE.snake);
    return { width: side(room.width), height: side(room.height) };
  }

  /** @param {Ground} ground */
  lay(ground) {
    const room = roomIn(this.well);
    const cell = Math.min(room.width / ground.width, room.height / ground.height, 3 * rem()) * devicePixelRatio;
    this.#cell = cell < 2 ? cell : Math.floor(cell);
    this.#colour = palette();
    this.#scene = null;
    const [width, height] = [ground.width, ground.height].map((side) => Math.ceil(side * this.#cell));
    sizeCanvas(this.canvas, width, height);
    Object.assign(this.#backdrop, { width, height });
    this.well.classList.toggle("wraps", ground.wraps);
    this.#drawGrass(ground);
    this.#drawWalls(listed(ground.walls));
  }

  /** @param {Size} size */
  #drawGrass({ width, height }) {
    const context = brush(this.#backdrop);
    context.scale(this.#cell, this.#cell);
    context.fillStyle = this.#colour("grass");
    context.fillRect(0, 0, width + 1, height + 1);
    context.fillStyle = this.#colour("grass-check");
    for (let y = 0; y < height && this.#cell >= 4; y++) {
      for (let x = y % 2; x < width; x += 2) context.fillRect(x, y, 1, 1);
    }
  }

  /** @param {Point[]} walls */
  #drawWalls(walls) {
    const context = brush(this.#backdrop);
    const isWall = new Set(walls.map(String));
    for (const [x, y] of walls) {
      context.fillStyle = this.#colour("wall");
      context.fillRect(x, y, 1, 1);
      context.fillStyle = this.#colour("wall-light");
      if (!isWall.has(`${x},${y - 1}`)) context.fillRect(x, y, 1, 0.14);
      context.fillStyle = this.#colour("wall-dark");
      if (!isWall.has(`${x},${y + 1}`)) context.fillRect(x, y + 0.78, 1, 0.22);
    }
  }

  /**
   * @param {Scene} scene
   * @param {() => ArrayLike<number>} body
   * @param {number | null} share How far it is to the next step; `null` while the snake stands still.
   */
  draw(scene, body, share) {
    const before = this.#scene;
    if (scene.steps !== before?.steps) {
      const [cells, tail] = [body(), this.#body[0]];
      this.#body = Array.from({ length: cells.length / 2 }, (_, index) => cellAt(cells, cells.length / 2 - 1 - index));
      const isNextStep = before !== null && scene.steps === before.steps + 1;
      this.#last = isNextStep ? { tail, eaten: scene.score > before.score ? this.#body.at(-1) : undefined } : null;
    }
    this.#scene = scene;
    if (share === null || scene.hasCrashed || reducedMotion.matches) this.#last = null;
    const done = this.#last ? (share ?? 1) : 1;

    const context = brush(this.canvas);
    context.resetTransform();
    context.drawImage(this.#backdrop, 0, 0);
    context.setTransform(this.#cell, 0, 0, this.#cell, this.#cell / 2, this.#cell / 2);
    // A new food grows as the eaten one shrinks.
    const foods = listed(scene.foods);
    foods.forEach((food, index) => this.#drawFood(context, food, this.#last?.eaten && index === foods.length - 1 ? done : 1));
    if (this.#last?.eaten) this.#drawFood(context, this.#last.eaten, 1 - done * done);
    this.#drawSnake(context, scene, done);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {string} colour
   * @param {[x: number, y: number, across: number, down?: number, turn?: number]} shape
   */
  #blob(context, colour, [x, y, across, down = across, turn = 0]) {
    context.fillStyle = this.#colour(colour);
    context.beginPath();
    context.ellipse(x, y, across, down, turn, 0, 2 * Math.PI);
    context.fill();
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Point} at
   * @param {number} size
   */
  #drawFood(context, [x, y], size) {
    this.#blob(context, "snake-shadow", [x, y + 0.36 * size, 0.34 * size, 0.12 * size]);
    this.#blob(context, "food", [x, y + 0.04 * size, 0.39 * size, 0.37 * size]);
    this.#blob(context, "leaf", [x + 0.14 * size, y - 0.37 * size, 0.17 * size, 0.08 * size, -0.6]);
    this.#blob(context, "food-glint", [x - 0.16 * size, y - 0.07 * size, 0.06 * size, 0.11 * size, 0.5]);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Scene} scene
   * @param {number} done
   */
  #drawSnake(context, { facing, hasCrashed }, done) {
    const hasTailMoved = this.#last && String(this.#last.tail) !== String(this.#body[0]);
    const cells = this.#last && hasTailMoved ? [this.#last.tail, ...this.#body] : this.#body;
    const path = spine(cells, hasTailMoved ? done : 0, done);
    const stroke = (/** @type {string} */ colour, /** @type {number} */ lineWidth, drop = 0) => {
      Object.assign(context, { strokeStyle: this.#colour(colour), lineWidth, lineCap: "round", lineJoin: "round" });
      context.translate(0, drop);
      context.stroke(path);
      context.translate(0, -drop);
    };
    const skin = hasCrashed ? "snake-dead" : "snake";
    stroke("snake-shadow", 0.72, 0.1);
    stroke(skin, 0.72);
    stroke("snake-back", 0.24, -0.08);

    const head = cells[cells.length - 1];
    for (const [x, y] of between(cells.at(-2) ?? head, head, done)) {
      context.save();
      context.translate(x, y);
      context.rotate(Math.atan2(facing[1], facing[0]));
      this.#blob(context, skin, [0.03, 0, 0.48, 0.44]);
      for (const side of [-0.22, 0.22]) {
        this.#blob(context, "eye", [0.06, side, 0.17]);
        if (!hasCrashed) this.#blob(context, "pupil", [0.11, side, 0.09]);
        Object.assign(context, { strokeStyle: this.#colour("pupil"), lineWidth: 0.06 });
        if (hasCrashed) context.stroke(new Path2D(`M-.02 ${side - 0.08}l.16 .16m0-.16l-.16 .16`));
      }
      context.restore();
    }
  }
}

/** The figures above a field. */
export class ScoreBoard {
  root = el("dl", { class: "scores" });

  /** @param {Record<string, number>} figures By their labels, which are the same at every call. */
  draw(figures) {
    Object.entries(figures).forEach(([label, figure], index) => {
      const entry = this.root.children[index] ?? this.root.appendChild(el("div", {}, el("dt", {}, label), el("dd", { "data-figure": label })));
      if (entry.children[1].textContent !== String(figure)) entry.children[1].textContent = String(figure);
    });
  }
}
