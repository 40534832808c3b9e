// The player's tiles, each on the rack or laid on a square. Every function
// returns a new hand with the same tiles, except deal, which follows the server.

import { nameOf, squareNamed } from "./squares.js";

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
