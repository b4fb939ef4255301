// Prints the figures of `docs/performance.md`. Times are the CPU time of the page's own thread.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

import { PHONE, control, dealt, expect, inProject, locate, message, openFile, test, visit } from "../tests/support.js";

/** Gives a function that runs an action, and returns the milliseconds that the page spent on it. */
async function stopwatch(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () => (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  return async (action) => {
    const before = await spent();
    await action();
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
    return (await spent()) - before;
  };
}

function report(what, times) {
  const sorted = times.toSorted((one, other) => one - other).map((time) => time.toFixed(1));
  console.log(`${what}: median ${sorted[sorted.length >> 1]} ms, most ${sorted.at(-1)} ms, of ${sorted.length}`);
}

test("starting", async ({ page }) => {
  await visit(page);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.reload();
  await expect(page.locator("canvas")).toBeFocused();
  const { metrics } = await session.send("Performance.getMetrics");
  report("from the first byte to a board", [metrics.find(({ name }) => name === "TaskDuration").value * 1000]);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, serviceWorkers: "allow" });

  test("starting offline, with a quarter of the speed", async ({ page }) => {
    await visit(page, "#mines");
    await page.evaluate(() => navigator.serviceWorker.ready);
    await page.context().setOffline(true);
    const [session, times] = [await page.context().newCDPSession(page), []];
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.addInitScript(() => {
      window.drawn = new Promise((done) => addEventListener("focusin", () => requestAnimationFrame(() => setTimeout(() => done(performance.now())))));
    });
    for (let run = 0; run < 5; run++) {
      await page.reload();
      times.push(await page.evaluate(() => window.drawn));
    }
    report("from a reload to a board, by the clock", times);
  });
});

test("clicks on expert", async ({ page }) => {
  await visit(page, "#mines?level=expert&seed=1");
  const [at, time, times, idle] = [await locate(page, 30), await stopwatch(page), [], []];
  for (const cell of [[4, 4], ...dealt(1, [4, 4], "--level", "expert").safe.slice(0, 59)]) {
    await time(() => page.mouse.move(...at(cell)).then(() => page.mouse.down()));
    times.push(await time(() => page.mouse.up()));
    idle.push(await time(() => {}));
  }
  await expect(control(page, "Pause")).toBeEnabled();
  report("from a button's release on expert to its frame, with any save", times);
  report("of which the measuring itself", idle);
});

test("the largest board", async ({ page }) => {
  await visit(page, "#mines?size=1024x1024&mines=150000&seed=1&first=opening");
  const [time, times] = [await stopwatch(page), []];
  await page.keyboard.press("Space");
  await page.keyboard.press("o");
  for (let move = 0; move < 15; move++) {
    times.push(await time(async () => {
      await page.keyboard.press("i");
      await expect(message(page)).toContainText("this cell");
      await page.keyboard.press("Space");
    }));
  }
  report("a hint and its move on 1024x1024, with the odds on", times);
});

test("the autopilot on the largest field", async ({ page }) => {
  await visit(page, "#snake?size=200x200&seed=1");
  const [time, times] = [await stopwatch(page), []];
  for (const key of "o++++++++++++") await page.keyboard.press(key);
  const thirtyFrames = async () => {
    for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
  };
  for (let run = 0; run < 5; run++) times.push((await time(() => page.evaluate(thirtyFrames))) / 30);
  report("a frame of the autopilot on 200x200, at full speed", times);
});

test("a history of 50,000 games", async ({ page }) => {
  const backup = JSON.parse(readFileSync(inProject("crates/console-tui/tests/samples/backup-v1.json")));
  const [[entry, replay]] = backup.data.mines.history;
  const id = (number) => createHash("sha256").update(String(number)).digest("hex").slice(0, 16);
  backup.data.mines.history = Array.from({ length: 50_000 }, (_, number) => [{ ...entry, game: id(number), ended_ms: entry.ended_ms - number * 60_000 }, replay]);
  await visit(page, "#mines");
  await openFile(page, "backup.json", JSON.stringify(backup));
  await expect(page.getByRole("alert")).toContainText("history replays", { timeout: 80_000 });
  const times = [];
  for (let run = 0; run < 5; run++) {
    await page.reload();
    await control(page, "Coach").click();
    times.push(await control(page, "History").evaluate(async (tab) => {
      const start = performance.now();
      tab.click();
      while (!document.querySelector(".games li")) await new Promise(requestAnimationFrame);
      return performance.now() - start;
    }));
    await expect(page.getByRole("dialog")).toContainText(/50,?00\d games/);
  }
  report("from History to its list, by the clock", times);
});
