// Draws a field with one snake or several. Between two steps each slides from the last one to this one.

import { brush, clamp, el, palette, touchScreen } from "../dom.js";
import { LONGEST_SIDE } from "../limits.js";
import { rem, roomIn, sizeCanvas } from "../stage.js";

/** @import { Contender, Ground, Point, Scene, Size } from "../types.js" */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/**
 * The marks along the backs of the snakes after the first, which tell them apart with no colour.
 * @type {{ dashes: number[], lineWidth: number, lineCap: CanvasLineCap }[]}
 */
const MARKINGS = [
  { dashes: [0.2, 0.3], lineWidth: 0.72, lineCap: "butt" },
  { dashes: [0, 0.5], lineWidth: 0.3, lineCap: "round" },
  { dashes: [], lineWidth: 0.18, lineCap: "round" },
  { dashes: [1, 1], lineWidth: 0.72, lineCap: "butt" },
];

/**
 * The name of a snake's colour in the style sheets. The first looks as in a game for one.
 * @param {number} seat
 */
export function skinOf(seat) {
  return seat === 0 ? "snake" : `snake-${1 + ((seat - 1) % 7)}`;
}

/**
 * @param {ArrayLike<number>} cells
 * @param {number} index
 * @returns {Point}
 */
function cellAt(cells, index) {
  return [cells[2 * index], cells[2 * index + 1]];
}

