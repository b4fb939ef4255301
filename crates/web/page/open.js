// Opens files, pasted text and links. The worker reads them, however large they are.

import { Background } from "./background.js";
import { restore } from "./backup.js";
import { closeDialogs, fileButton, labelled, openDialog, wholeNumber } from "./dialog.js";
import { button, el, fill, icon, messageOf } from "./dom.js";
import { isField } from "./input.js";
import { LONGEST_SIDE, MOST_BYTES } from "./limits.js";
import { TILE } from "./mines/art.js";
import { notify } from "./notices.js";

/** @import { App, OpenOptions, Opened } from "./types.js" */

/** @type {OpenOptions} */
const NO_OPTIONS = { kind: null, mines: null, readings: [] };
const reader = new Background();

/**
 * Says what the bytes are, or `null` if something else is opened meanwhile.
 * @param {Uint8Array} bytes
 */
export function read(bytes, options = NO_OPTIONS) {
  return reader.run("open", bytes, options, LONGEST_SIDE);
}

/**
 * @param {string} link
 * @param {App} app
 */
export async function followLink(link, app) {
  try {
    const opened = await read(new TextEncoder().encode(link));
    if (opened) app.show({ opened, link });
  } catch (error) {
    notify(`This link cannot be opened. ${messageOf(error)}`);
  }
}

/**
 * Shows the dialog, and sets to work at once on a file or a text that is given.
 * @param {App} app
 * @param {File | string} [given]
 */
export function openOpener(app, given) {
  closeDialogs();
  const text = el("textarea", { rows: 7, wrap: "off", spellcheck: "false", placeholder: "4x3x2\n01HH\n012H\n001H" });
  const mines = wholeNumber(null);
  const outcome = el("div", { class: "outcome", role: "alert" });
  const draw = button([icon("board"), "Draw a position"], () => {
    const { width, height, mines } = app.mines.view().setup;
    app.show({ opened: { kind: "position", width, height, mines, tiles: Array(width * height).fill(TILE.hidden) } });
  });
  const submit = el("button", { class: "primary" }, "Open");
  const form = el(
    "form",
    {},
    el("p", {}, "A replay from here, the terminal, Arbiter, Viennasweeper or Minesweeper Clone, a board, a position, a maze or a backup. You can also drop it on the page."),
    el("div", { class: "row" }, ...fileButton([icon("open"), "Choose a file"], take), draw),
    labelled("Or paste a position, a board or a game ID", text),
    el("div", { class: "row" }, labelled("Mines, if the position does not say", mines), submit),
    outcome,
  );
  const dialog = openDialog("Open", form);
  // A dialog that replaces this one has a job of its own by the time that this is heard.
  dialog.addEventListener("close", () => document.querySelector("dialog[open]") || reader.drop());

  /** The last file, until there is a text instead. @type {File | null} */
  let file = null;
  /** What the player has answered about it so far. */
  let answers = NO_OPTIONS;

  /** @param {Extract<Opened, { kind: "unclear" }>} unclear */
  const questions = ({ causes, kinds, readings }) => [
    ...causes.map((cause) => el("p", { class: "problem" }, cause)),
    el(
      "div",
      { class: "row" },
      ...kinds.map((kind) => button(kind === "board" ? "Play it as a board" : "Show it as a position", () => attempt({ kind }))),
      ...readings.map(({ name, label }) => button(label, () => attempt({ readings: [...answers.readings, name] }))),
    ),
  ];

  /** @param {Partial<OpenOptions>} answer */
  async function attempt(answer = {}) {
    answers = { ...answers, ...answer };
    const heading = file && el("strong", {}, file.name);
    fill(outcome, el("p", { class: "faint" }, "Reading…"));
    try {
      const bytes = file ? new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()) : new TextEncoder().encode(text.value);
      const opened = await read(bytes, { ...answers, mines: mines.value === "" ? null : mines.valueAsNumber });
      if (opened?.kind === "unclear") {
        fill(outcome, heading, ...questions(opened));
      } else if (opened?.kind === "backup") {
        fill(outcome, heading, el("p", {}, await restore(app, file ?? new Blob([text.value]))));
      } else if (opened && dialog.open) {
        app.show({ opened, file: bytes });
      }
    } catch (error) {
      fill(outcome, heading, el("p", { class: "problem" }, messageOf(error)));
    }
    outcome.scrollIntoView({ block: "nearest" });
  }

  /** @param {File | string} source */
  function take(source) {
    if (typeof source === "string") text.value = source;
    [file, answers] = [typeof source === "string" ? null : source, NO_OPTIONS];
    void attempt();
  }

  text.addEventListener("input", () => ([file, answers] = [null, NO_OPTIONS]));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void attempt();
  });
  if (given) take(given);
}

/**
 * Opens what is dropped or pasted anywhere on the page.
 * @param {(given: File | string) => void} open
 */
export function acceptDrops(open) {
  const hasFile = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    document.body.classList.remove("dropping");
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(file);
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    const given = clipboardData?.files[0] ?? clipboardData?.getData("text");
    if (given && (given instanceof File || !isField(target))) open(given);
  });
}
