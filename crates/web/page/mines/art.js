// The tiles and the marks on them. Each is drawn on a grid of 16, at whatever size is needed.

import { brush, el } from "../dom.js";

/** @import { Palette } from "../dom.js" */
/** @import { MarkKind, Shade } from "../types.js" */

/** The module's codes. 0 to 8 are the numbers. */
export const TILE = { hidden: 9, flag: 10, question: 11, mine: 12, exploded: 13, wrongFlag: 14, pushed: 15 };

const DIGITS = [
  "",
  "M5.2 6.2L8.2 4V12M4.8 12H11.6",
  "M4.9 6.4Q4.9 4 7.2 4H8.8Q11.1 4 11.1 6Q11.1 7.4 9.4 8.2L6.6 9.5Q4.9 10.3 4.9 12H12.2",
  "M4 4H8.8Q11.1 4 11.1 6Q11.1 8 8.8 8H6.4M8.8 8Q11.1 8 11.1 10Q11.1 12 8.8 12H4",
  "M6.9 3.1L4.6 9H12.6M10.2 2.9V13.1",
  "M12 4H5V7.7H8.8Q11.1 7.7 11.1 9.8Q11.1 12 8.8 12H3.9",
  "M11.2 4H7.4Q4.9 4 4.9 6.5V9.8Q4.9 12 7.2 12H8.8Q11.1 12 11.1 9.9Q11.1 7.8 8.8 7.8H4.9",
  "M3.9 4H11V5.2L7.2 13",
  "M7.2 8Q5.1 8 5.1 6Q5.1 4 7.2 4H8.8Q10.9 4 10.9 6Q10.9 8 8.8 8H7.2Q4.9 8 4.9 10Q4.9 12 7.2 12H8.8Q11.1 12 11.1 10Q11.1 8 8.8 8",
];
const CROSS = "M3.5 3.5L12.5 12.5M12.5 3.5L3.5 12.5";
const TICK = "M4.8 8.4L7.1 10.8L11.3 5.4";
const FRAME = "M1 1H15V15H1Z";

/** Draws paths on the grid of one tile. */
class Pen {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Palette} colour
   */
  constructor(context, colour) {
    this.context = context;
    this.colour = colour;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} size
   */
  place(x, y, size) {
    this.context.setTransform(size / 16, 0, 0, size / 16, x, y);
  }

  /**
   * @param {string} colour
   * @param {string} path
   */
  fill(colour, path) {
    this.context.fillStyle = this.colour(colour);
    this.context.fill(new Path2D(path));
  }

  /**
   * @param {string} colour
   * @param {number} width
   * @param {string} path
   */
  stroke(colour, width, path) {
    Object.assign(this.context, { strokeStyle: this.colour(colour), lineWidth: width, lineJoin: "round" });
    this.context.stroke(new Path2D(path));
  }

  /**
   * @param {string} colour
   * @param {number} opacity
   */
  tint(colour, opacity) {
    this.context.globalAlpha = opacity;
    this.fill(colour, "M0 0H16V16H0Z");
    this.context.globalAlpha = 1;
  }

  mine() {
    this.stroke("mine", 1.1, "M8 1.8V14.2M1.8 8H14.2M3.9 3.9L12.1 12.1M12.1 3.9L3.9 12.1");
    this.fill("mine", circle(4.4));
    this.fill("glint", "M5.6 5.6H7.4V7.4H5.6Z");
  }

  flag() {
    // The cloth flies to the right. To the left it would look like a 1 where there is no colour.
    this.fill("mine", "M4.9 3H6V11.6H8.4V13H3V11.6H4.9Z");
    this.fill("flag", "M6 2.8L13.2 6.1L6 9.4Z");
  }
}

