// The list of finished games.

import { openForm, picker } from "../dialog.js";
import { button, el, fill, icon, messageOf, when } from "../dom.js";
import { notify } from "../notices.js";

/** @import { App, PastGame } from "../types.js" */

const PAGE = 50;
const ENDINGS = [["All results", null], ["Won", "won"], ["Lost", "lost"], ["Given up", "given-up"]].map(([label, value]) => ({ label: String(label), value }));

/**
 * Opens the review of a game in the history.
 * @param {App} app
 * @param {string} game
 * @param {number} [at] The move to stop before.
 */
export async function watchPast(app, game, at) {
  try {
    await app.store.archive.load(`games/${game}`);
    app.watch(app.mines.pastReplay(game), at);
  } catch (error) {
    notify(messageOf(error));
  }
}

/**
 * @param {HTMLElement} root
 * @param {App} app
 */
export async function historyList(root, app) {
  await app.store.archive.load("index/");
  let history = app.mines.history();
  const board = picker("Board", [{ value: null, label: "All boards" }, ...history.boards().map((label) => ({ value: label, label }))], null);
  const ending = picker("Result", ENDINGS, null);
  const [summary, rows] = [el("span", { class: "faint" }), el("ul", { class: "games" })];
  const more = button("Show more", () => draw(rows.childElementCount + PAGE));

  /**
   * @param {string} question
   * @param {"forget_all" | { forget: string }} command
   */
  const forget = (question, command) => {
    const agree = async () => {
      await app.store.withTurn(() => app.mines.send(command));
      history.free();
      history = app.mines.history();
      draw(Math.max(PAGE, rows.childElementCount));
    };
    openForm(question, "Delete", () => void agree(), el("p", {}, "Your best times and their replays stay."));
  };
  const eraseAll = button("Delete all", () => forget("Delete every game in the history?", "forget_all"));

  const row = (/** @type {PastGame} */ past) => {
    const [time, cleared] = past.figures;
    const words = [
      el("span", {}, past.board, el("small", {}, past.endedMs === null ? "Earlier" : when(past.endedMs))),
      el("span", { "data-ending": past.ending }, past.ending === "Won" ? "Won" : `${past.ending} at ${cleared}`, el("small", {}, time)),
    ];
    const erase = button(icon("close"), () => forget("Delete this game?", { forget: past.game }), { class: "plain", "aria-label": "Delete this game" });
    return el("li", {}, button(words, () => watchPast(app, past.game), { title: "Review this game" }), erase);
  };

  const draw = (count = PAGE) => {
    const page = history.page({ board: board.value(), ending: ending.value() }, count + 1);
    fill(rows, ...page.games.slice(0, count).map(row));
    fill(summary, history.boards().length > 0 ? page.summary : "Each game that you win, lose or give up is listed here.");
    more.hidden = page.games.length <= count;
    // Beside a filtered list it would seem to mean those games alone.
    eraseAll.hidden = page.games.length === 0 || board.value() !== null || ending.value() !== null;
  };
  for (const { select } of [board, ending]) select.addEventListener("change", () => draw());
  draw();
  fill(root, el("div", { class: "row" }, board.row, ending.row), el("div", { class: "row centred" }, summary, eraseAll), rows, more);
}
