// The ways to play, by the name that a puzzle's controls give.

import { line, painting, rectangle } from "./drags.js";
import { link } from "./links.js";
import { cycle, pad, rotate } from "./marks.js";
import { spelling } from "./spelling.js";

/** @typedef {import("./board.js").Point} Point */

/**
 * Points are in the picture's units. "Other" is the right button, a long press, or Shift.
 * @typedef {object} Gesture
 * @property {(at: Point, other: boolean) => void} tap Also Space, at the cursor.
 * @property {() => Element[]} sketch Draws what is under way.
 * @property {boolean} [selects] Whether the cursor always shows.
 * @property {(at: Point, other: boolean) => void} [press] Shows at once what a tap or a drag begins with.
 * @property {(from: Point, to: Point) => boolean} [drag] Says whether this has become a drag.
 * Without it, dragging moves a zoomed board.
 * @property {() => void} [drop] Ends a drag.
 * @property {() => void} [cancel]
 * @property {(mark: number, other: boolean) => void} [key] A key of the pad or the keyboard; 0 erases.
 * @property {(way: Point) => void} [push] Shift with an arrow, before the cursor moves.
 * @property {(event: KeyboardEvent) => boolean} [type] Says whether it took a key.
 * @property {() => number} [chosen] The pad's key that stays pressed.
 */

/** @type {Record<string, () => Gesture>} */
export const gestures = { pad, cycle, rotate, paint: painting, rectangle, line, link, path: spelling };
