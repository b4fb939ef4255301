// The dialog for the field, the speed and the rules.

import { group, labelled, openForm, picker, tickBox, wholeNumber } from "../dialog.js";
import { el } from "../dom.js";

/**
 * @param {import("../engine.js").SnakeSession} session
 * @param {import("../themes.js").Themes} themes
 * @param {import("../types.js").App} app
 */
export function openSnakeOptions(session, themes, app) {
  const { choices, speeds, sizes, mazes } = session.menu();
  const [speed, size, maze] = [picker("Speed", speeds, choices.speed), picker("Size", sizes, choices.size), picker("Maze", mazes, choices.maze)];
  const [width, height, foods] = [choices.custom.width, choices.custom.height, choices.foods].map(wholeNumber);
  const wrap = tickBox({ label: "Wrapping", explanation: "Leave at one edge and come back at the other." }, { checked: choices.rules.edges === "wrap" });
  const tail = tickBox({ label: "Solid tail", explanation: "The head may not enter the cell that the tail is leaving." }, { checked: choices.rules.tail === "solid" });
  const burst = tickBox({ label: "Hold an arrow to speed up" }, { checked: choices.burst === "on" });

  const sides = el("div", { class: "row even" }, labelled("Width", width), labelled("Height", height));
  const update = () => {
    size.select.disabled = maze.value() !== null;
    sides.hidden = width.disabled = height.disabled = size.select.disabled || size.value() !== "custom";
  };
  for (const { select } of [size, maze]) select.addEventListener("change", update);
  update();

  const submit = () => {
    session.choose({
      ...choices,
      speed: speed.value(),
      size: size.value(),
      maze: maze.value(),
      custom: sides.hidden ? choices.custom : { width: width.valueAsNumber, height: height.valueAsNumber },
      foods: foods.valueAsNumber,
      rules: { ...choices.rules, edges: wrap.input.checked ? "wrap" : "walls", tail: tail.input.checked ? "solid" : "yielding" },
      burst: burst.input.checked ? "on" : "off",
    }, session.view().match !== null);
    app.back();
  };
  openForm(
    "Snake options",
    "New game",
    submit,
    group("Field", el("div", { class: "row even" }, size.row, maze.row), sides),
    group("Rules", el("div", { class: "row even" }, speed.row, labelled("Foods at once", foods)), wrap.row, tail.row, burst.row),
    group("Preferences, which apply at once", themes.field()),
  );
}
