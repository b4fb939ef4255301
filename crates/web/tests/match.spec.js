import { readFileSync } from "node:fs";

import { PHONE, control, expect, fingers, hide, inProject, message, openFile, savesOf, share, standing, terminal, test, visit } from "./support.js";

const banner = (page) => page.locator(".banner");
const phase = (page, name) => expect(page.locator(".stage")).toHaveAttribute("data-phase", name);

async function visitMatch(page, options, title) {
  await visit(page, `#snake?${options}`);
  await expect(page.locator(".talk h2")).toContainText(title);
}

/** Runs straight on into something. */
async function loseRound(page) {
  await page.keyboard.press("Space");
  await phase(page, "countdown");
  await expect(banner(page)).toContainText("Press Space");
}

/** Each snake's moves in the round that was saved last. */
async function movesOf(page) {
  return (await savesOf(page, "snake"))[0]?.progress.recording.at(-1).snakes.map((snake) => snake.moves);
}

test("a match outlasts a reload, is counted, and gives a replay that the terminal checks", async ({ page }) => {
  await visitMatch(page, "rivals=2&level=normal&size=12x12&speed=40", "2 normal rivals");
  await loseRound(page);
  await expect(banner(page)).toContainText("Computer wins round 1");
  await page.reload();
  await expect(page.getByRole("img", { name: "Computer: 1 of 3 rounds" })).toBeVisible();
  await expect(standing(page)).toHaveText("ranked");
  await loseRound(page);
  await loseRound(page);
  await expect(banner(page)).toContainText("Computer wins the match, 0-3");
  await expect(page.locator(".side .tallies tbody tr").nth(1)).toHaveText("normal01");

  await control(page, "Records").click();
  await expect(page.getByRole("dialog").locator(".tallies")).toContainText("normal01");
  await page.keyboard.press("Escape");

  const { file, link } = await share(page);
  expect(terminal("snake", ["replay", file, "--check"]).trim().split("\n")).toHaveLength(3);
  expect(link).toContain("rivals=2&level=normal");
  await control(page, "Replay").click();
  await expect(page.locator(".talk h2")).toHaveText("12x12, standard, round 3 of 3");
});

test("the kind of game is chosen in a dialog, and kept", async ({ page }) => {
  await visit(page, "#snake");
  await control(page, "Match").click();
  await page.getByLabel("Level").selectOption("Hard");
  await control(page, "Play").click();
  await expect.poll(() => page.evaluate(() => localStorage["minesnake/snake/settings.json"])).toContain("hard");
  await page.reload();
  await expect(page.locator(".talk h2")).toContainText("1 hard rival, 38x20");
  await control(page, "Alone").click();
  await expect(page.locator(".talk h2")).toHaveText("38x20, normal speed");
});

test("a held key does not block the other player, and a pause writes nothing", async ({ page }) => {
  await page.clock.install();
  await visitMatch(page, "players=2&size=30x30&speed=100", "2 players");
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.keyboard.press("Space");
  await page.clock.runFor(1850);
  for (let repeat = 0; repeat < 6; repeat++) await page.keyboard.down("w");
  await page.keyboard.press("ArrowDown");
  await page.clock.runFor(200);
  await page.keyboard.press("p");
  await page.clock.resume();
  await expect.poll(() => movesOf(page)).toEqual(["UU", "DD"]);
  await page.evaluate(() => (Storage.prototype.setItem = () => console.error("a write in a pause")));
  await page.clock.runFor(5000);
});

test("a log of the official program shows its causes of death, the best move and the last chance", async ({ page }) => {
  const log = inProject("crates/snake-arena/tests/data/official.log.jsonl");
  await visit(page, "#snake");
  await openFile(page, "game.jsonl", readFileSync(log));
  await page.locator(".roster").waitFor();
  await page.keyboard.press("End");
  const fate = await page.locator(".roster [aria-pressed=true] small").textContent();
  expect(terminal("snake", ["replay", log, "--check"])).toContain(`${fate} on turn`);
  await page.keyboard.press("c");
  await expect(message(page)).toContainText("Last chance:");
  await page.keyboard.press("Home");
  await page.locator(".roster button").first().click();
  await expect(message(page)).toContainText("best would go");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two players swipe at once, each on a half of the screen", async ({ page }) => {
    await visitMatch(page, "players=2&size=30x30&wrap&speed=400", "2 players");
    await expect(page.locator("canvas")).toBeInViewport({ ratio: 0.99 });
    const touch = await fingers(page);
    await touch.down([100, 200], [200, 600]);
    await touch.move([100, 250], [200, 550]);
    await touch.up();
    await expect.poll(async () => (await movesOf(page))?.[0]).toMatch(/D/);
    await hide(page);
    await expect.poll(async () => (await movesOf(page)).join()).toMatch(/^D+,U+$/);
  });
});
