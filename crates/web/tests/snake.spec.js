import { PHONE, control, expect, figure, fingers, hide, message, openFile, savesOf, share, standing, terminal, test, visit } from "./support.js";

const banner = (page) => page.locator(".banner");
/** The snake is in the top row of two, and one of many foods lies in its way. */
const CRAMMED = "#snake?size=8x2&foods=13&speed=150";

async function visitField(page, hash, title) {
  await visit(page, hash);
  await expect(page.locator(".talk h2")).toContainText(title);
}

test("a game by keys scores, ends, ranks, and gives a replay that the terminal checks", async ({ page }) => {
  await visitField(page, CRAMMED, "8x2, 13 foods");
  await page.keyboard.press("ArrowRight");
  await expect(banner(page)).toContainText("Game over: you hit a wall");
  const score = await figure(page, "Score").textContent();
  expect(Number(score)).toBeGreaterThan(0);
  await expect(message(page)).toHaveText(`A new record: ${score} points!`);
  await expect(page.locator(".best td").nth(2)).toHaveText(score);

  const { file, link } = await share(page);
  expect(terminal("snake", ["replay", file, "--check"])).toContain(score);
  await control(page, "Replay").click();
  await expect(message(page)).toContainText(`Lost: 8x2, 13 foods. Score ${score},`);
  await expect(figure(page, "Score")).toHaveText(score);
  expect(link).toMatch(/&v=1$/);
  await page.goto(link);
  await expect(standing(page)).toHaveText("unranked: chosen seed");
});

test("quick turns wait in line, and a hidden tab pauses and is kept ranked", async ({ page }) => {
  await page.clock.install();
  await visitField(page, "#snake?size=30x30&speed=100&wrap", "wrapping");
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowLeft");
  await page.clock.runFor(1050);
  await hide(page);
  await expect(banner(page)).toContainText("Paused");
  await expect(async () => {
    await page.clock.runFor(100);
    expect((await savesOf(page, "snake")).map((save) => save.progress.recording.moves)).toEqual(["@100UL9"]);
  }).toPass();
  await page.clock.resume();
  await page.reload();
  await expect(banner(page)).toContainText("Paused");
  await expect(standing(page)).toHaveText("ranked");
});

test("the pace is the same on a display of ten frames a second", async ({ page }) => {
  await page.clock.install();
  await visitField(page, "#snake?size=30x30&speed=45&wrap", "wrapping");
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.evaluate(() => Object.assign(window, { requestAnimationFrame: (draw) => setTimeout(draw, 100), cancelAnimationFrame: clearTimeout }));
  await page.keyboard.press("ArrowUp");
  await page.clock.runFor(920);
  await page.keyboard.press("p");
  await expect.poll(async () => (await savesOf(page, "snake"))[0]?.progress.recording.moves).toBe("@45U20");
});

for (const [reducedMotion, isSmooth] of [["no-preference", true], ["reduce", false]]) {
  test(`with motion set to ${reducedMotion}, the snake ${isSmooth ? "slides" : "stands"} between steps`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.clock.install();
    await visitField(page, "#snake?size=12x12&speed=1000", "12x12");
    await page.clock.pauseAt(Date.now() + 600_000);
    await page.keyboard.press("ArrowUp");
    const pictureAfter = (millis) => page.clock.runFor(millis).then(() => page.locator("canvas").evaluate((canvas) => canvas.toDataURL()));
    expect((await pictureAfter(1200)) !== (await pictureAfter(400))).toBe(isSmooth);
  });
}

test("a steering key that is held through the crash is no name", async ({ page }) => {
  await visitField(page, CRAMMED, "8x2, 13 foods");
  const name = page.getByLabel("Your name");
  await page.keyboard.down("d");
  await expect(name).toBeFocused();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("d");
  await expect(name).toHaveValue("");
});

test("the autopilot fills a field, unranked", async ({ page }) => {
  await visitField(page, "#snake?size=6x6", "6x6");
  for (const key of "o++++++") await page.keyboard.press(key);
  await expect(banner(page)).toContainText("The autopilot has filled the field");
  await expect(standing(page)).toHaveText("unranked: autopilot");
});

test("the player takes over from the autopilot, and hears which points count", async ({ page }) => {
  await visitField(page, "#snake?size=12x12&speed=60", "12x12");
  await page.keyboard.press("ArrowLeft");
  await expect(banner(page)).toContainText("cannot turn back");
  await control(page, "Autopilot").click();
  await control(page, "Take over").click();
  await expect(banner(page)).toContainText("Your turn to steer.");
  await page.keyboard.press("Space");
  await expect(message(page)).toHaveText("After the autopilot has steered, no points count.");
});

