// The screen on which a game of Minesweeper is watched.

import { clamp, el, messageOf, palette, tool } from "../dom.js";
import { MinesViewer } from "../engine.js";
import { Jobs } from "../jobs.js";
import { notify } from "../notices.js";
import { openShare } from "../share.js";
import { Card, stage } from "../stage.js";
import { Transport } from "../transport.js";
import { Board } from "./board.js";
import { Cabinet } from "./cabinet.js";
import { followGestures, navigate } from "./gestures.js";
import { Debrief } from "./review.js";

/** @import { App, Control, MinesReplay, Page, Panel, Player, Point, Review } from "../types.js" */

const TRAIL_MS = 1500;
/** The pointer rests until this long before its next event, and then glides there. */
const GLIDE_MS = 250;
const ARROW = new Path2D("M0 0V.78L.19 .61L.32 .9L.45 .84L.32 .56H.57Z");

/**
 * The number of events up to and at a time, by binary search.
 * @param {MinesReplay["path"]} path
 * @param {number} timeMs
 */
function eventsBy(path, timeMs) {
  let [low, high] = [0, path.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (path[middle][0] <= timeMs) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** @implements {Page} */
export class MinesReplayPage {
  /** @readonly */
  game = "mines";
  title = "Minesweeper replay";
  #board = new Board((area) => this.viewer.tiles(area));
  #cabinet = new Cabinet(this.#board, { label: "Watch from the start", action: () => this.#rewind() });
  #card = new Card();
  #transport = new Transport((control) => this.#send(control));
  #oddsTool = tool("odds", "Odds", "O", () => this.#toggleOdds());
  #colour = palette();
  /** @type {Review | null} */
  #review = null;
  /** What the odds and the marks were last drawn for. */
  #shown = "";
  #clockMs = 0;

  /**
   * @param {Uint8Array} file
   * @param {Player} player
   * @param {App} app
   */
  constructor(file, player, app) {
    this.viewer = new MinesViewer(file, player);
    this.jobs = new Jobs(this.viewer, () => this.#send("tick"));
    const { title, path, credits, warning } = this.viewer.about();
    this.path = path;
    const play = (/** @type {"board" | "playOn"} */ from) => () => {
      try {
        app.show({ opened: { kind: "mines", start: this.viewer[from](), isLink: true } });
      } catch (error) {
        notify(messageOf(error));
      }
    };
    this.root = stage(this.title, {
      bar: [
        tool("back", "Leave", "Escape", () => app.back()),
        tool("board", "Play this board", "G", play("board")),
        tool("hint", "Play on", "C", play("playOn")),
        tool("share", "Share", "B", () => (this.pause(), openShare("mines", this.viewer))),
      ],
      cabinet: this.#cabinet.root,
      tools: [this.#transport.track, ...this.#transport.tools, this.#oddsTool, this.#cabinet.zoom],
      side: [this.#card.root],
    });
    this.#card.name({ title, standing: "replay" });
    this.#board.overlay = (context) => this.#drawPointer(context);
    followGestures(this.#board, {});
    const extras = [
      credits.length > 0 && el("p", { class: "credits" }, ...credits.map((text) => el("bdi", {}, text))),
      warning && el("p", { class: "problem" }, warning),
    ];
    const { results } = this.viewer.advice();
    this.debrief = results && new Debrief(this.#card, results, extras, ({ index }) => this.stopBefore(index));
    this.viewer.toggleOdds();
  }

  fit() {
    this.#colour = palette();
    this.#cabinet.fit(this.viewer.send("tick").panel);
    this.#send("tick");
  }

  pause() {
    this.#send("pause");
  }

  close() {
    this.#transport.stop();
    this.jobs.close();
  }

  focus() {
    this.#board.canvas.focus({ preventScroll: true });
  }

  /** @type {Page["onKey"]} */
  onKey(key) {
    return this.#transport.onKey(key) || (key === "0" && navigate(this.#board, key));
  }

  /** @param {number} move Its place among the game's moves, from 0. */
  stopBefore(move) {
    this.#send({ move });
  }

  #rewind() {
    this.#send({ move: 0 });
    this.#send("toggle");
  }

  #toggleOdds() {
    this.viewer.toggleOdds();
    this.#send("tick");
  }

  /** @param {Control} control */
  #send(control) {
    const { transport, panel } = this.viewer.send(control);
    const hasMoved = transport.clockMs !== this.#clockMs;
    this.#clockMs = transport.clockMs;
    const pointer = this.#pointer();
    if (hasMoved && pointer) this.#board.bringIntoView([Math.floor(pointer[0]), Math.floor(pointer[1])]);
    this.#transport.draw(transport);
    const state = [panel.revision, panel.hasOdds].join();
    if (state !== this.#shown) this.#drawAdvice(panel, transport.played);
    this.#shown = state;
    this.#oddsTool.ariaPressed = String(panel.wantsOdds);
    this.#cabinet.draw(panel);
    this.jobs.run();
  }

  /**
   * Shades the odds, and marks the guesses so far and the next move if it is one.
   * @param {Panel} panel
   * @param {number} played
   */
  #drawAdvice(panel, played) {
    this.#board.odds = this.viewer.odds() ?? null;
    if (!this.#review) {
      this.#review = this.viewer.advice().review;
      this.debrief?.show(this.#review, null);
      this.#transport.mark(this.#review?.guesses ?? []);
    }
    const { guesses = [], marks = [] } = this.#review ?? {};
    this.#board.marks = [...guesses.filter(({ index }) => index <= played), ...(panel.status === "lost" ? marks : [])];
    const next = guesses.find(({ index }) => index === played);
    if (next) this.#board.bringIntoView(next.at);
  }

  /** @returns {Point | null} */
  #pointer() {
    const passed = eventsBy(this.path, this.#clockMs);
    if (passed === 0) return null;
    const [time, x, y] = this.path[passed - 1];
    const [nextTime, nextX, nextY] = this.path[passed] ?? [Infinity, x, y];
    const share = clamp(1 - (nextTime - this.#clockMs) / Math.min(GLIDE_MS, nextTime - time), 0, 1);
    return [x + (nextX - x) * share, y + (nextY - y) * share];
  }

  /** @param {CanvasRenderingContext2D} context */
  #drawPointer(context) {
    const pointer = this.#pointer();
    if (!pointer) return;
    const passed = eventsBy(this.path, this.#clockMs);
    const trail = this.path.slice(Math.max(passed - 500, eventsBy(this.path, this.#clockMs - TRAIL_MS)), passed);
    context.save();
    Object.assign(context, { strokeStyle: this.#colour("cursor"), lineWidth: 0.09, lineCap: "round" });
    trail.forEach(([time, x, y], index) => {
      const [, nextX, nextY] = trail[index + 1] ?? [0, ...pointer];
      context.globalAlpha = 0.9 * clamp(1 - (this.#clockMs - time) / TRAIL_MS, 0, 1);
      context.stroke(new Path2D(`M${x} ${y}L${nextX} ${nextY}`));
    });
    context.translate(...pointer);
    const buttons = this.path[passed - 1][3];
    if (buttons) {
      Object.assign(context, { globalAlpha: 0.5, fillStyle: this.#colour(buttons === 2 ? "flag" : "cursor") });
      context.fill(new Path2D("M-.35 0a.35 .35 0 1 0 .7 0a.35 .35 0 1 0-.7 0"));
    }
    Object.assign(context, { globalAlpha: 1, fillStyle: "#fff", strokeStyle: "#000", lineWidth: 0.05, lineJoin: "round" });
    context.fill(ARROW);
    context.stroke(ARROW);
    context.restore();
  }
}
