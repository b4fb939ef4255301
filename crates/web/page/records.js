// Records, statistics and saved games, for either game.

import { backUp, restore } from "./backup.js";
import { closeDialogs, fileButton, labelled, openDialog, openForm, picker } from "./dialog.js";
import { button, el, fill, icon, messageOf, svg, when } from "./dom.js";
import { notify } from "./notices.js";
import { tallyTable } from "./snake/match.js";

/** @import { App, Entry, Session, Table } from "./types.js" */

/**
 * @param {Session} session
 * @param {App} app
 * @param {string} [record] The last game, unless given.
 */
function watch(session, app, record) {
  closeDialogs();
  try {
    app.watch(session.storedReplay(record));
  } catch (error) {
    notify(messageOf(error));
  }
}

/**
 * @param {Session} session
 * @param {App} app
 * @param {string[]} columns
 * @param {Entry[]} entries
 */
function listing(session, app, columns, entries) {
  const playing = session.game();
  const row = (/** @type {Entry} */ { game, name, figures, date }, /** @type {number} */ index) => {
    const replay = button(icon("play"), () => watch(session, app, game), { class: "plain", "aria-label": `Watch number ${index + 1}` });
    const cells = [...figures, date].slice(0, columns.length).map((figure) => el("td", {}, figure));
    return el("tr", { class: game === playing && "own" }, el("td", {}, `${index + 1}`), el("td", {}, el("bdi", {}, name)), ...cells, el("td", {}, replay));
  };
  const headings = ["#", "Name", ...columns].map((heading) => el("th", {}, heading));
  const head = el("tr", {}, ...headings, el("th", {}, el("span", { class: "unseen" }, "Replay")));
  return el("table", {}, el("thead", {}, head), el("tbody", {}, ...entries.map(row)));
}

/** @param {number[]} results Oldest first. */
function chart(results) {
  const most = Math.max(1, ...results);
  const bars = results.map((result, index) => {
    const height = Math.max(0.4, (10 * result) / most);
    return svg("rect", { x: index + 0.1, y: 10 - height, width: 0.8, height });
  });
  const picture = svg("svg", { viewBox: "0 0 30 10", preserveAspectRatio: "none", "aria-hidden": "true" }, ...bars);
  return el("figure", { class: "chart" }, picture, el("figcaption", {}, `The last ${results.length} results, oldest first`));
}

/** The best of the table that is being played in. */
export class BestCard {
  root = el("section", { class: "card best" });

  /**
   * @param {string} heading
   * @param {Session} session
   * @param {App} app
   */
  constructor(heading, session, app) {
    this.heading = heading;
    this.session = session;
    this.app = app;
  }

  draw() {
    const { columns, tables } = this.session.records();
    const table = tables.find(({ isCurrent }) => isCurrent);
    const best = table?.entries.slice(0, 5) ?? [];
    fill(
      this.root,
      el("h2", {}, this.heading),
      best.length > 0 ? listing(this.session, this.app, columns.slice(0, 1), best) : el("p", { class: "faint" }, "None yet. Yours will be the first."),
      table && el("p", { class: "faint" }, table.summary),
    );
  }
}

/**
 * Each letter is kept as it is typed, so nothing can come between the typing and the saving.
 * @param {Session} session
 * @param {() => void} changed
 */
function nameField(session, changed) {
  const input = el("input", { value: session.view().round.name, placeholder: "Your name", "aria-label": "Your name", maxlength: 20, autocomplete: "nickname" });
  input.addEventListener("input", (event) => {
    session.send({ name: input.value });
    // Wide letters reach the limit sooner.
    const kept = session.view().round.name;
    if (kept && !(event instanceof InputEvent && event.isComposing) && kept.length < input.value.trim().length) input.value = kept;
    changed();
  });
  return input;
}

/**
 * Gives `input` the focus once no key has been pressed for `quietMs`.
 * @param {HTMLElement} input
 * @param {number} quietMs
 */
function focusWhenQuiet(input, quietMs) {
  let timer = 0;
  const wait = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => (removeEventListener("keydown", wait), input.focus()), quietMs);
  };
  addEventListener("keydown", wait);
  wait();
}

/**
 * Announces a place in the records, and asks whose it is.
 * @param {string | null} place
 * @param {Session} session
 * @param {() => void} changed
 * @param {number} [quietMs] For how long keys may still be meant for the game.
 */
