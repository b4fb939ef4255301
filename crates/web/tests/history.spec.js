// The history, backups, and what a reload and Back bring.

import { readFileSync } from "node:fs";

import {
  begin, clickAll, control, expect, fixLuck, inProject, message, openFile, openText, readCell, savesOf, standing, stored, terminal, test, visit, visitBoard,
} from "./support.js";

const listed = (page) => page.getByTitle("Review this game");
const inDialog = (page, name) => page.getByRole("dialog").last().getByRole("button", { name, exact: true });

async function winAndLose(page) {
  await fixLuck(page);
  await visit(page, "#mines");
  await clickAll(page, (await begin(page)).mines.slice(0, 1));
  await control(page, "New").click();
  await clickAll(page, (await begin(page)).safe);
  await expect(message(page)).toContainText("You win!");
}

async function openHistory(page) {
  await control(page, "Coach").click();
  await control(page, "History").click();
}

test("finished games go into IndexedDB, and are listed, filtered, played on and deleted", async ({ page }) => {
  await winAndLose(page);
  await expect.poll(async () => Object.keys(await stored(page)).filter((name) => name.includes("/history/"))).toEqual([]);
  await page.reload();
  await openHistory(page);
  await expect(page.getByRole("dialog")).toContainText("2 games, 1 won");
  await page.getByLabel("Result").selectOption("Lost");
  await listed(page).click();
  await expect(message(page)).toContainText("You lose.");
  await control(page, "Play on").click();
  await expect(standing(page)).toHaveText("unranked: practice");

  await openHistory(page);
  await control(page, "Delete this game").first().click();
  await inDialog(page, "Delete").click();
  await expect(listed(page)).toContainText("Lost at");
  await control(page, "Delete all").click();
  await inDialog(page, "Delete").click();
  await expect(page.getByRole("dialog")).toContainText("Each game that you win");
  await page.reload();
  await openHistory(page);
  await expect(page.getByRole("dialog")).toContainText("Each game that you win");
});

test("a game that IndexedDB never got is not lost", async ({ context }) => {
  const crashing = await context.newPage();
  await crashing.addInitScript(() => void delete IDBObjectStore.prototype.put);
  await winAndLose(crashing);
  await crashing.close();
  const page = await context.newPage();
  await visit(page, "#mines");
  await page.keyboard.press("t");
  await expect.poll(async () => Object.keys(await stored(page)).filter((name) => name.includes("/history/"))).toEqual([]);
  await openHistory(page);
  await listed(page).first().click();
  await expect(message(page)).toContainText("You win!");
});

test("the history goes on after the browser has closed the database", async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      const begun = transaction.apply(this, args);
      this.close();
      return begun;
    };
  });
  await winAndLose(page);
  await expect.poll(async () => Object.keys(await stored(page)).filter((name) => name.includes("/history/"))).toEqual([]);
  await page.reload();
  await openHistory(page);
  await expect(listed(page)).toHaveCount(2);
  await page.getByLabel("Result").selectOption("Lost");
  await expect(control(page, "Delete all")).toBeHidden();
});

test("a backup goes to the terminal and back, and counts nothing twice", async ({ page }, { outputDir }) => {
  await page.addInitScript(() => void (navigator.storage.persist = async () => (window.hasAsked = true)));
  await winAndLose(page);
  expect(await page.evaluate(() => window.hasAsked)).toBe(true);
  await control(page, "Records").click();
  const [download] = await Promise.all([page.waitForEvent("download"), control(page, "Export").click()]);
  const sample = inProject("crates/console-tui/tests/samples/backup-v1.json");
  const inTerminal = (...args) => terminal("mines", args, "", { CONSOLE_TUI_HOME: outputDir });
  expect(inTerminal("import", await download.path())).toContain("2 ranked games, 1 record, 2 history replays");
  const news = /new here: (.*)\./.exec(inTerminal("import", sample))[1];
  await page.keyboard.press("Escape");

  for (const [file, words] of [[readFileSync(sample).subarray(0, 900), "Nothing was imported: it is damaged"], [inTerminal("export", "-"), news], [readFileSync(sample), "no games"]]) {
    await openFile(page, "backup.json", file);
    await expect(page.getByRole("alert")).toContainText(words);
    await page.keyboard.press("Escape");
  }
  await page.reload();
  const { played, won } = JSON.parse(inTerminal("scores", "--json")).tables[0];
  await control(page, "Records").click();
  await page.getByLabel("Table").selectOption("Beginner");
  await expect(page.getByRole("dialog")).toContainText(`Played ${played}, won ${won}`);
});

test("a reload keeps a link, a pasted board, an edited position and a replay", async ({ page }) => {
  await visitBoard(page, "*..\n");
  await page.getByRole("link", { name: "Snake" }).click();
  await expect(page.locator(".garden")).toBeVisible();
  await page.getByRole("link", { name: "Minesweeper" }).click();
  await expect(page.locator(".talk h2")).toHaveText("3x1, 1 mine");
  await page.reload();
  await expect(page.locator(".talk h2")).toHaveText("3x1, 1 mine");
  await openText(page, "*.*.\n");
  await expect(page.locator(".talk h2")).toHaveText("4x1, 2 mines");
  await page.reload();
  await expect(page.locator(".talk h2")).toHaveText("4x1, 2 mines");
  await clickAll(page, [[1, 0], [0, 0]], 4);
  await control(page, "Replay").click();
  await expect(standing(page)).toHaveText("replay");
  await page.reload();
  await expect(message(page)).toContainText("You lose.");

  await openText(page, "4x1x1\nHHHH\n");
  await expect(message(page)).toContainText("25%");
  await clickAll(page, [[1, 0], [1, 0]], 4);
  await expect(message(page)).toContainText("1 safe cell");
  await page.reload();
  await expect(message(page)).toContainText("1 safe cell");
  await readCell(page, [1, 0]);
  await page.keyboard.press("3");
  await expect(message(page)).toContainText("No layout of mines fits");
});

test("Back closes a dialog, and leaving a replay leaves no dead entry", async ({ page }) => {
  await visit(page, "#snake");
  await page.getByRole("link", { name: "Minesweeper" }).click();
  await clickAll(page, (await begin(page)).mines.slice(0, 1));
  for (let visits = 0; visits < 2; visits++) {
    await control(page, "Replay").click();
    await control(page, "Leave").click();
  }
  await control(page, "Help").click();
  await page.goBack();
  await expect(page).toHaveURL(/#snake$/);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a Minesweeper tab leaves Snake's save for another", async ({ context }) => {
  const first = await context.newPage();
  await visit(first, "#snake?speed=1000");
  await expect(first.locator(".talk h2")).toContainText("1 s a step");
  await first.keyboard.press("ArrowUp");
  await expect.poll(() => savesOf(first, "snake")).toHaveLength(1);
  await Promise.all([first.waitForEvent("close"), first.close({ runBeforeUnload: true })]);
  await visit(await context.newPage(), "#mines");
  const page = await context.newPage();
  await visit(page, "#snake");
  await expect(page.locator(".banner")).toContainText("Paused");
});
