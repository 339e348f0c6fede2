// Dragging, pinching and the wheel. A finger that hardly moves is left to make its tap.

/** @import { Point } from "./view" */

/** In pixels. */
const TAP_TOLERANCE = 10;
/** The turn of the wheel that doubles the zoom. */
const WHEEL_DOUBLING = 400;

/**
 * @param {HTMLElement} surface
 * @param {(from: Point, to: Point, zoom: number) => void} onMove What lay under `from` is to lie
 *   under `to`, so many times as large. Both are pixels of the surface.
 */
export function listenForGestures(surface, onMove) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  let travelled = 0;

  /**
   * @param {MouseEvent} event
   * @returns {Point}
   */
  function placeOf(event) {
    const frame = surface.getBoundingClientRect();
    return [event.clientX - frame.left, event.clientY - frame.top];
  }

  /** @returns {{ middle: Point, spread: number }} */
  function grip() {
    const [first = [0, 0], second = first] = fingers.values();
    return {
      middle: [(first[0] + second[0]) / 2, (first[1] + second[1]) / 2],
      spread: Math.hypot(first[0] - second[0], first[1] - second[1]),
    };
  }

  surface.addEventListener("pointerdown", (event) => {
    travelled = fingers.size === 0 ? 0 : Infinity;
    fingers.set(event.pointerId, placeOf(event));
  });
  addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    const before = grip();
    fingers.set(event.pointerId, placeOf(event));
    const after = grip();
    travelled += Math.hypot(after.middle[0] - before.middle[0], after.middle[1] - before.middle[1]);
    if (travelled > TAP_TOLERANCE) {
      onMove(before.middle, after.middle, before.spread > 0 ? after.spread / before.spread : 1);
    }
  });
  addEventListener("pointerup", (event) => fingers.delete(event.pointerId));
  addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));

  // A drag that ends on a target has not chosen it. A click without detail comes from a key.
  surface.addEventListener(
    "click",
    (event) => {
      if (travelled > TAP_TOLERANCE && event.detail > 0) event.stopPropagation();
    },
    { capture: true },
  );
  surface.addEventListener("wheel", (event) => {
    event.preventDefault();
    onMove(placeOf(event), placeOf(event), 2 ** (-event.deltaY / WHEEL_DOUBLING));
  });
}
