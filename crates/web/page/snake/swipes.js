// Turns swipes into directions. Each finger is followed by itself, so two players can share a screen.

/** @import { Direction } from "../types.js" */

/** How far a finger goes for a turn, in CSS pixels. */
const SWIPE = 22;

export const portrait = matchMedia("(orientation: portrait)");

/**
 * A finger steers from anywhere, so that it need not cover the field; a mouse only on `cabinet`.
 * One touch can make several turns. It never repeats one, which would ask for a burst.
 * @param {HTMLElement} cabinet
 * @param {{ takesScreen(): boolean, steer(direction: Direction, isSecond: boolean): void, tap(): void }} game
 * The second player has the lower half of an upright screen, and otherwise the right half.
 */
export function followSwipes(cabinet, game) {
  /** @type {Map<number, { x: number, y: number, isSecond: boolean, isOnField: boolean, last?: Direction }>} */
  const touches = new Map();
  addEventListener("pointerdown", ({ pointerId, pointerType, target, clientX: x, clientY: y }) => {
    const isOnField = target instanceof Node && cabinet.contains(target);
    const isOnScreen = pointerType !== "mouse" && cabinet.isConnected && game.takesScreen() && !document.querySelector("dialog[open]");
    const isSecond = portrait.matches ? 2 * y > innerHeight : 2 * x > innerWidth;
    if (isOnField || isOnScreen) touches.set(pointerId, { x, y, isSecond, isOnField });
  });
  addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
    const touch = touches.get(pointerId);
    if (!touch || Math.hypot(x - touch.x, y - touch.y) < SWIPE) return;
    const [across, down] = [x - touch.x, y - touch.y];
    const direction = Math.abs(across) > Math.abs(down) ? (across > 0 ? "right" : "left") : down > 0 ? "down" : "up";
    if (direction !== touch.last) game.steer(direction, touch.isSecond);
    Object.assign(touch, { x, y, last: direction });
  });
  addEventListener("pointerup", ({ pointerId }) => {
    const touch = touches.get(pointerId);
    touches.delete(pointerId);
    if (touch?.isOnField && !touch.last) game.tap();
  });
  addEventListener("pointercancel", ({ pointerId }) => touches.delete(pointerId));
}
