import { PHONE, control, expect, test, visit } from "./support.js";

const WINDOWS = {
  "a phone": PHONE,
  "a phone on its side": { ...PHONE, viewport: { width: 640, height: 360 } },
  "a large monitor": { viewport: { width: 2560, height: 1440 } },
};

for (const [name, options] of Object.entries(WINDOWS)) {
  test.describe(`on ${name}`, () => {
    test.use(options);

    test("both games fit, with every control in reach and named", async ({ page }) => {
      for (const hash of ["#mines?level=expert&seed=1", "#snake?maze=rooms&seed=1"]) {
        await visit(page, hash);
        for (const part of await page.locator("canvas, :is(body > header, .bar, .tools) :is(a, button):visible").all()) {
          await expect(part).toBeInViewport({ ratio: 0.99 });
          await expect(part).toHaveAccessibleName(/\w/);
        }
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(options.viewport.width);
        const { width, pixels } = await page.locator("canvas").evaluate((canvas) => ({ width: canvas.getBoundingClientRect().width, pixels: canvas.width / devicePixelRatio }));
        expect(width).toBeCloseTo(pixels, 1);
        expect(width).toBeGreaterThan(options.viewport.width / 2);
      }
    });
  });
}

test("a dialog takes the keys, and gives them back to the game", async ({ page }) => {
  await visit(page);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "How to play" })).toBeVisible();
  await page.keyboard.press("f");
  await control(page, "Close").press("Enter");
  await expect(page.locator("canvas")).toBeFocused();
  await expect(page.getByRole("img", { name: "Mines left: 10" })).toBeVisible();
});
