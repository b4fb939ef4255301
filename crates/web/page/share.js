// A game as a link and as a file.

import { labelled, openDialog } from "./dialog.js";
import { button, el, icon, messageOf } from "./dom.js";

/** @import { GameName, Session } from "./types.js" */

/**
 * @param {string} name The date and the time are added to it.
 * @param {Uint8Array} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/json" }));
  const stamp = new Date().toISOString().slice(0, 19).replace(/[T:]/g, "-");
  el("a", { href, download: `${name}-${stamp}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {GameName} game
 * @param {string} hash
 */
function linkField(game, hash) {
  const link = new URL(hash, location.href).href;
  const input = el("input", { readonly: true, value: link });
  const copy = button("Copy", async () => {
    input.select();
    const isCopied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
    copy.textContent = isCopied ? "Copied" : "Selected";
  }, { class: "primary", autofocus: true });
  return el("div", { class: "row" }, labelled(`A link to the same ${game === "mines" ? "board" : "field and food"}`, input), copy);
}

/**
 * @param {GameName} game
 * @param {Pick<Session, "link" | "replayFile">} source
 */
export function openShare(game, source) {
  let link;
  try {
    const hash = source.link();
    link = hash ? linkField(game, hash) : el("p", {}, "This board is too large for a link, but its replay holds it.");
  } catch (error) {
    link = el("p", {}, messageOf(error));
  }
  openDialog(
    "Share this game",
    link,
    el("p", {}, "The replay is a file that opens on this page, and in a terminal with ", el("code", {}, `${game} replay FILE`), "."),
    el("div", { class: "row" }, button([icon("download"), "Download the replay"], () => download(game, source.replayFile()))),
  );
}
