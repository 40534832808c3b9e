// Zooming the board by button or pinch. The browser's own scrolling pans it.

import { cellOf, part, within } from "./board.js";

/** @import { Point } from "./board.js" */

const CLOSE = 1.9;
const CLOSEST = 2.6;
let zoom = 1;

/**
 * Zooms, keeping the same spot of the board under a point of the screen.
 * @param {number} wanted
 * @param {Point} point
 */
function zoomAbout(wanted, { x, y }) {
  const board = part("board");
  if (!board) return;
  const { left, top } = board.getBoundingClientRect();
  const { scrollLeft, scrollTop } = board;
  const ratio = Math.min(Math.max(wanted, 1), CLOSEST) / zoom;
  zoom *= ratio;
  // On the root, since an update of the board would undo it anywhere within.
  document.documentElement.style.setProperty("--tiles-zoom", `${zoom}`);
  document.documentElement.toggleAttribute("data-tiles-zoomed", zoom > 1.01);
  board.scrollTo((scrollLeft + x - left) * ratio - x + left, (scrollTop + y - top) * ratio - y + top);
}

/** @param {number} square what to bring to the middle */
export function toggleZoom(square) {
  zoomAbout(zoom > 1.01 ? 1 : CLOSE, { x: 0, y: 0 });
  centre(square, "instant");
}

/** @type {(square: number, behavior?: ScrollBehavior) => void} */
function centre(square, behavior) {
  const view = part("board")?.getBoundingClientRect();
  const cell = cellOf(square)?.getBoundingClientRect();
  if (!view || !cell) return;
  const left = cell.left - view.left - (view.width - cell.width) / 2;
  const top = cell.top - view.top - (view.height - cell.height) / 2;
  part("board")?.scrollBy({ left, top, behavior });
}

/** Pans to a square that is out of sight, or nearly. @param {number} square */
export function reveal(square) {
  const view = part("board")?.getBoundingClientRect();
  const cell = cellOf(square)?.getBoundingClientRect();
  if (view && cell && !within(view, cell, -cell.width)) centre(square);
}

/** Pans while a tile is dragged along the board's edge. @param {Point} point */
export function panTowards(point) {
  const view = part("board")?.getBoundingClientRect();
  if (!view || !within(view, point)) return;
  /** @type {(at: number, low: number, high: number) => number} */
  const push = (at, low, high) => (at < low + 20 ? -6 : at > high - 20 ? 6 : 0);
  part("board")?.scrollBy(push(point.x, view.left, view.right), push(point.y, view.top, view.bottom));
}

let span = 0;

/** @param {TouchEvent} event */
export function onPinch(event) {
  const [a, b] = event.touches;
  if (!b || !part("board")?.contains(/** @type {Node} */ (event.target))) return;
  if (event.cancelable) event.preventDefault();
  const now = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  const middle = { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 };
  if (event.type === "touchmove" && span) zoomAbout((zoom * now) / span, middle);
  span = now;
}
