// Turns the mouse, fingers and keys into cells, pans and zooms. What a click does is the module's business.

import { DIRECTION_KEYS, clamp } from "../dom.js";

/** @import { Board } from "./board.js" */
/** @import { Button, Gesture, Point } from "../types.js" */

/**
 * @typedef {object} Listener
 * @property {(gesture: Gesture, at: Point | null) => void} [mouse] Without it a drag pans, and a click taps or flags.
 * @property {(at: Point) => void} [tap]
 * @property {(at: Point) => void} [flag] A pen's barrel button.
 * @property {(at: Point) => boolean} [hold] A finger has rested. It may yet pan, so only what is harmless is done now. Returns whether anything was.
 * @property {(at: Point) => void} [heldTap] Otherwise this comes if the finger lifts where it rested.
 * @property {(at: Point) => void} [point] The mouse or a finger is on another cell.
 * @property {() => number | null} [holdMs]
 */

export const USUAL_HOLD_MS = 350;
/** A finger that moves further than this, in CSS pixels, pans. */
const SLOP = 10;
/** @type {Button[]} */
const BUTTONS = ["left", "middle", "right"];

/**
 * Mouse events, since pointer events do not report a second button.
 * @param {Board} board
 * @param {Listener} listener
 */
function followMouse(board, { mouse, tap, flag, point }) {
  /** What each button that is down stands for. @type {Map<number, Button>} */
  const down = new Map();
  /** Where a press that may pan last was. @type {Point | null} */
  let dragged = null;
  let over = "";

  const cancel = () => {
    if (down.size > 0) mouse?.("cancel", null);
    down.clear();
  };
  const move = (/** @type {MouseEvent} */ event) => {
    const [across, along] = dragged ? [dragged[0] - event.clientX, dragged[1] - event.clientY] : [0, 0];
    if (dragged && (down.size === 0 || Math.hypot(across, along) > SLOP)) {
      cancel();
      if (board.pan(across, along)) board.draw();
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
    const [button, at] = [down.get(event.button), board.cellUnder(event)];
    down.delete(event.button);
    if (button && mouse) mouse({ release: button }, at);
    else if (button && at) (button === "left" ? tap : flag)?.(at);
    if (event.buttons === 0) letGo();
  };
  const letGo = () => {
    cancel();
    dragged = null;
    removeEventListener("mousemove", move);
    removeEventListener("mouseup", release);
    removeEventListener("blur", letGo);
  };

  board.canvas.addEventListener("mousemove", move);
  // A press on the frame can slide onto the board.
  const cabinet = /** @type {HTMLElement} */ (board.canvas.closest(".cabinet"));
  cabinet.addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("button")) return;
    event.preventDefault();
    board.canvas.focus({ preventScroll: true });
    board.showsCursor = false;
    board.cursor = board.cellUnder(event) ?? board.cursor;
    addEventListener("mousemove", move);
    addEventListener("mouseup", release);
    addEventListener("blur", letGo);
    // A Mac with one button gives a right click as Ctrl and a click. With Shift a click chords, and a drag pans.
    const button = event.ctrlKey ? "right" : event.shiftKey && event.button === 0 ? "middle" : BUTTONS[event.button];
    if (!mouse || event.shiftKey) dragged = [event.clientX, event.clientY];
    if (!button) return;
    down.set(event.button, button);
    mouse?.({ press: button }, board.cellUnder(event));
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
function followFingers(board, { tap, flag, hold, heldTap, point, holdMs }) {
  /** Each finger, with what its lifting will do unless it moves first. @type {Map<number, { place: Point, lift: (() => void) | null, timer: number }>} */
  const fingers = new Map();
  let isMoving = false;

  const showPress = (/** @type {Point | null} */ at) => {
    [board.cursor, board.showsCursor] = [at ?? board.cursor, at !== null];
    board.draw();
  };
  const grip = () => {
    const [one, other = one] = [...fingers.values()].map(({ place }) => place);
    const middle = /** @type {Point} */ ([(one[0] + other[0]) / 2, (one[1] + other[1]) / 2]);
    return { middle, spread: Math.hypot(one[0] - other[0], one[1] - other[1]) };
  };

  board.canvas.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    // Otherwise the browser would follow the touch with mouse events.
    event.preventDefault();
    const at = board.cellUnder(event);
    if (at && event.button === 2) return flag?.(at);
    isMoving &&= fingers.size > 0;
    const rest = () => {
      // Two fingers that rest are about to pinch.
      finger.lift = null;
      if (!at || isMoving || fingers.size > 1) return;
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(15);
      if (hold?.(at)) showPress(null);
      else finger.lift = () => heldTap?.(at);
    };
    const finger = {
      place: /** @type {Point} */ ([event.clientX, event.clientY]),
      lift: at && (() => (tap ?? point)?.(at)),
      timer: window.setTimeout(rest, holdMs?.() ?? USUAL_HOLD_MS),
    };
    fingers.set(event.pointerId, finger);
    if (!isMoving) showPress(at);
  });
  board.canvas.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    const finger = fingers.get(pointerId);
    if (!finger || (!isMoving && Math.hypot(clientX - finger.place[0], clientY - finger.place[1]) < SLOP)) return;
    const before = grip();
    [finger.place, isMoving] = [[clientX, clientY], true];
    const after = grip();
    board.pan(before.middle[0] - after.middle[0], before.middle[1] - after.middle[1]);
    if (before.spread > 0 && after.spread > 0) board.zoom(after.spread / before.spread, after.middle);
    showPress(null);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    board.canvas.addEventListener(type, ({ pointerId }) => {
      const finger = fingers.get(pointerId);
      if (!finger) return;
      fingers.delete(pointerId);
      clearTimeout(finger.timer);
      showPress(null);
      if (type === "pointerup" && !isMoving) finger.lift?.();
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
