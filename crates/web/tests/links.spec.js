// A shared link must give the same game for ever. The sample has one link of each form that Share writes,
// with the places of its mines or its first foods. Never change a sample: add one.

import { readFileSync } from "node:fs";

import { expect, inProject, test, visitWithSessions } from "./support.js";

test("the links of version 1 give their games", async ({ page }) => {
  await visitWithSessions(page);
  const samples = JSON.parse(readFileSync(inProject("crates/web/tests/samples/links-v1.json"), "utf8"));
  const found = await page.evaluate((links) => links.map((link) => {
    const [game, query] = link.slice(1).split("?");
    const session = window.follow(game, Object.fromEntries(new URLSearchParams(query)));
    const { title, scene } = session.view();
    if (game === "mines") return { link, title, cells: window.minesOf(session) };
    const { width } = session.ground();
    return { link, title, cells: scene.foods.flatMap((x, at) => (at % 2 ? [] : [scene.foods[at + 1] * width + x])) };
  }), samples.map(({ link }) => link));
  expect(found).toEqual(samples);
});