export function nameForm(place, session, changed, quietMs = 0) {
  if (!place) return null;
  const [input, isNameless] = [nameField(session, changed), !session.view().round.hasName];
  const form = el("form", { class: "place" }, el("strong", {}, icon("records"), place), input, el("button", {}, "Save name"));
  // On a phone it would be below the window. A player who has been asked keeps the keys for the game.
  requestAnimationFrame(() => (form.scrollIntoView({ block: "nearest" }), isNameless && focusWhenQuiet(input, quietMs)));
  const finish = (/** @type {Event} */ event) => {
    event.preventDefault();
    input.dispatchEvent(new InputEvent("input"));
    document.querySelector("canvas")?.focus({ preventScroll: true });
  };
  form.addEventListener("submit", finish);
  form.addEventListener("keydown", (event) => {
    if (event.key === "Escape") finish(event);
    // A letter that is still held down is the game's.
    else if (event.repeat && event.key.length === 1) event.preventDefault();
  });
  return form;
}

/**
 * @param {App} app
 * @param {() => void} changed
 */
function backupTools(app, changed) {
  const outcome = el("p", { role: "status", class: "faint" }, "One file holds both games' settings, records, saves and history, for another device or the terminal.");
  const run = async (/** @type {() => Promise<string>} */ work) => {
    fill(outcome, "Working…");
    fill(outcome, await work().catch((error) => el("span", { class: "problem" }, messageOf(error))));
    changed();
  };
  const importer = fileButton([icon("open"), "Import"], (file) => run(() => restore(app, file)));
  const row = el("div", { class: "row" }, button([icon("download"), "Export"], () => run(() => backUp(app))), ...importer);
  return el("section", { class: "records" }, el("h3", {}, "Backup"), row, outcome);
}

/**
 * @param {Session} session
 * @param {App} app
 */
export async function openRecords(session, app) {
  const [{ store }, changed] = [app, () => app.redraw()];
  await store.tabs.survey();
  const [records, saves] = [el("div", { class: "records" }), el("div")];
  const tallies = session === app.snake ? app.snake.menu().tallies : [];
  const matches = tallies.some(({ won, lost }) => won + lost > 0) && el("div", {}, el("h3", {}, "Against the computer"), tallyTable(tallies));

  const reset = (/** @type {Table} */ { key, title }) => {
    const forget = () => {
      session.reset(key);
      changed();
      drawRecords();
    };
    openForm("Clear this table?", "Clear", forget, el("p", {}, `The results, replays and statistics of “${title}” will be gone for good.`));
  };

  const drawRecords = () => {
    const { columns, tables } = session.records();
    if (tables.length === 0) return fill(records, matches ? "" : el("p", { class: "faint" }, "No ranked game has been played yet."));
    const options = tables.map(({ title }, index) => ({ value: index, label: title }));
    const choice = picker("Table", options, Math.max(0, tables.findIndex(({ isCurrent }) => isCurrent)));
    const body = el("div", { class: "records" });
    const drawTable = () => {
      const table = tables[choice.value()];
      fill(
        body,
        table.entries.length > 0 && listing(session, app, [...columns, "Date"], table.entries),
        el("p", {}, table.summary, el("br"), table.statistics),
        table.recent.length > 1 && chart(table.recent),
        el("div", { class: "row" }, button("Clear this table", () => reset(table))),
      );
    };
    choice.select.addEventListener("change", drawTable);
    drawTable();
    fill(records, choice.row, body);
  };

  const act = (/** @type {Parameters<Session["send"]>[0]} */ command, /** @type {() => void} */ after) =>
    store.withTurn(() => session.send(command)).catch((error) => notify(messageOf(error))).then(after).then(changed);

  const drawSaves = () => {
    const rows = session.saves().map(({ game, summary, savedMs }) => {
      const resume = button("Continue", () => act({ continue: game }, () => (dialog.close(), app.back())));
      const discard = button("Give up", () => act({ discard: game }, () => (drawSaves(), drawRecords())));
      return el("li", { class: "row" }, el("span", {}, summary, el("small", {}, when(savedMs))), resume, discard);
    });
    fill(saves, ...(rows.length > 0 ? [el("h3", {}, store.isWorking ? "Saved games" : "Games kept while this tab is open"), el("ul", { class: "saves" }, ...rows)] : []));
  };

  drawRecords();
  drawSaves();
  const name = labelled("Your name in new records", nameField(session, () => app.keep()));
  const own = el("div", { class: "row" }, button("Watch the last game", () => watch(session, app)));
  const dialog = openDialog("Records", records, matches, saves, el("hr"), name, own, backupTools(app, () => (drawRecords(), drawSaves())));
}
