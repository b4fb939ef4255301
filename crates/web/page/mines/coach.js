// The dialog that leads to the report, the history and practice.

import { Background } from "../background.js";
import { openDialog } from "../dialog.js";
import { button, el, fill, icon, messageOf } from "../dom.js";
import { evfsGame, gamesForPuzzles } from "../engine.js";
import { MOST_BYTES } from "../limits.js";
import { historyList, watchPast } from "./history.js";
import { showReport } from "./report.js";

/** @import { App, GameFile } from "../types.js" */

/**
 * The latest games of the history, each as a way to read it.
 * @param {App} app
 * @param {number} most
 * @returns {Promise<(() => Promise<GameFile>)[]>}
 */
async function pastGames({ mines, store: { archive } }, most) {
  await archive.load("index/");
  const { games } = mines.history().page({}, most);
  const bytesOf = async (/** @type {string} */ game) => {
    const text = await archive.peek(`games/${game}.json`).catch(() => undefined);
    try {
      // The session still has what the browser would not store.
      return text === undefined ? mines.pastReplay(game) : new TextEncoder().encode(text);
    } catch {
      return new Uint8Array();
    }
  };
  return games.map(({ game, endedMs }) => async () => ({ name: game, endedMs, bytes: await bytesOf(game) }));
}

/**
 * Runs `work`, which fills `root`, and shows any failure there instead.
 * @param {HTMLElement} root
 * @param {Promise<void>} work
 */
function attempt(root, work) {
  work.catch((error) => fill(root, el("p", { class: "problem", role: "alert" }, messageOf(error))));
}

/**
 * @param {HTMLElement} root
 * @param {App} app
 */
async function report(root, app) {
  const page = el("div", { class: "report" });
  const bytesOf = async (/** @type {File | undefined} */ file) => new Uint8Array((await file?.slice(0, MOST_BYTES).arrayBuffer()) ?? new ArrayBuffer(0));
  const chooser = (/** @type {string} */ label, /** @type {string} */ kind) => {
    const input = el("input", { type: "file", hidden: true, [kind]: true });
    input.addEventListener("change", () => {
      const files = new Map([...(input.files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]));
      const readers = [...files].map(([name, file]) => async () => ({ name, endedMs: null, bytes: await bytesOf(file) }));
      const replayOf = async (/** @type {string} */ source) => {
        const [, name, number] = (!files.has(source) && /^(.*)#(\d+)$/s.exec(source)) || [];
        return name ? evfsGame(await bytesOf(files.get(name)), Number(number)) : bytesOf(files.get(source));
      };
      attempt(page, showReport(page, readers, async ({ source, index }) => app.watch(await replayOf(source), index, "anyone")));
    });
    return [button([icon("open"), label], () => input.click()), input];
  };
  fill(root, page, el("hr"), el("div", { class: "row centred" }, el("span", { class: "faint" }, "Report on replays:"), ...chooser("Files", "multiple"), ...chooser("Folder", "webkitdirectory")));
  await showReport(page, await pastGames(app, 2 ** 31), ({ source, index }) => watchPast(app, source, index));
}

/**
 * @param {HTMLElement} root
 * @param {App} app
 */
async function practice(root, app) {
  const begin = async (/** @type {number} */ games) => {
    const worker = new Background();
    fill(root, el("progress", { "aria-label": "Looking for puzzles" }));
    const files = await Promise.all((await pastGames(app, games)).map((read) => read()));
    const puzzles = await worker.run("puzzles", files).finally(() => worker.close());
    if (puzzles && root.isConnected) app.show({ opened: { kind: "practice", puzzles } });
  };
  const offer = (/** @type {string} */ label, /** @type {string} */ words, /** @type {number} */ games) =>
    el("li", {}, button([el("span", {}, label, el("small", {}, words)), icon("play")], () => attempt(root, begin(games))));
  const offers = [
    offer("Your own mistakes", "The positions where you guessed with no need, or stalled.", gamesForPuzzles()),
    offer("Lessons", "From a single number through 1-1 and 1-2-1 to the count of mines.", 0),
  ];
  fill(root, el("ul", { class: "games" }, ...offers), el("p", { class: "faint" }, "Any move that can be proved is right. Practice is never ranked."));
}

/** @type {Record<string, (root: HTMLElement, app: App) => Promise<void>>} */
const PARTS = { Report: report, History: historyList, Practice: practice };

/** @param {App} app */
export function openCoach(app) {
  const body = el("div");
  const tabs = Object.entries(PARTS).map(([name, build]) =>
    button(name, () => {
      for (const tab of tabs) tab.ariaPressed = String(tab.textContent === name);
      const part = el("div", { class: "records" });
      fill(body, part);
      attempt(part, build(part, app));
    }),
  );
  openDialog("Coach", el("div", { class: "chips tabs" }, ...tabs), body).classList.add("coach");
  tabs[0].click();
}