/** @param {ArrayLike<number>} cells */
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
  /** Each from the tail to the head. @type {Point[][]} */
  #bodies = [];
  /** The field before the last step, while that is being drawn. @type {{ tails: Point[], foods: Point[] } | null} */
  #last = null;

  /**
   * What the window can show. Even sides keep small changes of the window from making a new table.
   * A phone's height changes with its address bar, so there the field follows from the width alone.
   */
  fitting() {
    const room = roomIn(this.well);
    if (touchScreen.matches) room.height = room.width * (innerHeight > innerWidth ? 1.1 : 0.7);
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
   * @param {(seat: number) => ArrayLike<number>} body
   * @param {number | null} share How far it is to the next step; `null` while the snakes stand still.
   */
  draw(scene, body, share) {
    const before = this.#scene?.round === scene.round ? this.#scene : null;
    if (scene.steps !== before?.steps) {
      const isNextStep = before !== null && scene.steps === before.steps + 1;
      this.#last = isNextStep ? { tails: this.#bodies.map((cells) => cells[0]), foods: listed(before.foods) } : null;
      this.#bodies = scene.snakes.map((_, seat) => listed(body(seat)).reverse());
    }
    this.#scene = scene;
    if (share === null || reducedMotion.matches) this.#last = null;
    const done = this.#last ? (share ?? 1) : 1;

    const context = brush(this.canvas);
    context.resetTransform();
    context.drawImage(this.#backdrop, 0, 0);
    context.setTransform(this.#cell, 0, 0, this.#cell, this.#cell / 2, this.#cell / 2);
    context.fillStyle = this.#colour("hazard");
    for (const [x, y] of listed(scene.hazards ?? [])) context.fillRect(x - 0.46, y - 0.46, 0.92, 0.92);
    // A new food grows as an eaten one shrinks.
    const old = new Map(this.#last?.foods.map((food) => [food[0] + 4096 * food[1], food]));
    for (const food of listed(scene.foods)) this.#drawFood(context, food, old.delete(food[0] + 4096 * food[1]) ? 1 : done);
    for (const food of old.values()) this.#drawFood(context, food, 1 - done * done);
    const shown = [...scene.snakes.entries()].filter(([seat]) => this.#bodies[seat].length > 0);
    shown.sort(([, one], [, other]) => Number(other.isOut) - Number(one.isOut));
    for (const [seat, snake] of shown) this.#drawSnake(context, seat, snake, snake.isOut ? 1 : done);
  }

  /**
   * Writes a name by a snake's head, over what was drawn last.
   * @param {number} seat
   * @param {string} name
   * @param {string} colour
   */
  tag(seat, name, colour) {
    const [head, context] = [this.#bodies[seat].at(-1), brush(this.canvas)];
    if (!head) return;
    const size = clamp(0.6 * this.#cell, 12 * devicePixelRatio, rem() * devicePixelRatio);
    context.save();
    context.resetTransform();
    Object.assign(context, { font: `700 ${size}px system-ui, sans-serif`, textAlign: "center", textBaseline: "middle" });
    const [middleX, middleY] = head.map((place) => (place + 0.5) * this.#cell);
    const half = context.measureText(name).width / 2 + size / 2;
    const x = clamp(middleX, half, this.canvas.width - half);
    // The middle of the field is the banner's, so a name goes outwards if it fits.
    const outwards = (2 * middleY < this.canvas.height ? -1 : 1) * (0.6 * this.#cell + size);
    const y = middleY + (clamp(middleY + outwards, size, this.canvas.height - size) === middleY + outwards ? outwards : -outwards);
    context.fillStyle = this.#colour(colour);
    context.beginPath();
    context.roundRect(x - half, y - 0.75 * size, 2 * half, 1.5 * size, size);
    context.fill();
    context.fillStyle = this.#colour(`${colour}-ink`);
    context.fillText(name, x, y);
    context.restore();
  }

  /**
   * Draws an arrow from a snake's head, over what was drawn last.
   * @param {number} seat
   * @param {Point} step
   */
  point(seat, [across, down]) {
    const [[x, y] = [0, 0], context] = [this.#bodies[seat].at(-1), brush(this.canvas)];
    const arrow = new Path2D("M.45-.13h.4v-.24l.5 .37-.5 .37v-.24h-.4z");
    context.save();
    context.translate(x, y);
    context.rotate(Math.atan2(down, across));
    Object.assign(context, { fillStyle: this.#colour("lead"), strokeStyle: this.#colour("pupil"), lineWidth: 0.07 });
    context.fill(arrow);
    context.stroke(arrow);
    context.restore();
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
   * @param {number} seat
   * @param {Contender} snake
   * @param {number} done
   */
  #drawSnake(context, seat, snake, done) {
    const [{ facing, isOut }, body, tail] = [snake, this.#bodies[seat], this.#last?.tails[seat]];
    const hasTailMoved = tail && String(tail) !== String(body[0]);
    const cells = hasTailMoved ? [tail, ...body] : body;
    const path = spine(cells, hasTailMoved ? done : 0, done);
    const stroke = (/** @type {string} */ colour, /** @type {number} */ lineWidth, drop = 0, lineCap = "round") => {
      Object.assign(context, { strokeStyle: this.#colour(colour), lineWidth, lineCap, lineJoin: "round" });
      context.translate(0, drop);
      context.stroke(path);
      context.translate(0, -drop);
    };
    const skin = isOut && seat === 0 ? "snake-dead" : skinOf(seat);
    stroke("snake-shadow", 0.72, 0.1);
    if (seat > 0) stroke("snake-mark", 0.82);
    stroke(skin, 0.72);
    if (seat > 0) {
      const { dashes, lineWidth, lineCap } = MARKINGS[(seat - 1) % MARKINGS.length];
      context.setLineDash(dashes);
      stroke("snake-mark", lineWidth, 0, lineCap);
      context.setLineDash([]);
    } else {
      stroke("snake-back", 0.24, -0.08);
    }
    if (snake.name !== undefined && body.length > 1 && !isOut) {
      const neck = cells[cells.length - 2];
      for (const at of between(cells.at(-3) ?? neck, neck, done)) this.#drawLength(context, at, snake);
    }

    const head = cells[cells.length - 1];
    for (const [x, y] of between(cells.at(-2) ?? head, head, done)) {
      context.save();
      context.translate(x, y);
      context.rotate(Math.atan2(facing[1], facing[0]));
      if (seat > 0) this.#blob(context, "snake-mark", [0.03, 0, 0.53, 0.49]);
      this.#blob(context, skin, [0.03, 0, 0.48, 0.44]);
      for (const side of [-0.22, 0.22]) {
        this.#blob(context, "eye", [0.06, side, 0.17]);
        if (!isOut) this.#blob(context, "pupil", [0.11, side, 0.09]);
        Object.assign(context, { strokeStyle: this.#colour("pupil"), lineWidth: 0.06 });
        if (isOut) context.stroke(new Path2D(`M-.02 ${side - 0.08}l.16 .16m0-.16l-.16 .16`));
      }
      context.restore();
    }
  }

  /**
   * The length decides a meeting of heads, so it is where a player's eyes are.
   * @param {CanvasRenderingContext2D} context
   * @param {Point} at
   * @param {Contender} snake
   */
  #drawLength(context, [x, y], { length, isLongest }) {
    const colour = isLongest ? "lead" : "tag";
    this.#blob(context, `${colour}-ink`, [x, y, 0.52]);
    this.#blob(context, colour, [x, y, 0.47]);
    context.save();
    context.resetTransform();
    Object.assign(context, { font: `700 ${0.62 * this.#cell}px system-ui, sans-serif`, textAlign: "center", textBaseline: "middle", fillStyle: this.#colour(`${colour}-ink`) });
    context.fillText(String(length), (x + 0.5) * this.#cell, (y + 0.54) * this.#cell, 0.8 * this.#cell);
    context.restore();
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
