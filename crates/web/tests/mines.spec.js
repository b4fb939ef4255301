import {
  PHONE, begin, cellsOf, clickAll, control, counter, dealt, expect, fingers, fixLuck, locate, message, readCell,
  savesOf, standing, test, visit, visitBoard, voice,
} from "./support.js";

/** From the top left corner, the first three columns open, and logic finds the rest. */
const SMALL = "...*.\n.....\n.....\n...*.\n";

test("a ranked win by mouse enters the records under a name that stays text", async ({ page }) => {
  await fixLuck(page);
  await visit(page);
  await clickAll(page, (await begin(page)).safe);
  await expect(message(page)).toContainText("You win!");
  await expect(page.getByText("New best time!")).toBeVisible();
  await page.getByLabel("Your name").fill("<img src=x> Zoë");
  await page.keyboard.press("Enter");
  await page.reload();
  await expect(page.locator(".best td").nth(1)).toHaveText("<img src=x> Zoë");
  await expect(page.locator(".best")).toContainText("Played 1, won 1");
  await control(page, "Watch number 1").click();
  await expect(message(page)).toContainText("You win!");
});

for (const [name, chord] of Object.entries({
  "the middle button": (mouse) => mouse.down({ button: "middle" }).then(() => mouse.up({ button: "middle" })),
  "a left click": (mouse) => mouse.down().then(() => mouse.up()),
  "both buttons": async (mouse) => {
    for (const step of ["down", "up"]) for (const button of ["right", "left"]) await mouse[step]({ button });
  },
})) {
  test(`a chord with ${name}`, async ({ page }) => {
    await visitBoard(page, SMALL);
    const at = await locate(page, 5);
    await page.mouse.click(...at([0, 0]));
    await page.mouse.click(...at([3, 0]), { button: "right" });
    await expect(counter(page, "Mines left: 1")).toBeVisible();
    await page.mouse.move(...at([2, 1]));
    await chord(page.mouse);
    expect(await readCell(page, [3, 2])).toBe("1.");
  });
}

test("a click that is dragged off the board does nothing", async ({ page }) => {
  await visitBoard(page, SMALL);
  await page.mouse.move(...(await locate(page, 5))([3, 0]));
  await page.mouse.down();
  await expect(page.locator(".face")).toHaveAttribute("data-face", "held");
  await page.mouse.move(5, 300);
  await page.mouse.up();
  await expect(page.locator(".face")).toHaveAttribute("data-face", "ready");
  expect(await readCell(page, [3, 0])).toBe("hidden.");
});

test("a win by keyboard, with each cell said aloud", async ({ page }) => {
  await visitBoard(page, SMALL);
  for (const cell of cellsOf(SMALL).safe) {
    if ((await readCell(page, cell)) === "hidden.") await page.keyboard.press("Space");
    await expect(voice(page)).toHaveText(new RegExp(`^Row ${cell[1] + 1}, column ${cell[0] + 1}: (empty|1)`));
  }
  await expect(message(page)).toContainText("You win!");
});

test("a loss is reviewed, can be undone, and its guess can be seen again", async ({ page }) => {
  await visitBoard(page, "*...\n");
  await clickAll(page, [[1, 0], [0, 0]], 4);
  await expect(message(page)).toContainText("You lose. You guessed at 50% risk, but the highlighted cell was certainly safe.");
  await page.getByRole("button", { name: "A needless guess: 50% risk" }).click();
  await expect(standing(page)).toHaveText("replay");
  await expect(control(page, "Play")).toBeVisible();
  await page.goBack();
  await expect(standing(page)).toHaveText("unranked: loaded board");
  await page.keyboard.press("u");
  expect(await readCell(page, [0, 0])).toBe("hidden.");
});

test("a hint asks before it unranks, and points at a safe cell", async ({ page }) => {
  await fixLuck(page);
  await visit(page);
  await control(page, "No-guess").click();
  await clickAll(page, [[4, 4]]);
  await expect(control(page, "Pause")).toBeEnabled();
  await page.keyboard.press("i");
  await control(page, "Cancel").click();
  await expect(standing(page)).toHaveText("ranked");
  await control(page, "Hint").click();
  await control(page, "Go ahead").click();
  await expect(standing(page)).toHaveText("unranked: hint");
  // Hints alone must win a no-guess board.
  await expect(message(page)).toContainText("this cell is safe");
  for (;;) {
    await page.keyboard.press("Space");
    if (await control(page, "Again").isVisible()) break;
    await page.keyboard.press("i");
    await expect(message(page)).toContainText("this cell is safe");
  }
  await expect(message(page)).toContainText("No guesses: you won by logic alone.");
});

test("the odds follow the moves", async ({ page }) => {
  await visitBoard(page, "*...*.\n");
  await clickAll(page, [[1, 0]], 6);
  await page.keyboard.press("o");
  await expect.poll(() => readCell(page, [0, 0])).toBe("hidden. 50% chance of a mine.");
  await clickAll(page, [[2, 0]], 6);
  await expect.poll(() => readCell(page, [0, 0])).toBe("hidden. A mine.");
});

test("a board that was painted cell by cell is the same when it is painted afresh", async ({ page }) => {
  await visit(page, "#mines?size=100x100&mines=1500&seed=1&first=opening");
  for (const key of ["Space", "i"]) await page.keyboard.press(key);
  await expect(message(page)).toContainText("this cell");
  for (const key of ["Space", "ArrowLeft", "ArrowUp", "f", "ArrowUp"]) await page.keyboard.press(key);
  const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await page.evaluate(() => dispatchEvent(new Event("resize")));
  expect(await picture()).toBe(before);
});

