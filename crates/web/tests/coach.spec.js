// The report and practice.

import { clickAll, control, expect, inProject, message, standing, test, visit, visitBoard } from "./support.js";

/** After the top right corner, the rest of the right side is certainly safe. */
const BOARD = "*....\n.....\n";
const WIN = "Width: 3\nHeight: 1\nBoard:\n00*\nEvents:\n0.0 lc (8 8)\n0.0 lr (8 8)\n";

test("a needless guess gets its proof, a line in the report, and a puzzle", async ({ page }) => {
  await visitBoard(page, BOARD);
  await clickAll(page, [[0, 1], [0, 0]], 5);
  await expect(message(page)).toContainText("so the circled cell is safe");
  await expect(page.locator(".details")).toContainText("Efficiency is 3BV");
  await control(page, "Coach").click();
  await expect(page.locator(".advice")).toContainText("Look for a safe cell before you guess.");
  await expect(page.locator(".share").first()).toHaveText("needless guess1 (100%)");

  for (const [cell, verdict] of [[[1, 1], "The numbers do not prove that move. That was the last: 0 of 1"], [[4, 1], "Right"]]) {
    await control(page, "Practice").click();
    await page.getByRole("button", { name: "Your own mistakes" }).click();
    await expect(message(page)).toContainText("You guessed here");
    await clickAll(page, [cell], 5);
    await expect(message(page)).toContainText(verdict);
    await control(page, "Done").click();
    await control(page, "Coach").click();
  }
});

test("a report on files lists the bad ones, and a new player gets lessons", async ({ page }) => {
  await visit(page);
  await control(page, "Coach").click();
  await expect(page.getByRole("dialog")).toContainText("There are no games");
  const files = { "a.rawvf": WIN, "b.rawvf": WIN, "<b>.rawvf": "RawVF_Version: Rev5\nWidth: 3\n", "notes.txt": "hello" };
  await page.locator("input[multiple]").setInputFiles(Object.entries(files).map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })));
  await expect(page.getByRole("dialog")).toContainText("2 games on 1 board, 2 won. Files that are no replays: 1.");
  await expect(page.getByRole("dialog").locator(".problem")).toContainText("<b>.rawvf: ");

  await control(page, "Practice").click();
  await page.getByRole("button", { name: "Lessons" }).click();
  await expect(standing(page)).toHaveText("practice");
  await control(page, "Show me").dblclick();
  await expect(message(page)).toContainText("this cell is safe");
  await page.keyboard.press("Space");
  await expect(page.locator(".talk h2")).toHaveText("Puzzle 2 of 10, 0 right");
});

test("a pause in an EVFS file opens its game, as another player's", async ({ page }) => {
  await visit(page);
  await control(page, "Coach").click();
  await page.locator("input[multiple]").setInputFiles(inProject("crates/web/tests/samples/sitting.evfs"));
  await page.getByTitle("Show this moment").last().click();
  await expect(page.locator(".credits")).toContainText("Ada");
  await expect(message(page)).not.toContainText("You");
});

test("a difficulty has a table of its own, and stays when the level changes", async ({ page }) => {
  await visit(page);
  await control(page, "Options").click();
  await page.getByLabel("No-guess difficulty").selectOption({ index: 3 });
  await page.getByRole("dialog").getByRole("button", { name: "New game" }).click();
  await control(page, "Expert").click();
  await expect(page.locator(".talk h2")).toHaveText("Expert, no-guess, hard");
});
