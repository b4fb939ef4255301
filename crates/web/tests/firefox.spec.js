// The main jobs in Firefox, with no network. Playwright cannot drive Debian's build, and Puppeteer can.

import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";

import { Host } from "./host.js";
import { cellsOf, onPath } from "./support.js";

const BOARD = "*.*.\n....\n....\n";

test("Firefox plays, reviews, keeps and resumes both games, offline", async ({ baseURL }) => {
  test.slow();
  const host = await Host.start(baseURL);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? onPath("firefox-esr", "firefox"), timeout: 120_000 });
  try {
    const [page, faults] = [await browser.newPage(), []];
    page.on("pageerror", (error) => faults.push(error));
    await page.setViewport({ width: 1280, height: 800 });
    const text = (selector) => page.evaluate((it) => document.querySelector(it)?.textContent ?? "", selector).catch(() => "");
    const shows = (selector, words) => expect.poll(() => text(selector)).toContain(words);
    const press = (name) => page.locator(`::-p-xpath(//*[self::button or self::a][normalize-space()="${name}"][not(@hidden)])`).click();
    await page.goto(`${host.url}#mines?board=${encodeURIComponent(BOARD)}`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.stop();
    await page.reload();
    await shows(".badge", "loaded board");

    const { x, y, width } = await (await page.$("canvas")).boundingBox();
    const click = ([column, row], button) => page.mouse.click(x + ((column + 0.5) * width) / 4, y + ((row + 0.5) * width) / 4, { button });
    await click([0, 2]);
    await click([0, 0], "right");
    await page.reload();
    await press("Paused");
    await page.keyboard.press("i");
    await shows(".message", "this cell");
    for (const cell of cellsOf(BOARD).safe) await click(cell);
    await shows(".message", "You win!");
    await page.reload();
    await press("Coach");
    await press("History");
    await page.locator(".games button").click();
    await shows(".badge", "replay");

    await press("Snake");
    await shows("h1", "Snake");
    await page.keyboard.press("ArrowUp");
    await page.waitForFunction(() => Object.keys(localStorage).some((name) => name.includes("snake/saves/")));
    await page.keyboard.press("p");
    await page.reload();
    await shows(".banner", "Paused");
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
