// Modal dialogs, and the fields of their forms.

import { button, el, icon, messageOf } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * Opens a dialog.
 * @param {string} title
 * @param {Child[]} content
 */
export function openDialog(title, ...content) {
  const dialog = el("dialog", { "aria-label": title });
  const close = button(icon("close"), () => dialog.close(), { class: "plain", "aria-label": "Close" });
  dialog.append(el("header", {}, el("h2", {}, title), close), el("div", { class: "content" }, ...content));
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("mousedown", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * A dialog that closes once `submit` returns, and shows the error if it throws.
 * @param {string} title
 * @param {string} verb
 * @param {() => void} submit
 * @param {Child[]} fields
 */
export function openForm(title, verb, submit, ...fields) {
  const problem = el("p", { class: "problem", role: "alert" });
  const cancel = button("Cancel", () => dialog.close());
  const accept = el("button", { class: "primary" }, verb);
  const form = el("form", {}, ...fields, el("footer", {}, problem, cancel, accept));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      submit();
      dialog.close();
    } catch (error) {
      problem.textContent = messageOf(error);
    }
  });
  const dialog = openDialog(title, form);
  if (!form.querySelector("input")) accept.focus();
  return dialog;
}

/**
 * @param {string} legend
 * @param {Child[]} fields
 */
export function group(legend, ...fields) {
  return el("fieldset", {}, el("legend", {}, legend), ...fields);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function labelled(label, control) {
  control.setAttribute("aria-label", label);
  return el("label", { class: "field" }, el("span", {}, label), control);
}

/**
 * A button that asks for a file.
 * @param {Child[]} content
 * @param {(file: File) => void} take
 */
export function fileButton(content, take) {
  const chooser = el("input", { type: "file", hidden: true });
  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) take(chooser.files[0]);
    chooser.value = "";
  });
  return [button(content, () => chooser.click()), chooser];
}

/** @param {number | null} value */
export function wholeNumber(value) {
  return el("input", { type: "number", value, min: 0, max: 999_999_999, required: value !== null });
}

/**
 * A check box, or with `name` a radio button.
 * @param {{ label: string, explanation?: string }} words
 * @param {{ checked: boolean, name?: string }} state
 */
export function tickBox({ label, explanation }, { checked, name }) {
  const input = el("input", { type: name ? "radio" : "checkbox", name, checked });
  const row = el("label", { class: "tick" }, input, el("span", {}, label, explanation && el("small", {}, explanation)));
  return { input, row };
}

/**
 * A list to choose from. A value that is not among the options is offered too, as it stands.
 * @template T
 * @param {string} label
 * @param {{ value: T, label: string }[]} options
 * @param {T} chosen
 */
export function picker(label, options, chosen) {
  const isChosen = (/** @type {{ value: T }} */ { value }) => JSON.stringify(value) === JSON.stringify(chosen);
  const all = options.some(isChosen) ? options : [...options, { value: chosen, label: "As it is" }];
  const select = el("select", {}, ...all.map((option) => el("option", { selected: isChosen(option) }, option.label)));
  return { select, row: labelled(label, select), value: () => all[select.selectedIndex].value };
}
