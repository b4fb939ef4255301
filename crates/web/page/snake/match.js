// What a match adds to the screen: its dialog, its score, and the wins and losses so far.

import { openForm, picker, tickBox } from "../dialog.js";
import { el, fill } from "../dom.js";
import { skinOf } from "./field.js";

/** @import { Contender, Lineup, MatchTally, MatchView, SnakeMenu } from "../types.js" */

/** @param {MatchTally[]} tallies */
export function tallyTable(tallies) {
  const row = (/** @type {"th" | "td"} */ tag, /** @type {unknown[]} */ cells) => el("tr", {}, ...cells.map((cell) => el(tag, {}, String(cell))));
  const rows = tallies.map(({ level, won, lost }) => row("td", [level, won, lost]));
  return el("table", { class: "tallies" }, el("thead", {}, row("th", ["Level", "Won", "Lost"])), el("tbody", {}, ...rows));
}

/**
 * @param {SnakeMenu} menu
 * @param {(lineup: Lineup) => void} begin
 */
export function openMatch({ choices: { lineup }, levels, tallies }, begin) {
  const numbers = (/** @type {number[]} */ values) => values.map((value) => ({ value, label: String(value || "None") }));
  const players = picker("Players", numbers([1, 2]), lineup.players);
  const rivals = picker("Rivals", numbers([0, 1, 2, 3]), lineup.rivals);
  const level = picker("Level", levels, lineup.level);
  const hunger = tickBox({ label: "Hunger", explanation: "A snake starves after 100 steps with no food." }, { checked: lineup.hunger === "on" });
  const update = () => {
    rivals.select.options[0].disabled = players.value() === 1;
    level.select.disabled = rivals.value() === 0;
  };
  players.select.addEventListener("change", () => ((rivals.select.selectedIndex = players.value() === 1 ? 1 : 0), update()));
  rivals.select.addEventListener("change", update);
  update();
  openForm(
    "Against the computer or a friend",
    "Play",
    () => begin({ players: players.value(), rivals: rivals.value(), level: level.value(), hunger: hunger.input.checked ? "on" : "off" }),
    el("p", {}, "The last snake left takes a round, and three rounds win. Head-on, the longer snake survives."),
    el("div", { class: "row even" }, players.row, rivals.row, level.row),
    hunger.row,
    tallyTable(tallies),
  );
}

/**
 * A snake's colour with its length, over a bar for its health where that counts.
 * @param {Contender} snake
 * @param {number} seat
 */
export function chip({ name, length, isLongest, isOut, health }, seat) {
  const element = el("span", { class: `contender${isOut ? " out" : ""}`, title: name }, el("i"), `${isLongest ? "▲" : ""}${length}`);
  element.style.setProperty("--skin", `var(--${skinOf(seat)})`);
  if (health != null && !isOut) element.style.setProperty("--health", `${health}%`);
  element.dataset.marking = seat === 0 ? "" : String((seat - 1) % 4);
  return element;
}

/** The rounds that each side has taken, and its snakes, above the field. */
export class MatchBoard {
  root = el("div", { class: "sides" });
  #shown = "";

  /**
   * @param {MatchView} match
   * @param {Contender[]} snakes
   */
  draw({ sides, winsNeeded, lineup }, snakes) {
    const state = JSON.stringify([sides, snakes]);
    if (state === this.#shown) return;
    this.#shown = state;
    const chips = snakes.map(chip);
    fill(this.root, ...sides.map(({ name, wins }, side) => {
      const pips = el("span", { class: "pips", role: "img", "aria-label": `${name}: ${wins} of ${winsNeeded} rounds` }, "●".repeat(wins).padEnd(winsNeeded, "○"));
      return el("div", {}, el("strong", {}, name, pips), el("span", {}, ...chips.slice(side, side < lineup.players ? side + 1 : undefined)));
    }));
  }
}