/** @param {number} radius */
function circle(radius) {
  return `M${8 - radius} 8a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

/**
 * A tile's edges fall on whole device pixels.
 * @param {Pen} pen
 * @param {number} code
 * @param {number} size
 */
function drawTile(pen, code, size) {
  const pixels = (/** @type {number} */ share) => (Math.max(1, Math.round(size * share)) * 16) / size;
  if (code === TILE.hidden || code === TILE.flag || code === TILE.question) {
    const [near, far] = [pixels(0.1), 16 - pixels(0.1)];
    pen.tint("bevel-dark", 1);
    pen.fill("bevel-light", `M0 0H16L${far} ${near}H${near}V${far}L0 16Z`);
    pen.fill("tile", `M${near} ${near}H${far}V${far}H${near}Z`);
  } else {
    const line = pixels(0.035);
    pen.tint("grid", 1);
    pen.fill(code === TILE.exploded ? "blast" : "floor", `M${line} ${line}H16V16H${line}Z`);
  }
  if (DIGITS[code]) pen.stroke(`number-${code}`, 2.15, DIGITS[code]);
  if (code === TILE.flag) pen.flag();
  if (code === TILE.question) pen.stroke("mine", 1.7, "M5.6 6.3Q5.6 4 8 4Q10.4 4 10.4 6Q10.4 7.1 9.2 7.8Q8 8.4 8 9.9M8 11.1V12.8");
  if (code === TILE.mine || code === TILE.exploded) pen.mine();
  if (code === TILE.wrongFlag) {
    pen.flag();
    pen.stroke("floor", 2.8, CROSS);
    pen.stroke("flag", 1.5, CROSS);
  }
}

/**
 * @param {Pen} pen
 * @param {Shade} shade
 * @param {number} code
 * @param {number} size
 */
function drawShade(pen, { chance, label, isUsual }, code, size) {
  if (chance === 0) {
    pen.tint("odds-safe", 0.6);
  } else if (!isUsual) {
    pen.tint("odds-low", Math.min(0.15 + 1.2 * chance, 0.55));
    pen.tint("odds-high", Math.max(0, 0.9 * chance - 0.25));
  }
  if (code === TILE.flag) return pen.flag();
  if (chance === 0) return pen.stroke("odds-ink", 1.5, TICK);
  if (chance === 1) return pen.fill("odds-ink", circle(2.4));
  if (size < 15 * devicePixelRatio) return;
  const font = `${isUsual ? 400 : 700} ${label.length > 2 ? 6 : 7.2}px system-ui, sans-serif`;
  Object.assign(pen.context, { font, textAlign: "center", fillStyle: pen.colour("odds-ink"), globalAlpha: isUsual ? 0.6 : 1 });
  pen.context.fillText(label, 8, 10.5);
}

/**
 * Each mark has a shape of its own, so that none depends on colour.
 * @type {Record<MarkKind | "cursor", (pen: Pen) => void>}
 */
const MARKS = {
  cursor(pen) {
    pen.stroke("cursor-edge", 2.4, "M1.2 1.2H14.8V14.8H1.2Z");
    pen.stroke("cursor", 1.3, "M1.2 1.2H14.8V14.8H1.2Z");
  },
  target(pen) {
    pen.tint("cursor", 0.25);
    pen.stroke("cursor", 1.6, circle(7));
  },
  first_number(pen) {
    pen.tint("clue", 0.35);
    pen.stroke("clue-edge", 1.5, "M2 14.8H14");
  },
  second_number(pen) {
    pen.tint("clue", 0.35);
    pen.stroke("clue-edge", 1.3, FRAME);
  },
  shared(pen) {
    pen.tint("clue", 0.35);
    pen.context.lineCap = "round";
    pen.stroke("clue-edge", 2, "M3 3h.01M13 3h.01M3 13h.01M13 13h.01");
  },
  clue(pen) {
    pen.tint("clue", 0.35);
    pen.context.setLineDash([2, 1.5]);
    pen.stroke("clue-edge", 1, FRAME);
    pen.context.setLineDash([]);
  },
  mine(pen) {
    pen.tint("odds-high", 0.4);
    pen.stroke("clue-edge", 1, "M8 1L15 8L8 15L1 8Z");
    pen.fill("odds-ink", circle(2.4));
  },
  safe(pen) {
    pen.tint("odds-safe", 0.6);
    pen.stroke("odds-ink", 1.5, TICK);
  },
  start(pen) {
    pen.tint("odds-safe", 0.6);
    pen.stroke("odds-ink", 1.6, "M5 5L11 11M11 5L5 11");
  },
  wrong: (pen) => pen.stroke("needless", 1.6, FRAME),
  forced: (pen) => pen.stroke("forced", 1.2, circle(7.1)),
  needless(pen) {
    pen.stroke("needless", 1.2, FRAME);
    pen.fill("needless", "M10 1H15V6Z");
  },
};

/** The pictures of one size and theme, each drawn when it is first needed. */
export class Art {
  /** @type {Map<string | number, HTMLCanvasElement>} */
  #pictures = new Map();

  /**
   * @param {number} size In device pixels.
   * @param {Palette} colour
   */
  constructor(size, colour) {
    this.size = size;
    this.colour = colour;
  }

  /**
   * @param {string | number} key
   * @param {(pen: Pen) => void} draw
   */
  #picture(key, draw) {
    let picture = this.#pictures.get(key);
    if (!picture) {
      picture = el("canvas", { width: this.size, height: this.size });
      const pen = new Pen(brush(picture), this.colour);
      pen.place(0, 0, this.size);
      draw(pen);
      this.#pictures.set(key, picture);
    }
    return picture;
  }

  /**
   * @param {number} code
   * @param {Shade} [shade] It shows only on a closed cell.
   */
  tile(code, shade) {
    if (!shade || code < TILE.hidden || code > TILE.question) return this.#picture(code, (pen) => drawTile(pen, code, this.size));
    return this.#picture(`${code} ${shade.isUsual} ${shade.words}`, (pen) => {
      drawTile(pen, TILE.hidden, this.size);
      drawShade(pen, shade, code, this.size);
    });
  }

  /** @param {MarkKind | "cursor"} kind */
  mark(kind) {
    return this.#picture(kind, MARKS[kind]);
  }
}
