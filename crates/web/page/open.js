// Opens files, pasted text and links. The worker reads them, however large they are.

import { Background } from "./background.js";
import { labelled, openDialog, wholeNumber } from "./dialog.js";
import { button, el, fill, icon, messageOf } from "./dom.js";
import { LONGEST_SIDE } from "./limits.js";
import { notify } from "./notices.js";

/** @import { App, OpenOptions, Opened } from "./types.js" */

/** The module refuses more than 64 MiB, so nothing past that needs to be read. */
const MOST_BYTES = (64 << 20) + 1;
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
    if (opened) app.show(opened);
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
  document.querySelector("dialog")?.close();
  const chooser = el("input", { type: "file", hidden: true });
  const text = el("textarea", { rows: 7, wrap: "off", spellcheck: "false", placeholder: "4x3x2\n01HH\n012H\n001H" });
  const mines = wholeNumber(null);
  const outcome = el("div", { class: "outcome", role: "alert" });
  const choose = button([icon("open"), "Choose a file"], () => chooser.click());
  const submit = el("button", { class: "primary" }, "Open");
  const form = el(
    "form",
    {},
    el("p", {}, "A replay from here, the terminal, Arbiter, Viennasweeper or Minesweeper Clone, a board, a position or a maze. You can also drop it on the page."),
    el("div", { class: "row" }, choose, chooser),
    labelled("Or paste a position, a board or a game ID", text),
    el("div", { class: "row" }, labelled("Mines, if the position does not say", mines), submit),
    outcome,
  );
  const dialog = openDialog("Open", form);
  dialog.addEventListener("close", () => reader.drop());

  /** The last file, until there is a text instead. @type {File | null} */
  let file = null;

  /**
   * @param {Extract<Opened, { kind: "unclear" }>} unclear
   * @param {OpenOptions} options
   */
  const questions = ({ causes, kinds, readings }, options) => [
    ...causes.map((cause) => el("p", { class: "problem" }, cause)),
    el(
      "div",
      { class: "row" },
      ...kinds.map((kind) => button(kind === "board" ? "Play it as a board" : "Show it as a position", () => attempt({ ...options, kind }))),
      ...readings.map(({ name, label }) => button(label, () => attempt({ ...options, readings: [...options.readings, name] }))),
    ),
  ];

  /** @param {OpenOptions} options */
  async function attempt(options) {
    const heading = file && el("strong", {}, file.name);
    fill(outcome, el("p", { class: "faint" }, "Reading…"));
    try {
      const bytes = file ? new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()) : new TextEncoder().encode(text.value);
      const opened = await read(bytes, { ...options, mines: mines.value === "" ? null : mines.valueAsNumber });
      if (opened?.kind === "unclear") {
        fill(outcome, heading, ...questions(opened, options));
      } else if (opened && dialog.open) {
        app.show(opened, bytes);
        dialog.close();
      }
    } catch (error) {
      fill(outcome, heading, el("p", { class: "problem" }, messageOf(error)));
    }
    outcome.scrollIntoView({ block: "nearest" });
  }

  /** @param {File | string} source */
  function take(source) {
    if (typeof source === "string") text.value = source;
    file = typeof source === "string" ? null : source;
    void attempt(NO_OPTIONS);
  }

  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) take(chooser.files[0]);
    chooser.value = "";
  });
  text.addEventListener("input", () => (file = null));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    take(file ?? text.value);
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
    if (given && !(target instanceof Element && target.closest("input, dialog"))) open(given);
  });
}
