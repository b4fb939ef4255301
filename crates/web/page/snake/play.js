// The screen on which Snake is played.

import { DIRECTION_KEYS, button, el, fill, messageOf, relabel, setText, tool, touchScreen } from "../dom.js";
import { BestCard, nameForm } from "../records.js";
import { openShare } from "../share.js";
import { Card, stage } from "../stage.js";
import { Field, ScoreBoard } from "./field.js";
import { Speaker } from "./music.js";

/** @import { SnakeSession } from "../engine.js" */
/** @import { App, Direction, Page, SnakeCommand, SnakeView } from "../types.js" */

/** How far a finger goes for a turn, in CSS pixels. */
const SWIPE = 22;

/** @param {SnakeView} view */
function banner({ phase, count, ending, round: { warning } }) {
  const [start, confirm] = touchScreen.matches ? ["Swipe", "Tap"] : ["Press an arrow key", "Press Space"];
  return {
    waiting: ["", `${start} to start`],
    countdown: [String(count), ""],
    running: ["", ""],
    paused: ["Paused", warning?.words ?? `${confirm} to go on`],
    over: [ending?.headline ?? "", ending?.isLastLook ? "" : `${confirm} to play again`],
  }[phase];
}

/** @implements {Page} */
export class SnakePlay {
  /** @readonly */
  game = "snake";
  title = "Snake";
  #field = new Field();
  #scores = new ScoreBoard();
  #card = new Card();
  #speaker = new Speaker();
  #banner = el("div", { class: "banner", role: "status" }, el("strong"), el("span"));
  #pauseTool = tool("pause", "Pause", "P", () => this.#send("proceed"));
  #autopilot = tool("autopilot", "Autopilot", "O", () => this.#send("toggle_autopilot"));
  #pace = [tool("slower", "Slower", "-", () => this.#send("slower")), tool("faster", "Faster", "+", () => this.#send("faster"))];
  #music = tool("music", "Music", "M", () => this.#send("toggle_music"));
  #afterwards = [
    tool("play", "Replay", "V", () => this.app.watch(this.session.replayFile())),
    tool("share", "Share", "B", () => openShare("snake", this.session)),
  ];
  #view;
  /** What the tools and the cards were last drawn for. */
  #shown = { game: "", state: "" };
  #frame = 0;
  #timer = 0;

  /**
   * @param {SnakeSession} session
   * @param {App} app
   */
  constructor(session, app) {
    this.session = session;
    this.app = app;
    this.#view = session.view();
    this.best = new BestCard("High scores", session, app);
    this.speeds = session.menu().speeds.map(({ value, label }) => {
      const choose = () => this.#act(() => session.choose({ ...session.menu().choices, speed: value }));
      return { value, chip: button(label, choose) };
    });
    this.#field.well.append(this.#banner);
    const cabinet = el("div", { class: "cabinet garden" }, this.#scores.root, this.#field.well);
    this.root = stage(this.title, {
      bar: [el("div", { class: "chips roomy", role: "group", "aria-label": "Speed" }, ...this.speeds.map(({ chip }) => chip))],
      cabinet,
      tools: [tool("restart", "New", "R", () => this.#send("restart")), this.#pauseTool, this.#autopilot, ...this.#pace, ...this.#afterwards, this.#music],
      side: [this.#card.root, this.best.root],
    });
    this.#followSwipes(cabinet);
    addEventListener("blur", () => this.#view.isAutopilot || this.pause());
  }

  fit() {
    this.#scores.draw({ Score: 0, Length: 0, Best: 0 });
    this.session.fit(this.#field.fitting());
    this.#shown.game = "";
    this.#draw();
    this.best.draw();
  }

  pause() {
    if (this.root.isConnected) this.#send("pause");
  }

  focus() {
    this.#field.canvas.focus({ preventScroll: true });
  }

  /** @type {Page["onKey"]} */
  onKey(key, event) {
    const steer = DIRECTION_KEYS[key];
    const confirms = key === " " || key === "enter";
    if (steer) this.#send({ steer });
    else if (confirms && !event.repeat) this.#send("proceed");
    return steer !== undefined || confirms;
  }

  /**
   * One touch can make several turns. It never repeats one, which would ask for a burst.
   * @param {HTMLElement} surface
   */
  #followSwipes(surface) {
    /** @type {{ id: number, x: number, y: number, last: Direction | null } | null} */
    let touch = null;
    surface.addEventListener("pointerdown", ({ pointerId: id, clientX: x, clientY: y }) => {
      touch = { id, x, y, last: null };
      surface.setPointerCapture(id);
    });
    surface.addEventListener("pointermove", ({ pointerId: id, clientX: x, clientY: y }) => {
      if (touch?.id !== id || Math.hypot(x - touch.x, y - touch.y) < SWIPE) return;
      const [across, down] = [x - touch.x, y - touch.y];
      const steer = Math.abs(across) > Math.abs(down) ? (across > 0 ? "right" : "left") : down > 0 ? "down" : "up";
      if (steer !== touch.last) this.#send({ steer });
      touch = { id, x, y, last: steer };
    });
    surface.addEventListener("pointerup", ({ pointerId }) => {
      if (touch?.id !== pointerId) return;
      if (!touch.last && ["paused", "over"].includes(this.#view.phase)) this.#send("proceed");
      touch = null;
    });
  }

  /** @param {SnakeCommand} command */
  #send(command) {
    this.#act(() => this.session.send(command));
  }

  /** @param {"now" | "at the next frame"} paint */
  #advance(paint) {
    this.#act(() => {
      const effect = this.session.advance();
      if (effect && this.#view.hasMusic) this.#speaker.play(effect);
    }, paint);
  }

  /**
   * @param {() => void} action
   * @param {"now" | "at the next frame"} paint
   */
  #act(action, paint = "now") {
    try {
      action();
      // A new game follows a window that has changed since the last one began.
      if (this.session.game() !== this.#shown.game && this.root.isConnected) this.session.fit(this.#field.fitting());
      this.#draw(paint);
    } catch (error) {
      this.#card.tell(messageOf(error));
    }
    this.app.keep();
  }

  /** @param {"now" | "at the next frame"} paint */
  #draw(paint = "now") {
    const view = (this.#view = this.session.view());
    if (view.round.game !== this.#shown.game) this.#field.lay(this.session.ground());
    if (paint === "now" || view.round.dueInMs === null) this.#field.draw(view.scene, () => this.session.body(), view.share);
    this.#scores.draw({ Score: view.scene.score, Length: view.scene.length, Best: view.best });
    banner(view).forEach((words, index) => setText(this.#banner.children[index], words));
    const state = [view.round.game, view.phase, view.count, view.isAutopilot, view.isAutopilot && view.pace, view.hasMusic, view.round.warning?.words].join();
    if (state !== this.#shown.state) this.#drawSurroundings(view);
    this.#shown = { game: view.round.game, state };

    if (view.hasMusic && view.phase === "running") this.#speaker.playTune();
    else this.#speaker.restTune();
    // Frames draw the motion, and the timer takes each step on time whatever the display's rate.
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#timer);
    if (view.round.dueInMs === null) return;
    this.#frame = requestAnimationFrame(() => this.#advance("now"));
    this.#timer = window.setTimeout(() => this.#advance("at the next frame"), Math.ceil(view.round.dueInMs));
  }

  /** @param {SnakeView} view */
  #drawSurroundings(view) {
    const { phase, isAutopilot, ending } = view;
    this.root.dataset.phase = phase;
    if (phase === "waiting") scrollTo(0, 0);
    this.#pauseTool.hidden = this.#autopilot.hidden = phase === "over";
    this.#pauseTool.disabled = phase === "waiting";
    relabel(this.#pauseTool, phase === "paused" ? "play" : "pause", phase === "paused" ? "Go on" : "Pause");
    for (const control of this.#pace) control.hidden = !isAutopilot || phase === "over";
    for (const control of this.#afterwards) control.hidden = phase !== "over";
    this.#autopilot.ariaPressed = String(isAutopilot);
    this.#music.ariaPressed = String(view.hasMusic);
    for (const { value, chip } of this.speeds) chip.ariaPressed = String(value === view.speed);

    this.#card.name(view.round);
    const usual = "Options has other sizes and speeds, mazes and wrapping.";
    this.#card.tell(ending?.againstRecord ?? (isAutopilot ? `The autopilot steers, at ${view.pace}.` : usual));
    fill(this.#card.details, ending && nameForm(ending.place, this.session, () => (this.best.draw(), this.app.keep())));
    this.best.draw();
  }
}
