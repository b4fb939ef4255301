import { readFileSync } from "node:fs";

import {
  begin, clickAll, control, counter, expect, figure, fixLuck, locate, message, readCell, savesOf, standing, stored, test, visit,
} from "./support.js";

const veil = (page) => control(page, "Paused. Go on");

async function anotherTab(context, luck) {
  const page = await context.newPage();
  await fixLuck(page, luck);
  await visit(page, "#mines");
  return page;
}

test("a reload in mid-game keeps the last move and the rank", async ({ context }) => {
  const page = await anotherTab(context, 1);
  const { mines, safe } = await begin(page);
  await page.mouse.click(...(await locate(page, 9))(mines[0]), { button: "right" });
  await page.reload();
  await veil(page).click();
  await expect(counter(page, "Mines left: 9")).toBeVisible();
  await expect(standing(page)).toHaveText("ranked");
  await clickAll(page, safe);
  await expect(page.getByText("New best time!")).toBeVisible();
});

test("a closed tab's game and theme come back in a new one", async ({ context }) => {
  const first = await anotherTab(context, 1);
  await first.keyboard.press("t");
  const { mines } = await begin(first);
  await first.mouse.click(...(await locate(first, 9))(mines[0]), { button: "right" });
  await Promise.all([first.waitForEvent("close"), first.close({ runBeforeUnload: true })]);
  const page = await anotherTab(context, 2);
  await veil(page).click();
  await expect(standing(page)).toHaveText("ranked");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  expect(await readCell(page, mines[0])).toBe("flag.");
});

for (const hasLocks of [true, false]) {
  test(`two tabs play a game each and lose nothing, ${hasLocks ? "with" : "without"} Web Locks`, async ({ context }) => {
    if (!hasLocks) await context.addInitScript(() => delete Navigator.prototype.locks);
    const one = await anotherTab(context, 1);
    const first = await begin(one);
    const other = await anotherTab(context, 2);
    await expect(veil(other)).toBeHidden();
    await control(other, "Records").click();
    await expect(other.getByRole("dialog")).toContainText("Played 1");
    await expect(control(other, "Continue")).toBeHidden();
    await other.keyboard.press("Escape");

    const second = await begin(other);
    await expect(veil(one)).toBeVisible();
    expect(await savesOf(other, "mines")).toHaveLength(2);
    await clickAll(other, second.safe);
    await veil(one).click();
    await clickAll(one, first.safe);
    for (const page of [one, other]) await expect(page.locator(".best")).toContainText("Played 2, won 2");
    await one.reload();
    await expect(one.locator(".best tbody tr")).toHaveCount(2);
  });
}

test("a game that is left for another level can be continued", async ({ context }) => {
  const page = await anotherTab(context, 1);
  await begin(page);
  await control(page, "Expert").click();
  await control(page, "Records").click();
  await control(page, "Continue").click();
  await expect(veil(page)).toBeVisible();
  await expect(page.locator(".talk header")).toHaveText("Beginnerranked");
});

test("with storage forbidden, the game says so and keeps its records for the visit", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  await visit(page, "#mines?size=3x3&mines=8");
  await expect(page.locator(".talk h2")).toHaveText("3x3, 8 mines");
  await clickAll(page, [[1, 1]], 3);
  await expect(page.getByRole("alert")).toContainText("Cannot save in this browser's storage: it is turned off. You can play on");
  await expect(page.locator(".best")).toContainText("Played 1, won 1");
  await control(page, "Coach").click();
  await expect(page.getByRole("dialog")).toContainText("1 game on 1 board");
});

test("with storage full, the game says so, and saves when there is room again", async ({ page }) => {
  await visit(page, "#mines?size=3x3&mines=8");
  await expect(page.locator(".talk h2")).toHaveText("3x3, 8 mines");
  await page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage[`filler ${size}`] = "x".repeat(size);
      } catch {
        // Half as much may fit.
      }
    }
  });
  await clickAll(page, [[1, 1]], 3);
  await expect(page.getByRole("alert")).toContainText("it is full");
  await expect(message(page)).toContainText("You win!");
  await page.evaluate(() => Object.keys(localStorage).forEach((name) => name.startsWith("filler") && delete localStorage[name]));
  await page.reload();
  await expect(page.locator(".best")).toContainText("Played 1, won 1");
});

test("damaged files are set aside, and a newer version's is left alone", async ({ page }) => {
  await visit(page);
  const newer = '{"format":"snake-records","version":99,"data":{}}';
  const files = { "mines/records.json": "{ oops", "mines/saves/00000000000000aa.json": "<b>", "snake/records.json": newer };
  await page.evaluate((all) => Object.entries(all).forEach(([name, text]) => localStorage.setItem(`minesnake/${name}`, text)), files);
  await page.reload();
  await expect(page.locator(".notices")).toContainText("A damaged file was moved to records.json.damaged-1");
  await expect(page.locator(".notices")).toContainText("newer version");
  expect(await stored(page)).toMatchObject({ "minesnake/mines/records.json.damaged-1": "{ oops", "minesnake/snake/records.json": newer });
  await page.keyboard.press("Space");
  await expect(page.locator(".best")).toContainText("Played 1");
});

test("what the first version of the page stored opens whole", async ({ context }) => {
  const sample = JSON.parse(readFileSync(new URL("samples/storage-v1.json", import.meta.url), "utf8"));
  const page = await context.newPage();
  await page.addInitScript((files) => void Object.assign(localStorage, files), sample);
  await visit(page, "#mines");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "mono");
  await veil(page).click();
  await expect(counter(page, "Mines left: 9")).toBeVisible();
  await expect(standing(page)).toHaveText("ranked");
  await expect(page.locator(".best td").nth(1)).toHaveText("Zoë");
  await control(page, "Watch number 1").click();
  await expect(message(page)).toContainText("You win!");

  await page.getByRole("link", { name: "Snake" }).click();
  await expect(page.locator(".banner")).toContainText("Paused");
  await expect(page.locator(".talk header")).toHaveText("20x20, wrapping, 150 foods, easy speedranked");
  await expect(figure(page, "Score")).not.toHaveText("0");
  await expect(page.getByRole("alert")).toHaveCount(0);
});
