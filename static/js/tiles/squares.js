// The board's geometry. A square is a number, counted row by row from 0.

export const SIZE = 15;
export const CENTRE = (SIZE * SIZE - 1) / 2;

/** @typedef {{ square: number, down: boolean }} Cursor */

/** @param {number} square */
export const rowOf = (square) => Math.floor(square / SIZE);

/** @param {number} square */
export const columnOf = (square) => square % SIZE;

/** @param {number} square */
export const nameOf = (square) => String.fromCharCode(65 + columnOf(square)) + (rowOf(square) + 1);

/** @param {string} name such as "H8" */
export const squareNamed = (name) => (Number(name.slice(1)) - 1) * SIZE + name.charCodeAt(0) - 65;

/**
 * The square some rows and columns away, or null past the edge.
 * @param {number} square
 * @param {number} rows
 * @param {number} columns
 */
export function shifted(square, rows, columns) {
  const row = rowOf(square) + rows;
  const column = columnOf(square) + columns;
  return Math.min(row, column) < 0 || Math.max(row, column) >= SIZE ? null : row * SIZE + column;
}

/**
 * The first square that is wanted, from the cursor's own on along its line.
 * @param {Cursor} cursor
 * @param {1 | -1} step
 * @param {(square: number) => boolean} wanted
 */
export function seek({ square, down }, step, wanted) {
  /** @type {number | null} */
  let at = square;
  while (at !== null && !wanted(at)) at = shifted(at, down ? step : 0, down ? 0 : step);
  return at;
}
