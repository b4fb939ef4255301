// The screen on which a game of several snakes is watched.

import { button, el, fill, setText, tool } from "../dom.js";
import { ArenaViewer } from "../engine.js";
import { Jobs } from "../jobs.js";
import { openShare } from "../share.js";
import { Card, stage } from "../stage.js";
import { Transport } from "../transport.js";
import { Field } from "./field.js";
import { chip } from "./match.js";

/** @import { App, ArenaReplayView, Control, Page } from "../types.js" */

/** @implements {Page} */
export class ArenaReplayPage {
  /** @readonly */
  game = "snake";
  title = "Snake replay";
  #field = new Field();
  #card = new Card();
  #turn = el("div", { class: "turn" });
  #roster = el("div", { class: "roster", role: "group", "aria-label": "The snake to give advice for" });
  #result = el("p", { class: "faint" });
  #transport = new Transport((control) => this.#send(control));
  /** @type {{ round?: number, snakes?: string }} */
  #shown = {};

  /**
   * @param {Uint8Array} file
   * @param {App} app
   */
  constructor(file, app) {
    this.viewer = new ArenaViewer(file);
    this.jobs = new Jobs(this.viewer, () => this.#draw());
    const link = () => {
      throw new Error("A game of several snakes is shared as a file.");
    };
    fill(this.#card.details, this.#roster, this.#result);
    this.root = stage(this.title, {
      bar: [
        tool("back", "Leave", "Escape", () => app.back()),
        tool("hint", "Last chance", "C", () => (this.viewer.findLastChance(), this.#draw())),
        tool("share", "Share", "B", () => (this.pause(), openShare("snake", { link, replayFile: () => file }))),
      ],
      cabinet: el("div", { class: "cabinet garden" }, this.#turn, this.#field.well),
      tools: [this.#transport.track, ...this.#transport.tools],
      side: [this.#card.root],
    });
  }

  fit() {
    this.#shown = {};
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
    this.#field.canvas.focus({ preventScroll: true });
  }

  /** @type {Page["onKey"]} */
  onKey(key) {
    if (key === "o") this.#follow(this.viewer.view().followed + 1);
    return key === "o" || this.#transport.onKey(key);
  }

  /** @param {number} seat */
  #follow(seat) {
    this.viewer.follow(seat);
    this.#draw();
  }

  /** @param {Control} control */
  #send(control) {
    this.viewer.send(control);
    this.#draw();
  }

  #draw() {
    const view = this.viewer.view();
    const { scene, followed, advice } = view;
    this.jobs.run();
    this.#transport.draw(view.transport);
    this.#card.name({ title: view.title, standing: "replay" });
    this.#card.tell(view.comment ?? "Pause to see what the best rival would do.");
    setText(this.#turn, view.turn);
    setText(this.#result, view.result);
    if (scene.round !== this.#shown.round) this.#field.lay(this.viewer.ground());
    this.#field.draw(scene, (seat) => this.viewer.body(seat), view.share);
    if (advice) this.#field.point(followed, advice);
    const snakes = JSON.stringify([scene.snakes, followed]);
    if (snakes !== this.#shown.snakes) this.#drawRoster(view);
    this.#shown = { round: scene.round, snakes };
  }

  /**
   * The buttons stay while their words change, so that a click or the focus is not lost.
   * @param {ArenaReplayView} view
   */
  #drawRoster({ scene: { snakes }, followed }) {
    if (this.#roster.children.length !== snakes.length) fill(this.#roster, ...snakes.map((_, seat) => button(null, () => this.#follow(seat))));
    snakes.forEach((snake, seat) => {
      const row = this.#roster.children[seat];
      row.ariaPressed = String(seat === followed);
      const state = snake.fate ?? (snake.health != null && `health ${snake.health}`);
      fill(row, el("span", {}, el("bdi", {}, snake.name), state && el("small", {}, state)), chip(snake, seat));
    });
  }
}
