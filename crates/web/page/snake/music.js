// Plays the module's score. The browser renders each piece once, away from the page's thread.

import { score } from "../engine.js";

/** @import { Effect, Part } from "../types.js" */

const ATTACK = 0.0045;
const RELEASE = 0.02;
/** A note decays to this share of its loudness, with this time constant. */
const [SUSTAIN, DECAY] = [0.45, 1 / 7];
/** However fast the autopilot eats, effects start no closer together than this. */
const EFFECT_GAP = 0.05;

/**
 * Additive synthesis: each note is its part's harmonics under one envelope.
 * @param {Part[]} parts
 * @param {number} sampleRate
 */
function render(parts, sampleRate) {
  const context = new OfflineAudioContext(1, parts[0].samples, sampleRate);
  for (const { harmonics, notes } of parts) {
    const periodicWave = new PeriodicWave(context, { imag: [0, ...harmonics], disableNormalization: true });
    const voice = new OscillatorNode(context, { periodicWave });
    const envelope = new GainNode(context, { gain: 0 });
    voice.connect(envelope).connect(context.destination);
    for (const [pitch, first, samples] of notes) {
      const [start, end] = [first / sampleRate, (first + samples) / sampleRate];
      voice.frequency.setValueAtTime(440 * 2 ** ((pitch - 69) / 12), start);
      envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(1, start + ATTACK);
      envelope.gain.setTargetAtTime(SUSTAIN, start + ATTACK, DECAY).setTargetAtTime(0, end - RELEASE, RELEASE / 5);
    }
    voice.start();
  }
  return context.startRendering();
}

export class Speaker {
  /** It is made only when sound is asked for. @type {AudioContext | null} */
  #context = null;
  /** @type {Partial<Record<Effect | "tune", AudioBuffer>>} */
  #pieces = {};
  /** @type {{ source: AudioBufferSourceNode, volume: GainNode, began: number } | null} */
  #tune = null;
  /** How far into the tune it stopped, in seconds. */
  #place = 0;
  #lastEffect = 0;

  #wake() {
    if (!this.#context) {
      this.#context = new AudioContext();
      const pieces = score();
      for (const name of /** @type {const} */ (["tune", "eat", "die", "win"])) {
        void render(pieces[name], pieces.sampleRate).then((buffer) => (this.#pieces[name] = buffer));
      }
    }
    // After a call, iOS has a state of its own, and refuses to resume for as long as the call lasts.
    if (this.#context.state !== "running") this.#context.resume().catch(() => {});
    return this.#context;
  }

  /** Goes on with the tune from where it stopped, once it is ready. */
  playTune() {
    const [context, buffer] = [this.#wake(), this.#pieces.tune];
    if (this.#tune || !buffer) return;
    const [source, volume] = [new AudioBufferSourceNode(context, { buffer, loop: true }), new GainNode(context, { gain: 0 })];
    source.connect(volume).connect(context.destination);
    volume.gain.setTargetAtTime(1, context.currentTime, ATTACK);
    source.start(0, this.#place % buffer.duration);
    this.#tune = { source, volume, began: context.currentTime - this.#place };
  }

  restTune() {
    if (!this.#tune || !this.#context) return;
    const now = this.#context.currentTime;
    this.#tune.volume.gain.setTargetAtTime(0, now, RELEASE / 5);
    this.#tune.source.stop(now + RELEASE);
    [this.#place, this.#tune] = [now - this.#tune.began, null];
  }

  /** @param {Effect} effect */
  play(effect) {
    const [context, buffer] = [this.#wake(), this.#pieces[effect]];
    if (!buffer || (effect === "eat" && context.currentTime - this.#lastEffect < EFFECT_GAP)) return;
    this.#lastEffect = context.currentTime;
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
  }
}
