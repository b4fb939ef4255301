// Fingers, pens, double clicks and keyboards, as people really use them.

import { PHONE, begin, clickAll, control, counter, expect, fingers, fixLuck, locate, message, readCell, savesOf, test, visit, visitBoard } from "./support.js";

/** Each safe cell beside a mine opens alone. */
const BOARD = "*.*.*\n.....\n*.*.*\n.....\n*.*.*\n";

test("the second half of a double click reaches nothing that the first uncovered", async ({ page }) => {
  await visitBoard(page, BOARD);
  await clickAll(page, [[1, 0]], 5);
  await page.keyboard.press("p");
  await control(page, "Paused. Go on").dblclick();
  await expect(control(page, "Paused. Go on")).toBeHidden();
  expect(await readCell(page, [2, 2])).toBe("hidden.");
  await control(page, "Options").dblclick();
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("Shift chords, and a press on the frame can slide onto the board", async ({ page }) => {
  await visitBoard(page, BOARD);
  const at = await locate(page, 5);
  await page.mouse.move(at([0, 1])[0], (await page.locator(".panel").boundingBox()).y + 1);
  await page.mouse.down();
  await page.mouse.move(...at([0, 1]));
  await page.mouse.up();
  for (const mine of [[0, 0], [0, 2]]) await page.mouse.click(...at(mine), { button: "right" });
  expect([await readCell(page, [0, 1]), await readCell(page, [1, 1])]).toEqual(["2.", "hidden."]);
  await page.keyboard.down("Shift");
  await page.mouse.click(...at([0, 1]));
  await page.keyboard.up("Shift");
  expect(await readCell(page, [1, 1])).toBe("4.");
});

test("a pen's barrel flags, a Russian layout plays, and a middle click pastes nothing", async ({ page }) => {
  await visitBoard(page, BOARD);
  const [x, y] = (await locate(page, 5))([0, 0]);
  const session = await page.context().newCDPSession(page);
  for (const type of ["mousePressed", "mouseReleased"]) await session.send("Input.dispatchMouseEvent", { type, x, y, button: "right", pointerType: "pen", clickCount: 1 });
  await expect(counter(page, "Mines left: 8")).toBeVisible();
  await readCell(page, [1, 0]);
  for (const [key, code] of [["в", "KeyD"], ["а", "KeyF"]]) await page.dispatchEvent("canvas", "keydown", { key, code });
  await expect(counter(page, "Mines left: 7")).toBeVisible();

  const paste = (button) => page.locator("canvas").evaluate((canvas, button) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "nonsense");
    canvas.dispatchEvent(new MouseEvent("mouseup", { button, bubbles: true }));
    canvas.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    return document.querySelector("dialog") !== null;
  }, button);
  expect(await paste(1)).toBe(false);
  await page.keyboard.press("Control");
  expect(await paste(0)).toBe(true);
});

test("a name is asked for with the focus, kept as it is typed, and can be changed", async ({ page }) => {
  await visit(page, "#mines?size=3x3&mines=8");
  await expect(page.locator(".talk h2")).toHaveText("3x3, 8 mines");
  await clickAll(page, [[1, 1]], 3);
  await expect(page.getByLabel("Your name")).toBeFocused();
  await page.keyboard.type("雷".repeat(12));
  await expect(page.getByLabel("Your name")).toHaveValue("雷".repeat(10));
  await control(page, "New").click();
  await expect(page.locator(".best bdi")).toHaveText("雷".repeat(10));
  await control(page, "Records").click();
  await page.getByLabel("Your name").fill("Ann");
  await page.keyboard.press("Escape");
  await clickAll(page, [[1, 1]], 3);
  await expect(page.locator(".best bdi").last()).toHaveText("Ann");
  await expect(page.locator("canvas")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a second finger may land before the first has lifted", async ({ page }) => {
    await visitBoard(page, BOARD);
    const [at, touch] = [await locate(page, 5), await fingers(page)];
    await Promise.all([touch.down(at([1, 0])), touch.down(at([1, 0]), at([3, 3])), touch.up()]);
    expect([await readCell(page, [1, 0]), await readCell(page, [3, 3])]).toEqual(["2.", "4."]);
  });

  test("in flag mode a hold reveals only if the finger lifts in place, and a reload keeps the mode", async ({ page }) => {
    await page.clock.install();
    await visitBoard(page, BOARD);
    await control(page, "Options").tap();
    await page.getByLabel("A finger holds after").selectOption("150 ms");
    await page.keyboard.press("Escape");
    await control(page, "Flag").tap();
    const [at, touch] = [await locate(page, 5), await fingers(page)];
    await touch.down(at([0, 0]));
    await page.clock.runFor(200);
    await touch.move(at([2, 0]));
    await touch.up();
    await touch.down(at([1, 0]));
    await page.clock.runFor(200);
    await touch.up();
    expect([await readCell(page, [0, 0]), await readCell(page, [1, 0])]).toEqual(["hidden.", "2."]);
    await page.reload();
    await expect(control(page, "Flag")).toHaveAttribute("aria-pressed", "true");
  });

  test("a double tap gives up one save, and a notice covers no tool", async ({ page }) => {
    await fixLuck(page);
    await visit(page, "#mines");
    for (let game = 0; game < 2; game++) {
      await begin(page);
      await control(page, "Expert").tap();
      await expect(message(page)).toContainText("Your last game is saved");
      await control(page, "Beginner").tap();
    }
    await control(page, "Records").tap();
    const [session, start] = [await page.context().newCDPSession(page), Date.now() / 1000 + 1];
    for (const timestamp of [start, start + 0.2]) {
      await control(page, "Give up").first().scrollIntoViewIfNeeded();
      const { x, y } = await control(page, "Give up").first().boundingBox();
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", timestamp, touchPoints: [{ x: x + 20, y: y + 20 }] });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", timestamp, touchPoints: [] });
      await expect(control(page, "Give up")).toHaveCount(1);
    }
    await page.reload();
    expect(await savesOf(page, "mines")).toHaveLength(1);

    await page.goto("./#tetris");
    const [tools, notice] = [await page.locator(".tools").boundingBox(), await page.locator(".notice").boundingBox()];
    expect(notice.y).toBeGreaterThanOrEqual(tools.y + tools.height);
  });
});
