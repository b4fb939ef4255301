// The screen on which Snake is played.

import { DIRECTION_KEYS, button, el, fill, messageOf, relabel, setText, tool, touchScreen } from "../dom.js";
import { Jobs } from "../jobs.js";
import { BestCard, nameForm } from "../records.js";
import { openShare } from "../share.js";
import { Card, stage } from "../stage.js";
import { Field, ScoreBoard } from "./field.js";
import { MatchBoard, openMatch, tallyTable } from "./match.js";
import { Speaker } from "./music.js";
import { followSwipes, portrait } from "./swipes.js";

/** @import { SnakeSession } from "../engine.js" */
/** @import { App, Direction, Lineup, Page, SnakeChoices, SnakeCommand, SnakeView } from "../types.js" */

/** For this long after a crash or a key, a key is still meant to steer. */
const STEERING_MS = 600;

/** @param {SnakeView} view */
function banner({ phase, count, ending, match, remark, isLastLook, round: { warning } }) {
  const [start, confirm] = touchScreen.matches ? ["Swipe", "Tap"] : ["Press an arrow key", "Press Space"];
  const news = match?.news ?? "";
  const then = (/** @type {string} */ words) => (isLastLook ? news : `${news} ${confirm} ${words}`.trim());
  return {
    waiting: ["", remark ?? `${match ? "First to three rounds. " : ""}${start} to start`],
    countdown: [String(count), ""],
    running: ["", news],
    paused: [remark ?? "Paused", warning?.words ?? `${confirm} to go on`],
    interlude: [match?.verdict ?? "", warning?.words ?? then("for the next round")],
    over: [ending?.headline ?? "", then("to play again")],
  }[phase];
}

/** What each of two players steers with. */
function controls() {
  if (!touchScreen.matches) return ["WASD", "arrows"];
  return portrait.matches ? ["upper half", "lower half"] : ["left half", "right half"];
}

