// Runs the jobs of a session or a viewer, with a worker for each kind.

import { Background } from "./background.js";
import { messageOf } from "./dom.js";

/** @import { Job, JobSource } from "./types.js" */

export class Jobs {
  /** @type {Map<string, { worker: Background, id: number }>} */
  #lanes = new Map();

  /**
   * @param {JobSource} source
   * @param {() => void} answered
   */
  constructor(source, answered) {
    this.source = source;
    this.answered = answered;
  }

  /** Stops the jobs that are out of date, and starts the new ones. */
  run() {
    for (const { worker, id } of this.#lanes.values()) if (!this.source.awaits(id)) worker.drop();
    for (const job of this.source.takeJobs()) void this.#start(job);
  }

  close() {
    for (const { worker } of this.#lanes.values()) worker.close();
  }

  /** @param {Job} job */
  async #start({ id, kind, work }) {
    const worker = this.#lanes.get(kind)?.worker ?? new Background();
    this.#lanes.set(kind, { worker, id });
    try {
      const answer = await worker.run("work", work);
      if (answer === null) return;
      this.source.answer(id, answer, "");
    } catch (error) {
      this.source.answer(id, null, messageOf(error));
    }
    this.answered();
  }
}
