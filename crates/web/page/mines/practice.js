// The screen on which puzzles are solved.

import { el, fill, relabel, tool } from "../dom.js";
import { MinesPractice, describeTile } from "../engine.js";
import { say } from "../notices.js";
import { Card, inTwoVoices, stage } from "../stage.js";
import { Board } from "./board.js";
import { Cabinet } from "./cabinet.js";
import { followGestures, navigate } from "./gestures.js";

/** @import { App, Attempt, Page, Point } from "../types.js" */

/** @implements {Page} */
export class PracticePage {
  /** @readonly */
  game = "mines";
  title = "Minesweeper practice";
  #board = new Board((area) => this.practice.tiles(area));
  #cabinet = new Cabinet(this.#board, { label: "Go on", action: () => this.#proceed() });
  #card = new Card();
  #proceedTool = tool("hint", "Show me", "I", () => this.#proceed());
  #index = -1;

  /**
   * @param {string} puzzles
   * @param {App} app
   */
  constructor(puzzles, app) {
    this.practice = new MinesPractice(puzzles);
    this.app = app;
    this.root = stage(this.title, {
      bar: [tool("back", "Leave", "Escape", () => app.back())],
      cabinet: this.#cabinet.root,
      tools: [this.#proceedTool, this.#cabinet.zoom],
      side: [this.#card.root],
    });
    const flag = (/** @type {Point} */ at) => this.#send({ flag: at });
    followGestures(this.#board, { tap: (at) => this.#send({ open: at }), flag, heldTap: flag, holdMs: () => app.mines.view().preferences.hold_ms });
  }

  fit() {
    const view = this.practice.view();
    const { index, title, words, isRight, proof, isFinished, minesLeft } = view;
    this.#card.name({ title, standing: "practice" });
    this.#card.root.dataset.ending = isRight === null ? "" : isRight ? "won" : "lost";
    fill(this.#card.message, el(isRight === null ? "span" : "b", {}, words), " ", ...(proof ? inTwoVoices(proof) : []));
    if (isRight === null) relabel(this.#proceedTool, "hint", "Show me");
    else relabel(this.#proceedTool, "next", isFinished ? "Done" : "Next");
    this.#proceedTool.classList.toggle("primary", isRight !== null);
    this.#cabinet.fit(view);
    if (index !== this.#index) this.#board.centre(view.focus);
    this.#index = index;
    this.#board.marks = proof?.marks ?? [];
    if (proof) this.#board.bringIntoView(proof.marks[0].at);
    this.#cabinet.draw({ status: isRight ? "won" : "playing", minesLeft, seconds: 0 });
  }

  pause() {}

  focus() {
    this.#board.canvas.focus({ preventScroll: true });
  }

  /** @type {Page["onKey"]} */
  onKey(key, { repeat }) {
    const isAnswered = this.practice.view().isRight !== null;
    if (key === " " || key === "enter") {
      if (repeat) return true;
      if (isAnswered) this.#proceed();
      else this.#send({ open: this.#board.cursor });
    } else if (key === "f") {
      this.#send({ flag: this.#board.cursor });
    } else if (navigate(this.#board, key)) {
      const [x, y] = this.#board.cursor;
      say(describeTile([x, y], this.practice.tiles({ left: x, top: y, right: x + 1, bottom: y + 1 })[0]));
    } else {
      return false;
    }
    return true;
  }

  #proceed() {
    if (this.practice.view().isFinished) this.app.back();
    else this.#send("proceed");
  }

  /** @param {Attempt} attempt */
  #send(attempt) {
    this.practice.send(attempt);
    this.fit();
  }
}
