// The choice of colours, which both games share. The colours themselves are in `themes.css`.

import { picker } from "./dialog.js";

/** @import { MinesSession } from "./engine.js" */
/** @import { Theme } from "./types.js" */

/** @type {{ value: Theme, label: string }[]} */
const THEMES = [
  { value: "classic", label: "Classic" },
  { value: "dark", label: "Dark" },
  { value: "mono", label: "Monochrome" },
];
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

export class Themes {
  /**
   * @param {MinesSession} session Its settings hold the theme.
   * @param {() => void} redraw
   */
  constructor(session, redraw) {
    this.session = session;
    this.redraw = redraw;
    darkSystem.addEventListener("change", redraw);
  }

  get current() {
    return this.session.view().preferences.theme ?? (darkSystem.matches ? "dark" : "classic");
  }

  apply() {
    document.documentElement.dataset.theme = this.current;
  }

  /** @param {Theme | null} theme */
  choose(theme) {
    this.session.prefer({ ...this.session.view().preferences, theme });
    this.redraw();
  }

  next() {
    const index = THEMES.findIndex(({ value }) => value === this.current);
    this.choose(THEMES[(index + 1) % THEMES.length].value);
  }

  /** A field that changes the theme at once. */
  field() {
    const options = [{ value: null, label: "As the system" }, ...THEMES];
    const { row, select, value } = picker("Theme", options, this.session.view().preferences.theme);
    select.addEventListener("change", () => this.choose(value()));
    return row;
  }
}