test("no control that was used takes the game's keys, and no speed replaces a game", async ({ page }) => {
  await visitField(page, "#snake?size=30x30&wrap", "wrapping");
  const click = () => control(page, "New").click();
  const clickAfterSelecting = () => page.locator(".talk h2").selectText().then(click);
  for (const use of [click, clickAfterSelecting, () => control(page, "New").press("Enter")]) {
    await use();
    await page.keyboard.press("ArrowUp");
    await page.keyboard.press("Space");
    await expect(banner(page)).toContainText("Paused");
  }
  await page.keyboard.press("Space");
  await expect(control(page, "Fast")).toBeDisabled();
});

test("sound that a call has interrupted comes back", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(AudioContext.prototype, "state", { get: () => (window.isResumed ? "running" : "interrupted") });
    AudioContext.prototype.resume = async () => (window.isResumed = true);
  });
  await visitField(page, "#snake?size=30x30&wrap", "wrapping");
  for (const key of ["m", "ArrowUp"]) await page.keyboard.press(key);
  await expect.poll(() => page.evaluate(() => window.isResumed)).toBe(true);
});

test("the options are kept, and a maze file can be played", async ({ page }) => {
  await visit(page, "#snake");
  await control(page, "Options").click();
  await page.getByLabel("Maze").selectOption("Pillars");
  await page.getByRole("dialog").getByLabel("Speed", { exact: true }).selectOption("Fast");
  await page.getByLabel("Wrapping").check();
  await control(page, "New game").click();
  await expect.poll(() => page.evaluate(() => localStorage["minesnake/snake/settings.json"])).toContain("pillars");
  await page.reload();
  await expect(page.locator(".talk h2")).toHaveText(/pillars maze, wrapping, fast speed/i);
  await openFile(page, "post.nsnake", "name = <b>Post</b>\nstart\n########\n#  @   #\n#    # #\n########\nend\n");
  await expect(page.locator(".talk h2")).toHaveText("6x2, <b>Post</b> maze, fast speed");
});

test("there is no sound until it is asked for, and then the tune starts on concert A", async ({ page }) => {
  await page.addInitScript(() => {
    window.heard = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
      if (this.loop) window.heard.push(this.buffer);
      start.apply(this, when);
    };
  });
  await visitField(page, "#snake?size=30x30&wrap", "wrapping");
  await page.keyboard.press("ArrowUp");
  await expect.poll(async () => (await savesOf(page, "snake")).length).toBe(1);
  expect(await page.evaluate(() => window.heard.length)).toBe(0);
  await page.keyboard.press("m");
  await expect.poll(() => page.evaluate(() => window.heard.length)).toBe(1);
  const { length, strongest } = await page.evaluate(() => {
    const samples = window.heard[0].getChannelData(0).slice(0, 11_025);
    const power = (hertz) => Math.hypot(...[Math.sin, Math.cos].map((wave) => samples.reduce((sum, sample, index) => sum + sample * wave((2 * Math.PI * hertz * index) / 44_100), 0)));
    return { length: window.heard[0].length, strongest: [415, 440, 466].sort((one, other) => power(other) - power(one))[0] };
  });
  expect({ length, strongest }).toEqual({ length: 1_280_000, strongest: 440 });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the field fits the window, and a swipe below it steers", async ({ page }) => {
    await visit(page, "#snake");
    await expect(page.locator(".talk h2")).toHaveText("14x16, normal speed");
    await (await fingers(page)).drag([180, 560], [180, 620]);
    await expect(banner(page)).toContainText("Game over: you hit a wall");
    const replay = await page.evaluate(() => JSON.parse(localStorage["minesnake/snake/replays/last.json"]));
    expect(replay.data.moves).toMatch(/^@120D\d+$/);
  });

  test("the address bar does not change the field, a rotation pauses, and the game resumes in view", async ({ page }) => {
    await visit(page, "#snake");
    for (const height of [584, 696]) {
      await page.setViewportSize({ width: 360, height });
      await control(page, "New").tap();
      await expect(page.locator(".talk h2")).toHaveText("14x16, normal speed");
    }
    await visitField(page, "#snake?size=14x16&wrap", "wrapping");
    await page.keyboard.press("ArrowUp");
    await page.setViewportSize({ width: 640, height: 300 });
    await expect(banner(page)).toContainText("Paused");
    await page.locator(".best").first().scrollIntoViewIfNeeded();
    await page.keyboard.press("Space");
    await expect(page.locator("canvas")).toBeInViewport({ ratio: 0.99 });
  });
});