/** @implements {Page} */
export class SnakePlay {
  /** @readonly */
  game = "snake";
  title = "Snake";
  #field = new Field();
  #scores = new ScoreBoard();
  #sides = new MatchBoard();
  #tallies = el("section", { class: "card best" });
  #card = new Card();
  #speaker = new Speaker();
  #banner = el("div", { class: "banner", role: "status" }, el("strong"), el("span"));
  #pauseTool = tool("pause", "Pause", "P", () => this.#send("proceed"));
  #autopilot = tool("autopilot", "Autopilot", "O", () => this.#send("toggle_autopilot"));
  #alone = tool("back", "Alone", null, () => this.#act(() => this.#choose({}, false)));
  #nextLevel = tool("faster", "Next level", "N", () => this.#send("next_level"));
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
    this.jobs = new Jobs(session, () => {});
    this.best = new BestCard("High scores", session, app);
    this.speeds = session.menu().speeds.map(({ value, label }) => {
      return { value, chip: button(label, () => this.#act(() => this.#choose({ speed: value }))) };
    });
    this.#field.well.append(this.#banner);
    const cabinet = el("div", { class: "cabinet garden" }, el("div", {}, this.#scores.root, this.#sides.root), this.#field.well);
    this.root = stage(this.title, {
      bar: [el("div", { class: "chips roomy", role: "group", "aria-label": "Speed" }, ...this.speeds.map(({ chip }) => chip))],
      cabinet,
      tools: [
        tool("restart", "New", "R", () => this.#send("restart")),
        this.#nextLevel, this.#pauseTool, this.#autopilot, ...this.#pace, ...this.#afterwards,
        tool("match", "Match", null, () => this.#openMatch()),
        this.#alone, this.#music,
      ],
      side: [this.#card.root, this.best.root, this.#tallies],
    });
    followSwipes(cabinet, {
      takesScreen: () => this.root.classList.contains("steered"),
      steer: (direction, isSecond) => this.#steer(direction, isSecond),
      tap: () => ["paused", "interlude", "over"].includes(this.#view.phase) && this.#send("proceed"),
    });
    portrait.addEventListener("change", () => this.#view.isAutopilot || this.pause());
    addEventListener("blur", () => this.#view.isAutopilot || this.pause());
  }

  fit() {
    if (!this.#shown.state) this.#draw();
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
    if (steer) this.#steer(steer, !"wasd".includes(key));
    else if (confirms && !event.repeat) this.#send("proceed");
    return steer !== undefined || confirms;
  }

  /**
   * @param {Direction} direction
   * @param {boolean} isSecond
   */
  #steer(direction, isSecond) {
    // Whatever control had the focus must not take the Space that is meant to pause.
    this.focus();
    this.#send(isSecond ? { steer_second: direction } : { steer: direction });
  }

  /**
   * Begins a game with the menu's choices, as far as `changes` leave them.
   * @param {Partial<SnakeChoices>} changes
   */
  #choose(changes, isMatch = this.#view.match !== null) {
    this.session.choose({ ...this.session.menu().choices, ...changes }, isMatch);
  }

  #openMatch() {
    this.pause();
    openMatch(this.session.menu(), (/** @type {Lineup} */ lineup) => (this.#choose({ lineup }, true), this.app.back()));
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
    this.jobs.run();
    const state = [view.round.game, view.phase, view.count, view.isAutopilot, view.isAutopilot && view.pace, view.isUnderWay, view.hasMusic, view.round.warning?.words].join();
    if (state !== this.#shown.state) this.#drawSurroundings(view);
    this.#drawScores(view);
    if (view.round.game !== this.#shown.game) this.#field.lay(this.session.ground());
    if (paint === "now" || view.round.dueInMs === null) this.#drawField(view);
    const words = banner(view);
    words.forEach((line, index) => setText(this.#banner.children[index], line));
    this.#banner.classList.toggle("speaks", words[1] !== "");
    this.#banner.classList.toggle("last-look", view.isLastLook);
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
  #drawScores({ match, scene, best }) {
    [this.#scores.root.hidden, this.#sides.root.hidden] = [match !== null, match === null];
    if (match) this.#sides.draw(match, scene.snakes);
    else this.#scores.draw({ Score: scene.score ?? 0, Length: scene.snakes[0].length, Best: best });
  }

  /** @param {SnakeView} view */
  #drawField({ scene, share, match, phase }) {
    this.#field.draw(scene, (seat) => this.session.body(seat), share);
    if (!match || !["waiting", "countdown", "paused"].includes(phase)) return;
    const { players } = match.lineup;
    for (const [seat, { name }] of [...scene.snakes.entries()].reverse()) {
      const how = players > 1 && seat < players ? `: ${controls()[seat]}` : "";
      this.#field.tag(seat, name + how, seat < players ? "lead" : "tag");
    }
  }

  /** @param {SnakeView} view */
  #drawSurroundings(view) {
    const { phase, isAutopilot, ending, match } = view;
    const isSteered = !isAutopilot && ["waiting", "countdown", "running"].includes(phase);
    this.root.dataset.phase = phase;
    this.root.classList.toggle("match", match !== null);
    this.root.classList.toggle("steered", isSteered);
    if (isSteered) scrollTo(0, 0);
    this.#pauseTool.hidden = phase === "over";
    this.#pauseTool.disabled = phase === "waiting";
    const isHeld = phase === "paused" || phase === "interlude";
    relabel(this.#pauseTool, isHeld ? "play" : "pause", isHeld ? "Go on" : "Pause");
    this.#autopilot.hidden = phase === "over" || match !== null;
    relabel(this.#autopilot, "autopilot", isAutopilot ? "Take over" : "Autopilot");
    for (const control of this.#pace) control.hidden = !isAutopilot || phase === "over";
    for (const control of this.#afterwards) control.hidden = phase !== "over";
    this.#alone.hidden = this.#tallies.hidden = match === null;
    this.#nextLevel.hidden = !match?.nextLevel;
    this.#music.ariaPressed = String(view.hasMusic);
    // Another speed is another game, so a stray click must not choose one.
    for (const { value, chip } of this.speeds) Object.assign(chip, { ariaPressed: String(value === view.speed), disabled: view.isUnderWay });

    this.#card.name(match && match.lineup.players > 1 ? { title: view.round.title } : view.round);
    const usual = match ? "Head-on, the longer snake survives. Each has its length on its neck." : "Match has rivals and two players. Options has mazes, sizes and speeds.";
    this.#card.tell(ending?.againstRecord || (isAutopilot ? `The autopilot steers, at ${view.pace}. Take over stops it.` : usual));
    fill(this.#card.details, ending && nameForm(ending.place, this.session, () => (this.best.draw(), this.app.keep()), STEERING_MS));
    this.best.root.hidden = match !== null;
    if (match) fill(this.#tallies, el("h2", {}, "Against the computer"), tallyTable(this.session.menu().tallies));
    else this.best.draw();
  }
}
