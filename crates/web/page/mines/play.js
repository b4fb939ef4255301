// The screen on which Minesweeper is played.

import { openForm } from "../dialog.js";
import { button, el, fill, icon, messageOf, relabel, tool, touchScreen } from "../dom.js";
import { describeTile } from "../engine.js";
import { Jobs } from "../jobs.js";
import { say } from "../notices.js";
import { BestCard, nameForm } from "../records.js";
import { openShare } from "../share.js";
import { Card, inTwoVoices, stage } from "../stage.js";
import { note, noted } from "../storage.js";
import { TILE } from "./art.js";
import { Board } from "./board.js";
import { Cabinet } from "./cabinet.js";
import { followGestures, navigate } from "./gestures.js";
import { Levels } from "./levels.js";
import { asOptions } from "./options.js";
import { Debrief } from "./review.js";

/** @import { MinesSession } from "../engine.js" */
/** @import { App, MinesCommand, MinesView, Page, Point } from "../types.js" */

/** @param {MinesView} view */
function isOver({ panel: { status } }) {
  return status === "won" || status === "lost";
}

/** @param {MinesView} view */
function guidance({ panel, canUndoRestart }) {
  if (panel.wantsOdds) return "Each cell shows its chance of a mine, in percent. A tick is safe, and a dot is a mine.";
  if (canUndoRestart) return "A new board. Undo brings the last game back.";
  if (panel.start) return "Start on the marked cell.";
  if (panel.status !== "ready") return `Once a number's mines are flagged, ${touchScreen.matches ? "a tap" : "a chord"} on it reveals its other neighbours.`;
  return touchScreen.matches ? "Tap a cell to reveal it, and hold to flag it." : "Click a cell to reveal it, and right-click to flag it.";
}

