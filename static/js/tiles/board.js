// The board on the page: what the server wrote into it, and how close it is shown.

import { columnOf, rowOf, SIZE } from "./hand.js";

/** @param {string} name an id without its "tiles-" */
export const part = (name) => document.getElementById(`tiles-${name}`);

/** The hand's data attributes; none for a spectator, or once the game is over. */
export const facts = () => part("hand")?.dataset ?? {};

/** @param {number} square */
export const cellOf = (square) => part("grid")?.querySelectorAll("td")[square];

/** @param {number} square */
export const taken = (square) => Boolean(cellOf(square)?.firstElementChild);

/** @param {HTMLTableCellElement} cell */
export const squareOf = (cell) =>
  /** @type {HTMLTableRowElement} */ (cell.parentElement).rowIndex * SIZE + cell.cellIndex;

/** @typedef {{ x: number, y: number }} Point */

/** @type {(box: DOMRect, point: Point, margin?: number) => boolean} */
export const within = (box, { x, y }, margin = 0) =>
  x >= box.left - margin && x < box.right + margin && y >= box.top - margin && y < box.bottom + margin;

/**
 * The free square under a point, or else a free one that the point nearly
 * touches, since a thumb is wider than a square.
 * @param {Point} point
 */
export function freeSquareAt(point) {
  const grid = part("grid")?.getBoundingClientRect();
  const visible = part("board")?.getBoundingClientRect();
  if (!grid || !visible || !within(visible, point)) return null;
  const column = ((point.x - grid.left) / grid.width) * SIZE - 0.5;
  const row = ((point.y - grid.top) / grid.height) * SIZE - 0.5;
  let nearest = null;
  let reach = 0.85;
  for (let square = 0; square < SIZE * SIZE; square++) {
    const distance = Math.hypot(rowOf(square) - row, columnOf(square) - column);
    if (distance < reach && !taken(square)) [nearest, reach] = [square, distance];
  }
  return nearest;
}

/**
 * Reads a line out to those who use a screen reader.
 * @param {...(string | null | undefined)} phrases
 */
export function announce(...phrases) {
  const announcer = document.getElementById("announcer");
  if (announcer) announcer.textContent = phrases.filter(Boolean).join(", ");
}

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
