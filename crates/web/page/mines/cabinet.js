// The frame round a board: two counters, the face, and the zoom controls.

import { button, el, fill, icon, svg } from "../dom.js";
import { roomIn } from "../stage.js";
import { navigate } from "./gestures.js";

/** @import { Icon } from "../dom.js" */
/** @import { Board } from "./board.js" */
/** @import { Panel, Size } from "../types.js" */

/** Seven segments, clockwise from the top, and then the middle one. */
const SEGMENTS = [
  "M1.5 1h10L8.7 3.8H4.3z",
  "M12 1.5v9.7l-2.8-1.5V4.3z",
  "M12 11.8v9.7l-2.8-2.8v-5.4z",
  "M1.5 22h10l-2.8-2.8H4.3z",
  "M1 11.8v9.7l2.8-2.8v-5.4z",
  "M1 1.5v9.7l2.8-1.5V4.3z",
  "M1.6 11.5l2.6-1.4h4.6l2.6 1.4-2.6 1.4H4.2z",
];
/** The lit segments of each sign, as bits. @type {Record<string, number>} */
const SIGNS = { 0: 63, 1: 6, 2: 91, 3: 79, 4: 102, 5: 109, 6: 125, 7: 7, 8: 127, 9: 111, "-": 64 };

const EYES = "M8.6 9.4v.6M15.4 9.4v.6";
const SMILE = "M7.4 14.3q4.6 5 9.2 0";
/** Each face's thin lines, thick dots, and filled shapes. */
const FACES = {
  ready: [SMILE, EYES, ""],
  held: ["M12 13.6a2.3 2.6 0 100 5.2 2.3 2.6 0 000-5.2", "M8.6 8.4v1.2M15.4 8.4v1.2", ""],
  paused: ["M6.6 9.8q1.8 1.8 3.6 0M13.8 9.8q1.8 1.8 3.6 0M10 16h4", "", ""],
  won: ["M8 15.4q4 3.8 8 0M2 10.5l3-2h14l3 2", "", "M5 8.5h6.3c0 5.5-6.3 5.5-6.3 0M12.7 8.5H19c0 5.5-6.3 5.5-6.3 0"],
  lost: ["M7 8l3 3M10 8l-3 3M14 8l3 3M17 8l-3 3M7.8 17.2q4.2-4.4 8.4 0", "", ""],
};

class Counter {
  root = el("div", { class: "counter", role: "img" });

  /** @param {string} label */
  constructor(label) {
    this.label = label;
  }

  /** @param {number} value */
  show(value) {
    const label = `${this.label}: ${value}`;
    if (this.root.ariaLabel === label) return;
    this.root.ariaLabel = label;
    const signs = value < 0 ? `-${String(-value).padStart(2, "0")}` : String(value).padStart(3, "0");
    const segments = (/** @type {string} */ sign) => SEGMENTS.map((d, bit) => svg("path", { d, class: (SIGNS[sign] >> bit) & 1 ? "lit" : null }));
    fill(this.root, ...[...signs].map((sign) => svg("svg", { viewBox: "0 0 13 23" }, ...segments(sign))));
  }
}

export class Cabinet {
  #mines = new Counter("Mines left");
  #seconds = new Counter("Seconds");

  /**
   * @param {Board} board
   * @param {{ label: string, key?: string, action: () => void }} face What the face does.
   */
  constructor(board, { label, key, action }) {
    this.board = board;
    this.face = button(null, action, { class: "face", "aria-label": label, title: key ? `${label} (${key})` : label, "aria-keyshortcuts": key });
    this.well = el("div", { class: "well" }, board.canvas);
    const panel = el("div", { class: "panel" }, this.#mines.root, this.face, this.#seconds.root);
    this.root = el("div", { class: "cabinet" }, panel, this.well);
    this.root.addEventListener("contextmenu", (event) => event.preventDefault());

    const zoomer = (/** @type {Icon} */ picture, /** @type {string} */ name, /** @type {string} */ shortcut) =>
      button(icon(picture), () => navigate(board, shortcut), { class: `tool ${picture}`, "aria-label": name, title: `${name} (${shortcut})` });
    this.zoom = el("div", { class: "zoom" }, zoomer("zoomOut", "Zoom out", "-"), zoomer("zoomIn", "Zoom in", "+"), zoomer("fit", "Fit", "0"));
    board.onZoom = () => (this.zoom.hidden = !board.needsZoom);
  }

  /** @param {Size} size */
  fit(size) {
    this.board.fit(size, roomIn(this.well));
    this.board.onZoom();
  }

  /**
   * @param {Pick<Panel, "status" | "minesLeft" | "seconds">} panel
   * @param {"held" | "paused" | null} [mood]
   */
  draw({ status, minesLeft, seconds }, mood) {
    this.#mines.show(minesLeft);
    this.#seconds.show(seconds);
    const face = status === "won" || status === "lost" ? status : (mood ?? "ready");
    if (this.face.dataset.face !== face) {
      this.face.dataset.face = face;
      const features = ["lines", "dots", "shapes"].map((kind, index) => svg("path", { class: kind, d: FACES[face][index] }));
      fill(this.face, svg("svg", { viewBox: "0 0 24 24" }, svg("circle", { cx: 12, cy: 12, r: 10.6 }), ...features));
    }
    this.board.draw();
  }
}
