// Turns the mouse, fingers and keys into cells, pans and zooms. What a click does is the module's business.

import { DIRECTION_KEYS, clamp } from "../dom.js";

/** @import { Board } from "./board.js" */
/** @import { Button, Gesture, Point } from "../types.js" */

/**
 * @typedef {object} Listener
 * @property {(gesture: Gesture, at: Point | null) => void} [mouse] Without it, a drag with any button pans.
 * @property {(at: Point) => void} [tap]
 * @property {(at: Point) => void} [hold]
 * @property {(at: Point) => void} [point] The mouse or a finger is on another cell.
 */

const HOLD_MS = 350;
/** A finger that moves further than this, in CSS pixels, pans. */
const SLOP = 10;
/** @type {Button[]} */
const BUTTONS = ["left", "middle", "right"];

/**
 * Mouse events, since pointer events do not report a second button.
 * @param {Board} board
 * @param {Listener} listener
 */
function followMouse(board, { mouse, point }) {
  /** What each button that is down stands for. @type {Map<number, Button>} */
  const down = new Map();
  /** @type {Point | null} */
  let dragged = null;
  let over = "";

  const move = (/** @type {MouseEvent} */ event) => {
    if (dragged) {
      if (board.pan(dragged[0] - event.clientX, dragged[1] - event.clientY)) board.draw();
      dragged = [event.clientX, event.clientY];
      return;
    }
    const at = board.cellUnder(event);
    if (String(at) === over) return;
    over = String(at);
    if (down.size > 0) mouse?.("move", at);
    else if (at) point?.(at);
  };
  const release = (/** @type {MouseEvent} */ event) => {
    const button = down.get(event.button);
    down.delete(event.button);
    if (button) mouse?.({ release: button }, board.cellUnder(event));
    if (event.buttons === 0) letGo();
  };
  const letGo = () => {
    if (down.size > 0) mouse?.("cancel", null);
    down.clear();
    dragged = null;
    removeEventListener("mousemove", move);
    removeEventListener("mouseup", release);
    removeEventListener("blur", letGo);
  };

  board.canvas.addEventListener("mousemove", move);
  board.canvas.addEventListener("mousedown", (event) => {
    event.preventDefault();
    board.canvas.focus({ preventScroll: true });
    board.showsCursor = false;
    board.cursor = board.cellUnder(event) ?? board.cursor;
    addEventListener("mousemove", move);
    addEventListener("mouseup", release);
    addEventListener("blur", letGo);
    // A Mac with one button gives a right click as Ctrl and a click.
    const button = event.ctrlKey ? "right" : BUTTONS[event.button];
    if (!mouse || event.shiftKey) {
      dragged = [event.clientX, event.clientY];
    } else if (button) {
      down.set(event.button, button);
      mouse({ press: button }, board.cellUnder(event));
    }
  });
  board.canvas.addEventListener("wheel", (event) => {
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
    const [across, along] = [event.deltaX * unit, event.deltaY * unit];
    if (event.ctrlKey) board.zoom(Math.exp(-clamp(along, -20, 20) / 100), [event.clientX, event.clientY]);
    else if (!(event.shiftKey ? board.pan(along + across, 0) : board.pan(across, along))) return;
    event.preventDefault();
    board.draw();
  }, { passive: false });
}

/**
 * @param {Board} board
 * @param {Listener} listener
 */
function followFingers(board, { tap, hold, point }) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  /** The cell under a finger that may still tap or hold. @type {Point | null} */
  let pressed = null;
  let timer = 0;

  const endPress = () => {
    clearTimeout(timer);
    pressed = null;
    board.showsCursor = false;
    board.draw();
  };
  const grip = () => {
    const [one, other = one] = fingers.values();
    const middle = /** @type {Point} */ ([(one[0] + other[0]) / 2, (one[1] + other[1]) / 2]);
    return { middle, spread: Math.hypot(one[0] - other[0], one[1] - other[1]) };
  };

  board.canvas.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    // Otherwise the browser would follow the touch with mouse events.
    event.preventDefault();
    fingers.set(event.pointerId, [event.clientX, event.clientY]);
    const at = board.cellUnder(event);
    if (fingers.size > 1 || !at) return endPress();
    [pressed, board.cursor, board.showsCursor] = [at, at, true];
    board.draw();
    timer = window.setTimeout(() => {
      endPress();
      fingers.clear();
      hold?.(at);
    }, HOLD_MS);
  });
  board.canvas.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    const last = fingers.get(pointerId);
    if (!last || (pressed && Math.hypot(clientX - last[0], clientY - last[1]) < SLOP)) return;
    const before = grip();
    fingers.set(pointerId, [clientX, clientY]);
    const after = grip();
    board.pan(before.middle[0] - after.middle[0], before.middle[1] - after.middle[1]);
    if (before.spread > 0 && after.spread > 0) board.zoom(after.spread / before.spread, after.middle);
    endPress();
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    board.canvas.addEventListener(type, ({ pointerId }) => {
      if (!fingers.delete(pointerId)) return;
      const at = pressed;
      endPress();
      if (at && type === "pointerup") (tap ?? point)?.(at);
    });
  }
}

/**
 * @param {Board} board
 * @param {Listener} listener
 */
export function followGestures(board, listener) {
  followMouse(board, listener);
  followFingers(board, listener);
}

/**
 * Moves the cursor or zooms, if the key does that. Returns whether it did.
 * @param {Board} board
 * @param {string} key
 */
export function navigate(board, key) {
  const [columns, rows] = board.span;
  /** @type {Record<string, Point | undefined>} */
  const steps = {
    up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0],
    pageup: [0, -rows], pagedown: [0, rows], home: [-columns, 0], end: [columns, 0],
  };
  const step = steps[DIRECTION_KEYS[key] ?? key];
  if (step) {
    const { cursor: [x, y], size } = board;
    board.cursor = [clamp(x + step[0], 0, size.width - 1), clamp(y + step[1], 0, size.height - 1)];
    board.showsCursor = true;
    board.bringIntoView(board.cursor);
    board.canvas.focus({ preventScroll: true });
  } else if (key === "+" || key === "-") {
    board.zoom(key === "+" ? 1.25 : 0.8);
  } else if (key === "0") {
    board.toggleOverview();
  } else {
    return false;
  }
  board.draw();
  return true;
}
