// The dialog that leads to the report, the history and practice.

import { openDialog } from "../dialog.js";
import { button, el, fill, messageOf } from "../dom.js";
import { historyList } from "./history.js";

/** @import { Child } from "../dom.js" */

/** @param {import("../types.js").App} app */
export function openCoach(app) {
  /** @type {[string, () => Promise<Child[]>][]} */
  const parts = [["Games", () => historyList(app)]];
  const body = el("div", { class: "records" });
  const tabs = parts.map(([name, build]) =>
    button(name, async () => {
      for (const tab of tabs) tab.ariaPressed = String(tab.textContent === name);
      const part = el("div", { class: "records" });
      fill(body, part);
      fill(part, ...(await build().catch((error) => [el("p", { class: "problem" }, messageOf(error))])));
    }),
  );
  openDialog("Coach", el("div", { class: "chips" }, ...tabs), body);
  tabs[0].click();
}
