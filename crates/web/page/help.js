// How to play.

import { openDialog } from "./dialog.js";
import { el, touchScreen } from "./dom.js";

/** @typedef {[heading: string, rows: [string, string][]]} Section */

/** @type {Section} */
const REPLAY_KEYS = ["In a replay", [
  ["Space", "Play or pause"],
  ["Left, Right", "Step"],
  ["+, -", "Change the speed"],
  ["C", "Minesweeper: play on from here, for practice"],
  ["Esc", "Go back"],
]];

/** @type {Record<import("./types.js").GameName, { rules: string, pointer: Section[], touch: Section, keys: Section }>} */
const HELP = {
  mines: {
    rules: "Reveal every cell that has no mine. A number says how many mines touch its cell. Once it has that many flags round it, a chord reveals the rest. Hints, odds and undo take a game out of the records.",
    pointer: [["Mouse", [
      ["Left", "Reveal, or chord on a number"],
      ["Right", "Flag"],
      ["Middle, Both, Shift + left", "Chord"],
      ["Wheel, Shift + drag", "Move a large board"],
      ["Ctrl + wheel", "Zoom"],
    ]]],
    touch: ["Touch", [
      ["Tap", "Reveal, or chord on a number"],
      ["Hold", "Flag. Flag mode swaps the two"],
      ["Drag, Pinch", "Move and zoom the board"],
    ]],
    keys: ["Keys", [
      ["Arrows, WASD, HJKL", "Move"],
      ["Home, End, PgUp, PgDn", "Move by a screen"],
      ["Space, Enter", "Reveal, or chord on a number"],
      ["F, C", "Flag, chord"],
      ["R, F2", "New board"],
      ["I, O", "Hint, odds"],
      ["U, P", "Undo, pause"],
      ["+, -, 0", "Zoom in, out, to fit"],
      ["G, V, B", "After a game: same board, replay, share"],
      ["T", "Change the theme"],
    ]],
  },
  snake: {
    rules: "Eat to grow and score, and keep clear of the walls and of yourself. Up to three quick turns wait in line, so a U-turn needs no timing. The autopilot takes a game out of the records. In a match the last snake left takes the round, and three rounds win. Head-on, the longer snake survives: each has its length on its neck, in gold if it is the longest.",
    pointer: [],
    touch: ["Touch", [
      ["Swipe", "Start and steer, with no need to lift your finger"],
      ["Tap", "Go on after a pause"],
      ["Two players", "Each swipes on half of the screen"],
    ]],
    keys: ["Keys", [
      ["Arrows, WASD, HJKL", "Start and steer. Hold one to speed up"],
      ["WASD, Arrows", "Of two players, one has each"],
      ["Space, P", "Pause"],
      ["R", "New game"],
      ["O", "Autopilot"],
      ["+, -", "The autopilot's speed"],
      ["M", "Music"],
      ["V, B", "After a game: replay, share"],
      ["T", "Change the theme"],
    ]],
  },
};

/** @param {Section} section */
function draw([heading, rows]) {
  const terms = rows.flatMap(([keys, job]) => [el("dt", {}, ...keys.split(", ").map((key) => el("kbd", {}, key))), el("dd", {}, job)]);
  return el("section", {}, el("h3", {}, heading), el("dl", { class: "keys" }, ...terms));
}

/** @param {import("./types.js").GameName} game */
export function openHelp(game) {
  const { rules, pointer, touch, keys } = HELP[game];
  const sections = touchScreen.matches ? [touch, ...pointer, keys] : [...pointer, keys, touch];
  openDialog(
    "How to play",
    el("p", {}, rules),
    ...[...sections, REPLAY_KEYS].map(draw),
    el("p", { class: "faint" }, "Nothing is sent anywhere. Add the page to your home screen to play with no network, and so that the browser keeps your records. Records has a backup too."),
  );
}
