// Messages that belong to no screen, and words for a screen reader alone.

import { button, el, icon } from "./dom.js";

const MOST_SHOWN = 3;
/** It stands among a screen's cards, where it covers nothing and moves no cell. */
export const tray = el("div", { class: "notices" });
const voice = el("div", { class: "unseen", role: "status", "data-voice": true });
document.body.append(voice);

/** @type {Set<string>} */
const told = new Set();

/**
 * Shows a message until it is dismissed.
 * @param {string} message
 */
export function notify(message) {
  const notice = el("div", { class: "notice" }, el("p", { role: "alert" }, message));
  notice.append(button(icon("close"), () => notice.remove(), { class: "plain", "aria-label": "Dismiss" }));
  const others = [...tray.children].filter((other) => other.textContent !== message);
  tray.replaceChildren(...others.slice(1 - MOST_SHOWN), notice);
}

/**
 * For a trouble that comes back at every move, such as a full storage.
 * @param {string} message
 */
export function notifyOnce(message) {
  if (!told.has(message)) notify(message);
  told.add(message);
}

/** @param {string} words */
export function say(words) {
  voice.textContent = words;
}
