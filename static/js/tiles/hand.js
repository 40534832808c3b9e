// The player's tiles, each on the rack or laid on a square. A square is a number,
// counted row by row from 0. Only deal ever changes which tiles a hand holds.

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

export const BLANK = "?";

/**
 * @typedef {object} Tile
 * @property {number} id
 * @property {string} face a capital, or BLANK
 * @property {number | null} square null on the rack
 * @property {string} letter the capital chosen for a laid blank, else ""
 */

/** @typedef {readonly Tile[]} Hand in the rack's order */

/** @type {(tile: Tile) => Tile} */
const racked = (tile) => ({ ...tile, square: null, letter: "" });

/** @param {Hand} hand */
export const laid = (hand) => hand.filter((tile) => tile.square !== null);

/** @type {(hand: Hand, square: number) => Tile | undefined} */
export const tileOn = (hand, square) => hand.find((tile) => tile.square === square);

/** @type {(hand: Hand, face: string) => Tile | undefined} */
export const spare = (hand, face) => hand.find((tile) => tile.square === null && tile.face === face);

/**
 * Makes the hand hold exactly these faces. Kept tiles keep their order.
 * @param {Hand} hand
 * @param {string} rack
 * @param {() => number} newId
 * @returns {Hand}
 */
export function deal(hand, rack, newId) {
  const drawn = [...rack];
  const kept = hand.filter(({ face }) => drawn.includes(face) && drawn.splice(drawn.indexOf(face), 1));
  return [...kept, ...drawn.map((face) => ({ id: newId(), face, square: null, letter: "" }))];
}

/**
 * Returns to the rack the tiles that are picked, or all.
 * @param {Hand} hand
 * @param {(tile: Tile) => boolean} picked
 * @returns {Hand}
 */
export const recall = (hand, picked = () => true) => hand.map((tile) => (picked(tile) ? racked(tile) : tile));

/**
 * Lays a tile. One that lay there goes to where this one came from.
 * @param {Hand} hand
 * @param {number} id
 * @param {number} square
 * @param {string} [letter] for a blank
 * @returns {Hand}
 */
export function lay(hand, id, square, letter) {
  const moved = hand.find((tile) => tile.id === id);
  if (!moved) return hand;
  return hand.map((tile) => {
    if (tile === moved) return { ...tile, square, letter: tile.face === BLANK ? (letter ?? tile.letter) : "" };
    if (tile.square !== square) return tile;
    return moved.square === null ? racked(tile) : { ...tile, square: moved.square };
  });
}

/**
 * Moves a tile to a place in the rack's order.
 * @param {Hand} hand
 * @param {number} id
 * @param {number} slot
 * @returns {Hand}
 */
export function reorder(hand, id, slot) {
  const others = hand.filter((tile) => tile.id !== id);
  return [...others.slice(0, slot), ...hand.filter((tile) => tile.id === id), ...others.slice(slot)];
}

/** @type {(hand: Hand, random: () => number) => Hand} */
export const shuffle = (hand, random) =>
  hand
    .map((tile) => ({ tile, rank: random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ tile }) => tile);

/**
 * Writes the laid tiles as the server reads them: "H8=C I8=? J8=t".
 * @param {Hand} hand
 */
export const draftOf = (hand) =>
  laid(hand)
    .sort((a, b) => Number(a.square) - Number(b.square))
    .map((tile) => `${nameOf(Number(tile.square))}=${tile.letter.toLowerCase() || tile.face}`)
    .join(" ");

/**
 * Lays a written draft in place of the present one, as far as the tiles go.
 * @param {Hand} hand
 * @param {string} draft
 * @returns {Hand}
 */
export function withDraft(hand, draft) {
  let next = recall(hand);
  for (const [, name, written] of draft.matchAll(/([A-O]\d+)=(\S)/g)) {
    const square = squareNamed(name);
    const capital = written.toUpperCase();
    const face = written === capital ? written : BLANK;
    const before = tileOn(hand, square);
    // Of two like tiles, the one that already lies there stays.
    const tile =
      next.find(({ id, square }) => id === before?.id && before.face === face && square === null) ?? spare(next, face);
    if (tile) next = lay(next, tile.id, square, written === capital ? "" : capital);
  }
  return next;
}
