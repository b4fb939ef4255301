// The controls under a replay.

import { el, fill, relabel, setText, tool } from "./dom.js";

/** @import { Control, Guess, TransportView } from "./types.js" */

export class Transport {
  #slider = el("input", { type: "range", min: 0, max: 1, step: "any", "aria-label": "Time" });
  #ticks = el("div", { class: "ticks" });
  #time = el("span", { class: "time" });
  #speed = el("span", { class: "speed" });
  #toggle = tool("pause", "Pause", "P", () => this.send("toggle"));
  #frame = 0;
  #durationMs = 0;

  /** @param {(control: Control) => void} send Must end by calling `draw`. */
  constructor(send) {
    this.send = send;
    this.#slider.addEventListener("input", () => send({ seek: this.#slider.valueAsNumber }));
    this.track = el("div", { class: "track" }, el("div", {}, this.#ticks, this.#slider), this.#time, this.#speed);
    this.tools = [
      tool("slower", "Slower", "-", () => send("slower")),
      tool("previous", "Back", null, () => send({ step: -1 })),
      this.#toggle,
      tool("next", "Step", null, () => send({ step: 1 })),
      tool("faster", "Faster", "+", () => send("faster")),
    ];
  }

  /** @param {TransportView} view */
  draw({ isPlaying, needsTick, share, durationMs, time, speed }) {
    this.#durationMs = durationMs;
    this.#slider.value = String(share);
    this.#slider.setAttribute("aria-valuetext", time);
    setText(this.#time, time);
    setText(this.#speed, speed);
    relabel(this.#toggle, isPlaying ? "pause" : "play", isPlaying ? "Pause" : "Play");
    this.stop();
    if (needsTick) this.#frame = requestAnimationFrame(() => this.send("tick"));
  }

  stop() {
    cancelAnimationFrame(this.#frame);
  }

  /** @param {Guess[]} guesses */
  mark(guesses) {
    const ticks = guesses.map(({ timeMs, kind }) => {
      const tick = el("i", { class: kind });
      tick.style.left = `${(100 * timeMs) / Math.max(1, this.#durationMs)}%`;
      return tick;
    });
    fill(this.#ticks, ...ticks);
  }

  /** @param {string} key */
  onKey(key) {
    /** @type {Record<string, Control | undefined>} */
    const controls = { " ": "toggle", arrowleft: { step: -1 }, arrowright: { step: 1 }, home: { move: 0 }, end: { seek: 1 } };
    const control = controls[key];
    if (control) this.send(control);
    return control !== undefined;
  }
}
