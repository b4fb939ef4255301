// The golden seeds of both cores, in the very module that the page ships.

import { readFileSync } from "node:fs";

import { expect, inProject, test, visitWithSessions } from "./support.js";

function golden(core) {
  const lines = readFileSync(inProject(`crates/${core}/tests/data/seeds.txt`), "utf8").split("\n");
  const cases = lines.filter((line) => line && !line.startsWith("#")).map((line) => line.split(" "));
  expect(cases.length).toBeGreaterThan(0);
  return cases;
}

test("Minesweeper's golden seeds give their mines", async ({ page }) => {
  await visitWithSessions(page);
  for (const [width, height, mines, seed, x, y, first, checksum] of golden("minefield-core")) {
    const link = { size: `${width}x${height}`, mines, seed, first, start: `${+y + 1},${+x + 1}` };
    const found = await page.evaluate((parameters) => {
      const add = (sum, place) => BigInt.asUintN(64, sum * 1_000_003n + BigInt(place + 1));
      return String(window.minesOf(window.follow("mines", parameters)).reduce(add, 0n));
    }, link);
    expect(found, JSON.stringify(link)).toBe(checksum);
  }
});

test("Snake's golden seeds give their foods", async ({ page }) => {
  await visitWithSessions(page);
  for (const [width, height, seed, ...foods] of golden("snake-core")) {
    const link = { size: `${width}x${height}`, seed, foods: "4" };
    const found = await page.evaluate((parameters) => window.follow("snake", parameters).view().scene.foods, link);
    expect(found, JSON.stringify(link)).toEqual(foods.map(Number));
  }
});
