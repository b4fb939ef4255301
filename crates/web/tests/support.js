// What the tests share. They play as a person does, and know the mines only from the terminal.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

import { test as base, expect } from "@playwright/test";

export { expect };
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** Every test also fails on an error in the page, or a request to another host. */
export const test = base.extend({
  context: async ({ context, baseURL }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => new URL(request.url()).origin !== new URL(baseURL).origin && faults.push(request.url()));
    await use(context);
    expect(faults).toEqual([]);
  },
});

export function inProject(path) {
  return fileURLToPath(new URL(`../../../${path}`, import.meta.url));
}

/** The first of these programs that is installed. */
export function onPath(...programs) {
  return programs.flatMap((program) => process.env.PATH.split(delimiter).map((folder) => join(folder, program))).find(existsSync);
}

/** Runs the terminal's `mines` or `snake`, which `cargo test` builds. */
export function terminal(program, args, input, variables = {}) {
  return execFileSync(inProject(`target/debug/${program}`), args, { encoding: "utf8", input, env: { ...process.env, ...variables } });
}

/** The mines and the safe cells of a text board, each as `[x, y]`. */
export function cellsOf(text) {
  const rows = text.split("\n").filter((row) => /^[.*]+$/.test(row));
  const where = (sign) => rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === sign ? [[x, y]] : [])));
  return { mines: where("*"), safe: where(".") };
}

/** The board that the terminal deals for a seed and a first cell. */
export function dealt(seed, [x, y], ...options) {
  return cellsOf(terminal("mines", ["generate", "--seed", `${seed}`, "--start", `${y + 1},${x + 1}`, ...options]));
}

export async function visit(page, hash = "") {
  await page.goto(`./${hash}`);
  await expect(page.locator("canvas")).toBeFocused();
  if (/seed=|board=/.test(hash)) await expect(standing(page)).toContainText("unranked");
}

export async function visitBoard(page, text, rules = "") {
  await visit(page, `#mines?board=${encodeURIComponent(text)}${rules}`);
}

/** Gives the page a way to follow a link into a session of its own, which stores nothing. */
export async function visitWithSessions(page) {
  await visit(page);
  await page.evaluate(async () => {
    const engine = await import("./engine.js");
    const storage = { read() {}, list: () => [] };
    window.follow = (game, parameters) => {
      const session = new (game === "mines" ? engine.MinesSession : engine.SnakeSession)(storage, 4096);
      const link = new TextEncoder().encode(`#${game}?${new URLSearchParams(parameters)}`);
      session.start(engine.open(link, { readings: [] }, { mines: 4096, snake: 4096 }).start);
      return session;
    };
    /** Plays Minesweeper to its end, and gives the mines' places in reading order. */
    window.minesOf = (session) => {
      const { width, height } = session.view().panel;
      // A loss shows every mine, and a win flags them.
      for (let place = 0; !session.advice().results; place++) session.send({ open: [place % width, Math.floor(place / width)] });
      const tiles = session.tiles({ left: 0, top: 0, right: width, bottom: height });
      return [...tiles.keys()].filter((place) => [10, 12, 13].includes(tiles[place]));
    };
  });
}

export const message = (page) => page.locator(".message");
export const standing = (page) => page.locator(".badge");
export const voice = (page) => page.locator("[data-voice]");
export const control = (page, name) => page.getByRole("button", { name, exact: true });
export const counter = (page, name) => page.getByRole("img", { name });
export const figure = (page, label) => page.locator(`[data-figure=${label}]`);

/** Gives the middle of a cell in the window, for a board that is wholly in view. */
export async function locate(page, columns) {
  const box = await page.locator("canvas").boundingBox();
  const size = box.width / columns;
  return ([x, y]) => [box.x + (x + 0.5) * size, box.y + (y + 0.5) * size];
}

/** What a screen reader says of a cell, after the keys have gone there from the corner. */
export async function readCell(page, [x, y]) {
  const keys = ["Home", "PageUp", ...Array(x).fill("ArrowRight"), ...Array(y).fill("ArrowDown")];
  for (const key of keys) await page.keyboard.press(key);
  return (await voice(page).textContent()).replace(/^.*?: /, "");
}

/** The files in the page's storage, by name. */
export function stored(page) {
  return page.evaluate(() => ({ ...localStorage }));
}

export async function savesOf(page, game) {
  const files = Object.entries(await stored(page));
  return files.filter(([name]) => name.startsWith(`minesnake/${game}/saves/`)).map(([, text]) => JSON.parse(text).data);
}

/** The seed of this tab's ranked game, from its save. */
async function savedSeed(page) {
  const save = await page.waitForFunction(() => localStorage[`minesnake/mines/saves/${sessionStorage["minesnake/mines"]}.json`]);
  return JSON.parse(await save.jsonValue()).data.progress.seed;
}

/** Fixes the random bits, so that a first click cannot win by luck. Each tab still gets its own. */
export async function fixLuck(page, state = 1) {
  await page.addInitScript((first) => {
    let next = first + Number(sessionStorage.getItem("loads") ?? 0) * 1000;
    sessionStorage.setItem("loads", Number(sessionStorage.getItem("loads") ?? 0) + 1);
    Math.random = () => (next = (next * 48271) % 2147483647) / 2147483647;
  }, state);
}

/** Begins a ranked beginner's game with the mouse, and returns its board. */
export async function begin(page) {
  const at = await locate(page, 9);
  await page.mouse.click(...at([4, 4]));
  return dealt(await savedSeed(page), [4, 4]);
}

export async function clickAll(page, cells, columns = 9) {
  const at = await locate(page, columns);
  for (const cell of cells) await page.mouse.click(...at(cell));
}

/** Headless Chromium never hides a tab, so this tells the page that it has. */
export function hide(page) {
  return page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
}

/** Real touches, by the browser's own protocol. Each place is `[x, y]`. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type) => (...places) => session.send("Input.dispatchTouchEvent", { type, touchPoints: places.map(([x, y], id) => ({ x, y, id })) });
  const [down, move, up] = ["touchStart", "touchMove", "touchEnd"].map(send);
  const drag = async (from, to) => {
    await Promise.all([down(from), move(to)]);
    await up();
  };
  return { down, move, up, drag };
}

export async function openFile(page, name, content) {
  await control(page, "Open").click();
  await page.locator("input[type=file]").setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
}

export async function openText(page, text) {
  await control(page, "Open").click();
  await page.getByRole("textbox").fill(text);
  await page.getByRole("dialog").getByRole("button", { name: "Open", exact: true }).click();
}

/** Downloads the replay and reads the link from the dialog that shares a game. */
export async function share(page) {
  await control(page, "Share").click();
  const [download] = await Promise.all([page.waitForEvent("download"), control(page, "Download the replay").click()]);
  const link = await page.getByRole("dialog").getByRole("textbox").inputValue();
  await page.keyboard.press("Escape");
  return { file: await download.path(), link };
}
