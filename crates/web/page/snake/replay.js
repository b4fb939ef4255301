// The screen on which a game of Snake is watched.

import { el, tool } from "../dom.js";
import { SnakeViewer } from "../engine.js";
import { openShare } from "../share.js";
import { Card, stage } from "../stage.js";
import { Transport } from "../transport.js";
import { Field, ScoreBoard } from "./field.js";

/** @import { App, Control, Page, SnakeReplay } from "../types.js" */

/** @implements {Page} */
export class SnakeReplayPage {
  /** @readonly */
  game = "snake";
  title = "Snake replay";
  #field = new Field();
  #scores = new ScoreBoard();
  #transport = new Transport((control) => this.#send(control));

  /**
   * @param {Uint8Array} file
   * @param {SnakeReplay} replay
   * @param {App} app
   */
  constructor(file, { title, summary }, app) {
    this.viewer = new SnakeViewer(file);
    const card = new Card();
    card.name({ title, standing: "replay" });
    card.tell(summary);
    this.root = stage(this.title, {
      bar: [
        tool("back", "Leave", "Escape", () => app.back()),
        tool("share", "Share", "B", () => (this.pause(), openShare("snake", { link: () => this.viewer.link(), replayFile: () => file }))),
      ],
      cabinet: el("div", { class: "cabinet garden" }, this.#scores.root, this.#field.well),
      tools: [this.#transport.track, ...this.#transport.tools],
      side: [card.root],
    });
    this.#scores.draw({ Score: 0, Length: 0 });
  }

  fit() {
    this.#field.lay(this.viewer.ground());
    this.#send("tick");
  }

  pause() {
    this.#send("pause");
  }

  close() {
    this.#transport.stop();
  }

  focus() {
    this.#field.canvas.focus({ preventScroll: true });
  }

  /** @type {Page["onKey"]} */
  onKey(key) {
    return this.#transport.onKey(key);
  }

  /** @param {Control} control */
  #send(control) {
    const { transport, scene, share } = this.viewer.send(control);
    this.#transport.draw(transport);
    this.#field.draw(scene, () => this.viewer.body(), share);
    this.#scores.draw({ Score: scene.score ?? 0, Length: scene.snakes[0].length });
  }
}
