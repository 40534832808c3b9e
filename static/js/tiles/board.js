// The board on the page: what the server wrote into it.

import { bringIn, within } from "../zoom.js";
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

/**
 * The free square under a point, or else a free one that the point nearly
 * touches, since a thumb is wider than a square.
 * @param {import("../zoom.js").Point} point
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

/** Pans to a square that is out of sight, or nearly. @param {number} square */
export const reveal = (square) => bringIn(cellOf(square));
