// What every screen wants of keys, clicks and pastes before it hears of them.

/** A finger has no count of clicks, so a second tap is one that is this soon and this near. */
const DOUBLE_TAP = { millis: 400, pixels: 30 };
/** A paste comes within this long of the middle click that caused it. */
const PASTE_MS = 200;

/**
 * The key in lower case. A letter that is not Latin counts as the Latin one in its place.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key = "", code = "" }) {
  const place = /^Key([A-Z])$/.exec(code)?.[1];
  return (place && /[^ -~]/.test(key) ? place : key === "=" ? "+" : key).toLowerCase();
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** The second half of a double click is dropped if the first has put something else under it, or renamed it. */
export function guardDoubleClicks() {
  /** @type {{ control: unknown, label: unknown, event: MouseEvent } | null} */
  let last = null;
  let [isStray, isMouse] = [false, true];

  const press = (/** @type {MouseEvent} */ event, /** @type {boolean} */ isSecond) => {
    const control = event.target instanceof Element && (event.target.closest("button, a, label, .cabinet") ?? event.target);
    const label = control instanceof HTMLButtonElement && control.textContent;
    isStray = isSecond && (control !== last?.control || label !== last.label);
    last = isStray && last ? { ...last, event } : { control, label, event };
    if (isStray) swallow(event);
  };
  addEventListener("pointerdown", (event) => {
    isMouse = event.pointerType === "mouse";
    if (isMouse) return;
    const { timeStamp = -Infinity, clientX = 0, clientY = 0 } = last?.event ?? {};
    const isNear = Math.hypot(event.clientX - clientX, event.clientY - clientY) < DOUBLE_TAP.pixels;
    press(event, isNear && event.timeStamp - timeStamp < DOUBLE_TAP.millis);
  }, true);
  addEventListener("mousedown", (event) => {
    // A tap is followed by mouse events of its own.
    if (isMouse) press(event, event.detail > 1);
    else if (isStray) swallow(event);
  }, true);
  addEventListener("click", (event) => isStray && event.detail > 0 && swallow(event), true);
}

/** On Linux a middle click also pastes, and a chord must not open that text. */
export function guardPastes() {
  let clickedAt = -Infinity;
  addEventListener("mouseup", ({ button, timeStamp, target }) => {
    if (button === 1 && !isField(target)) clickedAt = timeStamp;
  }, true);
  addEventListener("keydown", () => (clickedAt = -Infinity), true);
  addEventListener("paste", (event) => event.timeStamp - clickedAt < PASTE_MS && swallow(event), true);
}

/** @param {EventTarget | null} target */
export function isField(target) {
  return target instanceof Element && target.matches("textarea, input:not([type=range], [type=checkbox], [type=radio])");
}