test("a pause hides the board, and a restart can be undone", async ({ page }) => {
  await fixLuck(page);
  await visit(page);
  await begin(page);
  const seen = await readCell(page, [4, 4]);
  await page.keyboard.press("p");
  expect(await readCell(page, [4, 4])).toBe("hidden.");
  await control(page, "Paused. Go on").click();
  await control(page, "New game").click();
  expect(await readCell(page, [4, 4])).toBe("hidden.");
  await page.keyboard.press("u");
  expect([await readCell(page, [4, 4]), await standing(page).textContent()]).toEqual([seen, "ranked"]);
});

test("a game that is given up stays so after a reload, and a continued one takes a second press", async ({ page }) => {
  await fixLuck(page);
  await visit(page);
  await begin(page);
  await page.reload();
  await expect(control(page, "Paused. Go on")).toBeVisible();
  await page.keyboard.press("F2");
  await expect(message(page)).toContainText("again to give up this game");
  await page.keyboard.press("F2");
  await expect(message(page)).toContainText("Undo brings the last game back");
  await page.reload();
  await expect(page.locator(".best")).toContainText("Played 1, won 0");
  expect(await savesOf(page, "mines")).toEqual([]);
});

test("a seed gives the terminal's board", async ({ page }) => {
  await visit(page, "#mines?level=intermediate&seed=18446744073709551615&first=opening");
  const { safe } = dealt("18446744073709551615", [3, 5], "--level", "intermediate", "--first", "opening");
  // Were one mine elsewhere, one of these would hit it.
  await clickAll(page, [[3, 5], ...safe], 16);
  await expect(message(page)).toContainText("You win!");
});

test("custom boards have a stated limit, and the largest pans", async ({ page }) => {
  await visit(page);
  await control(page, "Custom").click();
  const submit = page.getByRole("dialog").getByRole("button", { name: "New game" });
  const ask = async (figures) => {
    for (const [label, value] of Object.entries(figures)) await page.getByLabel(label, { exact: true }).fill(`${value}`);
    await submit.click();
  };
  await ask({ Width: 65_545 });
  await expect(page.getByRole("alert")).toContainText("The width must be from 1 to 1024, not 65545");
  await ask({ Width: 9, Height: 9, Mines: 81 });
  await expect(page.getByRole("alert")).toContainText("80");
  await page.getByLabel("Question marks").check();
  await ask({ Width: 1024, Height: 1024, Mines: 150_000 });
  await expect(page.locator(".talk h2")).toHaveText("1024x1024, 150000 mines, question marks");
  await page.locator("canvas").hover();
  await page.mouse.wheel(100_000, 100_000);
  const box = await page.locator("canvas").boundingBox();
  await expect(async () => {
    await page.mouse.click(box.x + box.width - 8, box.y + box.height - 8, { button: "right" });
    await page.keyboard.press("ArrowRight");
    expect(await voice(page).textContent()).toBe("Row 1024, column 1024: flag.");
  }).toPass();
  await page.keyboard.press("f");
  await expect(voice(page)).toContainText("question mark");
});

test("a hopeless no-guess search leaves the page alive, and can be dropped", async ({ page }) => {
  await visit(page, "#mines?size=1000x1000&mines=600000&first=no-guess&seed=1");
  await page.keyboard.press("Space");
  await expect(message(page)).toContainText("Looking for a board");
  const ended = page.workers().map((worker) => new Promise((resolve) => worker.on("close", resolve)));
  await control(page, "Beginner").click();
  await Promise.any(ended);
  await clickAll(page, [[4, 4]]);
  await expect.poll(() => readCell(page, [4, 4])).toBe("empty.");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a win by touch, with a long press and flag mode", async ({ page }) => {
    await visitBoard(page, SMALL);
    const [at, touch] = [await locate(page, 5), await fingers(page)];
    await page.touchscreen.tap(...at([0, 0]));
    await touch.down(at([3, 0]));
    await expect(counter(page, "Mines left: 1")).toBeVisible();
    await touch.up();
    await control(page, "Flag").tap();
    await page.touchscreen.tap(...at([3, 3]));
    await expect(counter(page, "Mines left: 0")).toBeVisible();
    for (const number of [[2, 1], [3, 1], [3, 2]]) await page.touchscreen.tap(...at(number));
    await expect(message(page)).toContainText("You win!");
  });

  test("expert has cells for a finger, and pans and zooms without a move", async ({ page }) => {
    await visit(page, "#mines?level=expert&seed=1");
    const [box, touch] = [await page.locator("canvas").boundingBox(), await fingers(page)];
    const y = box.y + box.height / 2;
    const columnAt = async (x) => {
      await page.touchscreen.tap(x, y);
      await page.keyboard.press("f");
      return Number(/column (\d+): hidden/.exec(await voice(page).textContent())[1]);
    };
    await control(page, "Flag").tap();
    await touch.drag([20, y], [340, y]);
    expect([await columnAt(box.x + 28), await columnAt(box.x + 32)]).toEqual([1, 2]);
    await Promise.all([touch.down([30, y], [330, y]), touch.move([170, y], [190, y])]);
    await touch.up();
    await expect.poll(async () => (await page.locator("canvas").boundingBox()).height).toBeLessThan(200);
    await expect(counter(page, "Mines left: 99")).toBeVisible();
    await expect(control(page, "Pause")).toBeDisabled();
  });
});
