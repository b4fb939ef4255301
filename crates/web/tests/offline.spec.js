// The installed page: with no network, in a sub-folder, and across an update.

import { expect, test } from "@playwright/test";

import { Host } from "./host.js";
import { control, message } from "./support.js";

test.use({ serviceWorkers: "allow" });

const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const release = (page) => page.locator("meta[name=release]").getAttribute("content");
const update = (page) => page.evaluate(async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
  return worker?.state ?? "redundant";
});

test("after one visit both games and the solver run with no network", async ({ page, baseURL }) => {
  const host = await Host.start(baseURL);
  await page.goto(host.url);
  await isKept(page);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  host.stop();

  await page.goto(`${host.url}index.html?from=home#mines?seed=1&first=no-guess`);
  await expect(page.locator(".badge")).toContainText("chosen seed");
  await page.keyboard.press("Space");
  await expect(control(page, "Pause")).toBeEnabled();
  await page.keyboard.press("i");
  await expect(message(page)).toContainText("this cell");
  await page.getByRole("link", { name: "Snake" }).click();
  await expect(page).toHaveTitle("Snake");
  await page.keyboard.press("ArrowUp");
  await expect(control(page, "Pause")).toBeEnabled();
});

test("an update comes whole, at a start, and once no other tab needs the old files", async ({ context, baseURL }) => {
  const [host, page, other] = [await Host.start(baseURL), await context.newPage(), await context.newPage()];
  await page.goto(host.url);
  await isKept(page);
  Object.assign(host, { workerRelease: 2, pageRelease: 1 });
  expect(await update(page)).toBe("redundant");
  host.pageRelease = 2;
  expect(await update(page)).toBe("installed");

  await other.goto(host.url);
  await expect(other.locator("canvas")).toBeFocused();
  expect([await release(page), await release(other)]).toEqual(["1", "1"]);
  await other.close();
  await expect(async () => {
    await page.reload();
    await expect(page.locator("canvas")).toBeVisible();
    expect(await release(page)).toBe("2");
  }).toPass();
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
  host.stop();
});
