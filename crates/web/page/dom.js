// Builds elements. Text only ever becomes a text node, so no name or file can add markup.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/** Line drawings on a grid of 24. */
const ICONS = {
  autopilot: "M5 9h14v10H5zM12 9V5M10 5h4M9 13v2M15 13v2M2 13v3M22 13v3",
  back: "M10 5l-7 7 7 7M3 12h18",
  board: "M4 4h16v16H4zM4 12h16M12 4v16",
  coach: "M4 20V4M4 20h16M8 16v-4M12.5 16V9M17 16V5",
  close: "M6 6l12 12M18 6L6 18",
  download: "M12 4v11M7 11l5 5 5-5M4 20h16",
  faster: "M5 6l6 6-6 6M13 6l6 6-6 6",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  flag: "M7 21V3l12 5-12 5M4 21h7",
  help: "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19M9.3 9.5a2.7 2.7 0 114 2.4c-.9.5-1.3 1-1.3 1.8M12 17v.1",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  match: "M3 5h6a3 3 0 010 6H6a3 3 0 000 6h3M21 19h-6a3 3 0 010-6h3a3 3 0 000-6h-3",
  music: "M9 18V5l11-2v13M9 18a2.5 2.5 0 11-5 0 2.5 2.5 0 015 0M20 16a2.5 2.5 0 11-5 0 2.5 2.5 0 015 0",
  next: "M6 6l9 6-9 6zM19 6v12",
  odds: "M19 5L5 19M7 4.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5M17 14.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  open: "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
  options: "M3 7h10M19 7h2M3 17h2M11 17h10M16 4a3 3 0 100 6 3 3 0 000-6M8 14a3 3 0 100 6 3 3 0 000-6",
  pause: "M8 5v14M16 5v14",
  play: "M7 4.5l12 7.5-12 7.5z",
  previous: "M18 6l-9 6 9 6zM5 6v12",
  records: "M7 4h10v6a5 5 0 01-10 0zM7 6H3.5c0 3 1 5 4 5.5M17 6h3.5c0 3-1 5-4 5.5M12 15v5M8 20h8",
  repeat: "M4 11V7h15M16 4l3 3-3 3M20 13v4H5M8 14l-3 3 3 3",
  restart: "M20 12a8 8 0 11-2.6-5.9L20 8.5M20 3.5v5h-5",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  slower: "M19 6l-6 6 6 6M11 6l-6 6 6 6",
  undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 010 11h-4",
  zoomIn: "M10.5 3.5a7 7 0 100 14 7 7 0 000-14M16 16l5 5M7.5 10.5h6M10.5 7.5v6",
  zoomOut: "M10.5 3.5a7 7 0 100 14 7 7 0 000-14M16 16l5 5M7.5 10.5h6",
};
/** @typedef {keyof typeof ICONS} Icon */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value != null) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => typeof child === "string" || child instanceof Node));
}

/**
 * Leaves the same text alone, so that a screen reader does not say it again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {Icon} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));
}

/**
 * @param {Child | Child[]} content
 * @param {() => void} action
 * @param {Attributes} attributes
 */
export function button(content, action, attributes = {}) {
  const element = el("button", { type: "button", ...attributes }, ...[content].flat());
  element.addEventListener("click", () => action());
  return element;
}

/**
 * A button with a picture and a word, and maybe a key that presses it.
 * @param {Icon} picture
 * @param {string} label
 * @param {string | null} key
 * @param {() => void} action
 */
export function tool(picture, label, key, action) {
  const element = button(null, action, { class: "tool", "aria-keyshortcuts": key });
  relabel(element, picture, label);
  return element;
}

/**
 * @param {HTMLElement} element A tool.
 * @param {Icon} picture
 * @param {string} label
 */
export function relabel(element, picture, label) {
  if (element.textContent === label) return;
  const key = element.getAttribute("aria-keyshortcuts");
  element.title = key ? `${label} (${key})` : label;
  fill(element, icon(picture), el("span", {}, label));
}

/**
 * Presses the control that has this key, unless it is hidden or disabled.
 * @param {Element} root
 * @param {string} key
 */
export function pressShortcut(root, key) {
  const controls = [...root.querySelectorAll("button")];
  const control = controls.find((it) => it.getAttribute("aria-keyshortcuts")?.toLowerCase() === key && !it.closest("[hidden]"));
  control?.click();
  return control !== undefined;
}

/** @param {HTMLCanvasElement} canvas */
export function brush(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** Reads the theme's colours, by their names in `themes.css`. */
export function palette() {
  const style = getComputedStyle(document.documentElement);
  /** @type {Record<string, string>} */
  const known = {};
  return (/** @type {string} */ name) => (known[name] ??= style.getPropertyValue(`--${name}`).trim());
}
/** @typedef {ReturnType<typeof palette>} Palette */

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}

/** @param {number} unixMs */
export function when(unixMs) {
  return new Date(unixMs).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

export const touchScreen = matchMedia("(pointer: coarse)");

/** @type {Record<string, import("./types.js").Direction | undefined>} */
export const DIRECTION_KEYS = {
  arrowup: "up", w: "up", k: "up",
  arrowdown: "down", s: "down", j: "down",
  arrowleft: "left", a: "left", h: "left",
  arrowright: "right", d: "right", l: "right",
};
