import { readFileSync } from "node:fs";

import {
  cellsOf, clickAll, control, counter, expect, inProject, message, openFile, openText, readCell, share, standing, terminal, test,
  visit, visitBoard,
} from "./support.js";

/** A win with one guess at even odds, by a player whose name is markup and GBK. */
const RAWVF = Buffer.concat([
  Buffer.from("Player: <i>"),
  Buffer.from([0xc9, 0xa8, 0xc0, 0xd7]),
  Buffer.from(`</i>
Width: 3
Height: 1
Board:
00*
Events:
0.0 lc (24 8)
0.0 lr (24 8)
0.5 mv (16 12)
1.0 lc (8 8)
1.0 lr (8 8)
`),
]);

test("a tournament replay plays with its guesses, and its board can be played", async ({ page }) => {
  await visit(page);
  await openFile(page, "game.rawvf", RAWVF);
  await expect(message(page)).toContainText("Won. 1 guess. The chance of surviving it was 50%.");
  await expect(page.locator(".credits")).toHaveText("<i>扫雷</i>");
  await expect(page.locator(".face")).toHaveAttribute("data-face", "won");
  await expect(page.locator(".ticks i")).toHaveCount(1);

  await page.getByRole("button", { name: "An unavoidable guess: 50% risk" }).click();
  await expect(page.locator(".face")).toHaveAttribute("data-face", "ready");
  const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  await page.keyboard.press("o");
  const bare = await picture();
  await page.getByRole("slider").fill("0.5");
  const withPath = await picture();
  expect(withPath).not.toBe(bare);
  await control(page, "Odds").click();
  await expect.poll(picture).not.toBe(withPath);

  await control(page, "Play this board").click();
  await expect(standing(page)).toHaveText("unranked: loaded board");
  await clickAll(page, [[1, 0], [0, 0]], 3);
  await expect(message(page)).toContainText("You win!");
});

test("a game goes to the terminal as a replay, and to a friend as a link", async ({ page }) => {
  const board = "*....\n.....\n....*\n";
  await visitBoard(page, board, "&question-marks&start=1,2");
  await clickAll(page, [[1, 0], [0, 0]], 5);
  const { file, link } = await share(page);
  expect(terminal("mines", ["replay", file, "--check"])).toMatch(/^Lost: 5x3, 2 mines/);
  expect(link).toMatch(/&v=1$/);
  await page.goto(link);
  await expect(message(page)).toHaveText("Start on the marked cell.");
  await expect(page.locator(".talk h2")).toHaveText("5x3, 2 mines, question marks");
  await clickAll(page, cellsOf(board).safe, 5);
  await expect(message(page)).toContainText("You win!");
});

for (const game of ["mines", "snake"]) {
  test(`a replay that the released ${game} stored can be dropped on the page`, async ({ page }) => {
    await visit(page);
    const text = readFileSync(inProject(`crates/console-tui/tests/samples/v1/${game}/replays/last.json`), "utf8");
    const dataTransfer = await page.evaluateHandle((content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], "last.json"));
      return transfer;
    }, text);
    await page.dispatchEvent("main", "drop", { dataTransfer });
    await expect(standing(page)).toHaveText("replay");
    await expect(message(page)).toContainText(new RegExp({ won: "win|won", lost: "lose|lost" }[JSON.parse(text).data.status], "i"));
  });
}

test("a pasted position shows its odds", async ({ page }) => {
  await visit(page);
  await openText(page, "4x1x1\nH1HH\n");
  await expect(message(page)).toHaveText("Certain: 1 safe cell, 0 mines.");
  await readCell(page, [0, 0]);
  await expect(page.locator(".details p")).toHaveText("Row 1, column 1: hidden. 50% chance of a mine.");
});

test("a text that can be read in two ways is asked about", async ({ page }) => {
  await visit(page);
  await openText(page, ". . 1 ?\n. . 1 ?\n");
  await page.getByLabel("Mines, if the position does not say").fill("1");
  await page.keyboard.press("Enter");
  await control(page, "A dot is a zero.").click();
  await expect(message(page)).toContainText("The lowest risk is 50%.");
  await expect(counter(page, "Mines left: 1")).toBeVisible();
});

test("a position without its count is not taken for a board without mines", async ({ page }) => {
  await visit(page);
  await openText(page, "# # #\n1 2 1\n. . .\n");
  await expect(page.getByRole("alert")).toContainText("give its number of mines");
});

test("a bad file is refused with its cause", async ({ page }) => {
  await visit(page);
  for (const [content, cause] of [
    ["", "no board, position, maze, link or replay"],
    ["RawVF_Version: Rev5\nWidth: 3\nHeight: 1\nBoard:\n00", "RAWVF"],
    ["*..\n*.\n", "the row is 2 wide, but the first is 3"],
    ["start\n####\n# @#\n", "no line `end`"],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff, 1]), "no board, position, maze, link or replay"],
    ['{"format":"snake-replay","version":99,"data":0}', "newer version"],
    ['{"format":"mines-replay","version":1,"data":', "EOF"],
    [`*${".".repeat(1024)}\n`, "from 1 to 1024"],
  ]) {
    await openFile(page, "<u>bad</u>", content);
    await expect(page.getByRole("alert")).toContainText(cause, { ignoreCase: true });
    await expect(page.getByRole("alert")).toContainText("<u>bad</u>");
    await page.keyboard.press("Escape");
  }
});

test("a bad link is refused with its cause, and the game can be played", async ({ page }) => {
  await visit(page);
  for (const [hash, cause] of [
    ["#tetris", "neither of the games"],
    ["#mines?size=65545x9&mines=10", "from 1 to 1024"],
    ["#mines?seed=NaN", "Its seed is 'NaN': expected a whole number"],
    ["#mines?seed=1&seed=2", "twice"],
    ["#mines?v=2&colour=red", "reads only version 1"],
    ["#mines?sead=1", "'sead' has no place"],
    ["#mines?seed=1&start=10,1", "row 10, column 1 is off the board"],
    ["#mines?board=9x9:3,6,m56be", "hexadecimal digits"],
    ["#mines?level=<b>", "'<b>': expected one of beginner, intermediate, expert"],
    ["#snake?size=500x500", "from 2 to 200"],
    ["#snake?wrap=no", "takes no value"],
  ]) {
    await page.goto(`./${hash}`);
    await expect(page.getByRole("alert")).toContainText(cause);
    await control(page, "Dismiss").click();
  }
  await page.keyboard.press("ArrowUp");
  await expect(control(page, "Pause")).toBeEnabled();
});
