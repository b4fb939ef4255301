// The dialog for a custom board and the rules.

import { group, labelled, openForm, picker, tickBox, wholeNumber } from "../dialog.js";
import { el } from "../dom.js";
import { LONGEST_SIDE } from "../limits.js";
import { USUAL_HOLD_MS } from "./gestures.js";

const HOLDS = [150, 200, 250, USUAL_HOLD_MS, 500, 750].map((value) => ({ value, label: `${value} ms` }));

/** @param {import("../types.js").Setup} setup */
export function asOptions({ width, height, mines, first, difficulty, extras }) {
  const grade = difficulty && first === "no-guess" ? [["difficulty", difficulty]] : [];
  return [...grade, ["size", `${width}x${height}`], ["mines", `${mines}`], ["first", first], ...extras.map((extra) => [extra, ""])];
}

/**
 * @param {import("../engine.js").MinesSession} session
 * @param {import("../themes.js").Themes} themes
 * @param {import("../types.js").App} app
 * @param {import("../types.js").Board} [offered]
 */
export function openMinesOptions(session, themes, app, offered) {
  const [menu, { setup, preferences }] = [session.menu(), session.view()];
  const shown = offered ?? setup;
  const [width, height, mines] = [shown.width, shown.height, shown.mines].map(wholeNumber);
  const firsts = menu.firsts.map((first) => ({ ...first, ...tickBox(first, { name: "first", checked: first.value === setup.first }) }));
  const extras = menu.extras.map((extra) => ({ ...extra, ...tickBox(extra, { checked: setup.extras.includes(extra.value) }) }));
  const difficulty = picker("No-guess difficulty", [{ value: "", label: "Any" }, ...menu.difficulties], setup.difficulty ?? "");
  difficulty.select.addEventListener("change", () => firsts.find(({ value }) => value === "no-guess")?.input.click());
  const ticked = (/** @type {typeof extras} */ boxes) => boxes.filter(({ input }) => input.checked).map(({ value }) => value);

  const chords = tickBox(
    { label: "A left click on a number chords", explanation: "Otherwise it takes both buttons, or the middle one." },
    { checked: !preferences.has_strict_chords },
  );
  const hold = picker("A finger holds after", HOLDS, preferences.hold_ms ?? USUAL_HOLD_MS);
  const prefer = () => {
    session.prefer({ ...session.view().preferences, has_strict_chords: !chords.input.checked, hold_ms: hold.value() });
    app.keep();
  };
  for (const control of [chords.input, hold.select]) control.addEventListener("change", prefer);

  const submit = () => {
    const board = { width: width.valueAsNumber, height: height.valueAsNumber, mines: mines.valueAsNumber };
    session.choose(asOptions({ ...board, first: ticked(firsts)[0], difficulty: difficulty.value(), extras: ticked(extras) }));
    app.back();
  };
  const sides = el("div", { class: "row even" }, labelled("Width", width), labelled("Height", height), labelled("Mines", mines));
  openForm(
    "Minesweeper options",
    "New game",
    submit,
    group("Board", sides, el("small", {}, `Up to ${LONGEST_SIDE.mines} cells a side.`)),
    group("First move", ...firsts.map(({ row }) => row), difficulty.row),
    group("Rules", ...extras.map(({ row }) => row)),
    group("Preferences, which apply at once", chords.row, el("div", { class: "row" }, themes.field(), hold.row)),
  );
  if (offered) width.focus();
}
