// What is said of a finished game: its figures, its lesson and its guesses.

import { button, el, fill } from "../dom.js";
import { figures, inTwoVoices } from "../stage.js";

/** @import { Child } from "../dom.js" */
/** @import { Card } from "../stage.js" */
/** @import { Guess, Results, Review } from "../types.js" */

const MOST_LISTED = 50;

/**
 * @param {Guess[]} guesses
 * @param {(guess: Guess) => void} visit
 */
function guessList(guesses, visit) {
  const row = (/** @type {Guess} */ guess) => {
    const content = [el("i", { class: guess.kind }), el("span", {}, guess.words), el("time", {}, guess.time)];
    return el("li", {}, button(content, () => visit(guess), { title: "Show the board before this move" }));
  };
  const label = guesses.length > MOST_LISTED ? `The last ${MOST_LISTED} guesses` : "Guesses";
  return el("ol", { class: "guesses", "aria-label": label }, ...guesses.slice(-MOST_LISTED).map(row));
}

/** Shows a game's results at once, and its review when that comes. */
export class Debrief {
  #lesson = el("span", {}, "Reviewing…");
  /** @type {HTMLElement} */
  #guesses = el("ol");

  /**
   * @param {Card} card
   * @param {Results} results
   * @param {Child[]} extras They stand above the figures.
   * @param {(guess: Guess) => void} visit
   */
  constructor(card, results, extras, visit) {
    this.visit = visit;
    fill(card.message, el("strong", {}, results.headline), " ", this.#lesson);
    fill(card.details, ...extras, figures(results.figures), el("small", {}, results.note));
    this.details = card.details;
  }

  /**
   * @param {Review | null} review
   * @param {string | null} failure
   */
  show(review, failure) {
    if (review) fill(this.#lesson, ...inTwoVoices(review));
    else if (failure) fill(this.#lesson, failure);
    this.#guesses.remove();
    if (review?.guesses.length) this.details.append((this.#guesses = guessList(review.guesses, this.visit)));
  }
}