/** @implements {Page} */
export class MinesPlay {
  /** @readonly */
  game = "mines";
  title = "Minesweeper";
  #board = new Board((area) => this.session.tiles(area));
  #cabinet = new Cabinet(this.#board, { label: "New game", key: "R", action: () => this.#send("restart") });
  #card = new Card();
  #veil = button([icon("play"), "Paused"], () => this.#send("resume"), { class: "veil", "aria-label": "Paused. Go on" });
  #flagMode = tool("flag", "Flag", null, () => this.#toggleFlagMode());
  #oddsTool = tool("odds", "Odds", "O", () => this.#help("odds"));
  #pauseTool = tool("pause", "Pause", "P", () => this.#send(this.#view.isPaused ? "resume" : "pause"));
  #inPlay = [this.#flagMode, tool("hint", "Hint", "I", () => this.#help("hint")), this.#oddsTool, this.#pauseTool];
  #undo = tool("undo", "Undo", "U", () => this.#help("undo"));
  #afterwards = [
    tool("restart", "New", null, () => this.#send("restart")),
    tool("repeat", "Again", "G", () => this.#send("repeat")),
    tool("play", "Replay", "V", () => this.app.watch(this.session.replayFile())),
    tool("share", "Share", "B", () => openShare("mines", this.session)),
  ];
  #isFlagging = false;
  #timer = 0;
  #view;
  /** What the marks, the odds and the card were last drawn for. */
  #shown = { game: "", advice: "", hint: "" };
  /** @type {Debrief | null} */
  #debrief = null;

  /**
   * @param {MinesSession} session
   * @param {App} app
   */
  constructor(session, app) {
    this.session = session;
    this.app = app;
    this.#view = session.view();
    this.levels = new Levels(session.menu(), (setup) => this.#act(() => session.choose(asOptions(setup))), () => app.openOptions(session.menu().custom));
    this.jobs = new Jobs(session, () => this.#act(() => {}));
    this.best = new BestCard("Best times", session, app);
    this.#cabinet.well.append(this.#veil);
    this.#flagMode.classList.add("for-touch");
    this.root = stage(this.title, {
      bar: this.levels.parts,
      cabinet: this.#cabinet.root,
      tools: [...this.#inPlay, ...this.#afterwards, this.#undo, this.#cabinet.zoom],
      side: [this.#card.root, this.best.root],
    });
    followGestures(this.#board, {
      mouse: (gesture, at) => this.#send({ mouse: [gesture, at, this.#view.preferences.has_strict_chords ? "does_nothing" : "chords"] }),
      tap: (at) => this.#send(this.#isFlagging ? { flag_or_chord: at } : { open: at }),
      flag: (at) => this.#send({ flag: at }),
      hold: (at) => {
        const flags = !this.#isFlagging && this.#tileAt(at) >= TILE.hidden;
        if (flags) this.#send({ flag: at });
        return flags;
      },
      heldTap: (at) => this.#send({ open: at }),
      holdMs: () => this.#view.preferences.hold_ms,
    });
  }

  fit() {
    this.#cabinet.fit(this.session.view().panel);
    this.#draw();
    this.best.draw();
  }

  pause() {
    this.#send("pause");
  }

  focus() {
    this.#board.canvas.focus({ preventScroll: true });
  }

  /** @type {Page["onKey"]} */
  onKey(key, event) {
    const at = this.#board.cursor;
    /** @type {Record<string, MinesCommand | undefined>} */
    const moves = { " ": { open: at }, enter: { open: at }, f: { flag: at }, c: { play: { chord: at } }, f2: "restart" };
    const move = moves[key];
    if (!move) {
      const hasMoved = navigate(this.#board, key);
      if (hasMoved) this.#sayCursor();
      return hasMoved;
    }
    if (event.repeat) return true;
    this.#board.showsCursor = true;
    this.#board.bringIntoView(at);
    this.#send(this.#view.isPaused && move !== "restart" ? "resume" : move);
    this.#sayCursor(this.#view.ignored);
    return true;
  }

  /** @param {string | null} [preface] */
  #sayCursor(preface) {
    const at = this.#board.cursor;
    say([preface, describeTile(at, this.#tileAt(at)), this.#board.shadeAt(at)?.words].filter(Boolean).join(" "));
  }

  /** @param {Point} at */
  #tileAt([x, y]) {
    return this.session.tiles({ left: x, top: y, right: x + 1, bottom: y + 1 })[0];
  }

  /** @param {MinesCommand} command */
  #send(command) {
    this.#act(() => this.session.send(command));
  }

  /** @param {() => void} action */
  #act(action) {
    try {
      action();
      this.#draw();
    } catch (error) {
      this.#card.tell(messageOf(error));
    }
    this.app.keep();
  }

  /**
   * Says once that help costs a game its rank.
   * @param {"hint" | "odds" | "undo"} help
   */
  #help(help) {
    this.#send(help);
    const { round: { warning }, preferences } = this.#view;
    if (!warning?.isAboutRank) return;
    if (preferences.was_warned) return this.#send(help);
    this.#send("cancel");
    const agree = () => {
      this.session.prefer({ ...preferences, was_warned: true });
      this.#help(help);
    };
    openForm("Play on unranked?", "Go ahead", agree, el("p", {}, "A hint, the odds or an undo takes a game out of the records. You will not be asked again."));
  }

  #draw() {
    const before = this.#view;
    const view = (this.#view = this.session.view());
    const { round, panel } = view;
    if (round.game !== this.#shown.game) this.#meetGame(view);
    const advice = [panel.revision, panel.hasOdds, panel.message, view.isPaused, round.warning?.words].join();
    if (advice !== this.#shown.advice) this.#drawAdvice(view);
    if (round.game !== before.round.game && this.#isSaved(before)) {
      this.#card.tell(this.app.store.isWorking ? "Your last game is saved, and Records can bring it back." : "Records can bring your last game back while this tab is open.");
    }
    Object.assign(this.#shown, { game: round.game, advice });

    this.#cabinet.draw(panel, view.isPaused ? "paused" : view.isHeld ? "held" : null);
    this.#card.name(round);
    this.levels.draw(view.setup);
    this.#veil.hidden = !view.isPaused;
    for (const control of this.#inPlay) control.hidden = isOver(view);
    for (const control of this.#afterwards) control.hidden = !isOver(view);
    this.#undo.disabled = panel.status === "won";
    this.#pauseTool.disabled = panel.status !== "playing";
    relabel(this.#pauseTool, view.isPaused ? "play" : "pause", view.isPaused ? "Go on" : "Pause");
    this.#oddsTool.ariaPressed = String(panel.wantsOdds);
    this.#flagMode.ariaPressed = String(this.#isFlagging);

    clearTimeout(this.#timer);
    if (round.dueInMs !== null) this.#timer = window.setTimeout(() => this.#draw(), round.dueInMs + 1);
    this.jobs.run();
  }

  /** @param {MinesView} left The last view of a game that another has replaced. */
  #isSaved({ round, panel }) {
    const isLeft = panel.status === "playing" && !this.#view.canUndoRestart && !this.#view.panel.start;
    return isLeft && this.session.saves().some((save) => save.game === round.game);
  }

  /** @param {MinesView} view */
  #meetGame({ round, panel, focus }) {
    // Flag mode would hinder the start of a new game, so it lasts only for its own.
    [this.#isFlagging, this.#debrief] = [noted("sessionStorage", "flagging") === round.game, null];
    this.#cabinet.fit(panel);
    scrollTo(0, 0);
    this.#board.centre(focus);
    this.best.draw();
  }

  /** @param {MinesView} view */
  #drawAdvice(view) {
    const [{ panel, round }, { hint, results, review }] = [view, this.session.advice()];
    this.#board.odds = this.session.odds() ?? null;
    this.#board.marks = review ? [...review.guesses, ...review.marks] : hint?.marks ?? (panel.start ? [{ at: panel.start, kind: "start" }] : []);
    this.#card.root.dataset.ending = results ? panel.status : "";
    if (panel.status !== this.root.dataset.status) this.best.draw();
    this.root.dataset.status = panel.status;
    if (results) {
      const name = () => nameForm(view.place, this.session, () => (this.best.draw(), this.app.keep()));
      this.#debrief ??= new Debrief(this.#card, results, [name()], ({ index }) => this.app.watch(this.session.replayFile(), index));
      return this.#debrief.show(review, panel.message);
    }
    this.#debrief = null;
    fill(this.#card.details);
    const words = round.warning?.isAboutRank === false ? round.warning.words : panel.message;
    if (words || !hint) this.#card.tell(words ?? guidance(view));
    else fill(this.#card.message, ...inTwoVoices(hint));
    if (hint && hint.sentence !== this.#shown.hint) this.#pointAtHint(view);
    this.#shown.hint = hint?.sentence ?? "";
  }

  /** @param {MinesView} view */
  #pointAtHint({ focus }) {
    this.#board.cursor = focus;
    this.#board.bringIntoView(focus);
    this.#sayCursor();
    this.#card.message.scrollIntoView({ block: "nearest" });
  }

  #toggleFlagMode() {
    this.#isFlagging = !this.#isFlagging;
    note("sessionStorage", "flagging", this.#isFlagging ? this.#view.round.game : "");
    this.#card.tell(this.#isFlagging ? "A tap flags, and holding reveals." : "A tap reveals, and holding flags.");
    this.#draw();
  }
}
