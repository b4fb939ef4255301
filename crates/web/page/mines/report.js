// The coach's report, on the history or on replay files.

import { Background } from "../background.js";
import { picker } from "../dialog.js";
import { button, el, fill, icon, svg } from "../dom.js";
import { MinesCoach } from "../engine.js";

/** @import { BoardReport, GameFile, Pause } from "../types.js" */

/** A worker gets this many files at a time. */
const BATCH = 25;
const MOST_WORKERS = 8;

/**
 * Reviews games on all cores, for as long as `bar` is on the page.
 * @param {(() => Promise<GameFile>)[]} files
 * @param {HTMLProgressElement} bar
 */
async function review(files, bar) {
  const [coach, skipped] = [new MinesCoach(), /** @type {string[]} */ ([])];
  let [next, passedOver] = [0, 0];
  const work = async (/** @type {Background} */ worker) => {
    while (next < files.length && bar.isConnected) {
      const batch = await Promise.all(files.slice(next, (next += BATCH)).map((read) => read()));
      const found = await worker.run("study", batch);
      coach.add(found?.studies ?? "[]");
      skipped.push(...(found?.skipped ?? []));
      passedOver += found?.passedOver ?? 0;
      bar.value += batch.length;
    }
  };
  const workers = Array.from({ length: Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS) }, () => new Background());
  await Promise.all(workers.map(work)).finally(() => workers.forEach((worker) => worker.close()));
  return { report: coach.report(), skipped, passedOver };
}

/** @param {BoardReport["trends"][number]} trend */
function chart({ label, points, summary }) {
  const [least, most] = [Math.min(...points), Math.max(...points)];
  const line = points.map((point, index) => `${(100 * index) / (points.length - 1)},${28 - (26 * (point - least)) / (most - least || 1)}`).join(" ");
  const picture = svg("svg", { viewBox: "0 0 100 30", preserveAspectRatio: "none", "aria-hidden": "true" }, svg("polygon", { points: `0,30 ${line} 100,30` }), svg("polyline", { points: line }));
  return el("figure", { class: "trend" }, el("strong", {}, label), picture, el("figcaption", {}, el("small", {}, summary)));
}

/**
 * @param {string} label
 * @param {{ share: number, summary: string }} figure
 */
function bar(label, { share, summary }) {
  const filled = el("i");
  filled.style.width = `${100 * share}%`;
  return el("div", { class: "share" }, el("span", {}, label), el("small", {}, summary), el("div", {}, filled));
}

/**
 * @param {string} heading
 * @param {HTMLElement[]} content
 */
function section(heading, content) {
  return content.length > 0 && el("section", {}, el("h3", {}, heading), ...content);
}

/**
 * @param {BoardReport} board
 * @param {(pause: Pause) => void} watch
 */
function boardSections({ figures, trends, losses, luck, patterns, pauses, click_figures }, watch) {
  const pause = (/** @type {Pause} */ it) => el("li", {}, button([el("span", {}, it.sentence), icon("play")], () => watch(it), { title: "Show this moment" }));
  return [
    el("p", {}, figures.join(" ")),
    section("From the oldest games to the newest", trends.length > 0 ? [el("div", { class: "trends" }, ...trends.map(chart))] : []),
    section("Losses and luck", [...losses.map((it) => bar(it.cause, it)), ...(luck ? [el("p", {}, luck)] : [])]),
    section("Where the time goes", patterns.map((it) => bar(it.pattern, it))),
    section("Longest pauses", pauses.length > 0 ? [el("ol", { class: "guesses" }, ...pauses.map(pause))] : []),
    section("Clicks", [el("p", {}, click_figures.join(" "))]),
  ];
}

/**
 * Shows the progress in `root`, and then the report.
 * @param {HTMLElement} root
 * @param {(() => Promise<GameFile>)[]} files
 * @param {(pause: Pause) => void} watch
 */
export async function showReport(root, files, watch) {
  const progress = el("progress", { max: Math.max(1, files.length), value: 0, "aria-label": "Reviewing games" });
  fill(root, progress);
  const { report, skipped, passedOver } = await review(files, progress);
  if (!progress.isConnected) return;
  const choice = picker("Board", report.boards.map(({ title }, value) => ({ value, label: title })), 0);
  const body = el("div", { class: "report" });
  const draw = () => fill(body, ...report.boards.slice(choice.value()).slice(0, 1).flatMap((board) => boardSections(board, watch)));
  choice.select.addEventListener("change", draw);
  draw();
  fill(
    root,
    section("What would help you most", report.advice.length > 0 ? [el("ol", { class: "advice" }, ...report.advice.map((tip) => el("li", {}, tip)))] : []),
    el("p", { class: "faint" }, report.summary, passedOver > 0 && ` Files that are no replays: ${passedOver}.`),
    report.boards.length > 0 && choice.row,
    body,
    section("Could not be read", skipped.map((words) => el("p", { class: "problem" }, words))),
  );
}
