// What a player can do with the hand, whether by finger, mouse or keyboard.

import { announce, cellOf, facts, part, reveal, taken } from "./board.js";
import { BLANK, draftOf, laid, lay, nameOf, recall, reorder, seek, shuffle, tileOn, withDraft } from "./hand.js";
import { askExchange, askLetter, pieceOf } from "./paint.js";
import { change, explain, makeMove, state, tileOf } from "./state.js";

/** @import { Tile } from "./hand.js" */

/** @param {number} square */
export const free = (square) => !taken(square) && !tileOn(state.hand, square);

/** @param {Tile} tile */
const unnamed = (tile) => tile.face === BLANK && tile.square !== null && !tile.letter;

/** @param {Tile} blank */
function nameBlank({ id }) {
  askLetter((letter) => {
    const square = tileOf(id)?.square;
    if (square != null) change({ hand: lay(state.hand, id, square, letter) });
  });
}

/**
 * Lays a tile, and asks for a blank's letter unless it is given.
 * @param {number} id
 * @param {number} square
 * @param {string} [letter]
 */
export function put(id, square, letter) {
  change({ hand: lay(state.hand, id, square, letter), chosen: null });
  announce(pieceOf(id)?.getAttribute("aria-label"));
  const tile = tileOf(id);
  if (tile && unnamed(tile)) nameBlank(tile);
}

/**
 * Lays a tile on the cursor's next free square, and moves the cursor on.
 * @param {Tile} tile
 * @param {string} [letter]
 */
export function putAtCursor(tile, letter) {
  const { cursor } = state;
  const square = cursor && seek(cursor, 1, free);
  if (!cursor || square === null) return;
  const next = seek(cursor, 1, (other) => other !== square && free(other)) ?? square;
  state.cursor = { ...cursor, square: next };
  put(tile.id, square, letter);
  reveal(next);
}

/** @param {Tile} tile */
export function takeBack({ id, face }) {
  change({ hand: recall(state.hand, (tile) => tile.id === id), chosen: null });
  announce(face === BLANK ? facts().sayBlank : face, facts().sayRacked);
}

/**
 * Moves or turns the cursor, and reads its square out.
 * @param {number} square
 * @param {boolean} down
 */
export function point(square, down) {
  if (!state.cursor) explain();
  change({ cursor: { square, down } });
  const cell = cellOf(square);
  const tile = tileOn(state.hand, square);
  const content = tile ? tile.letter || tile.face : cell?.textContent || facts()[cell?.className ?? ""];
  announce(nameOf(square), content, down ? facts().sayDown : facts().sayAcross);
  reveal(square);
}

/** @param {number} square */
export function tapSquare(square) {
  const { chosen, cursor } = state;
  if (taken(square)) change({ cursor: null, chosen: null });
  else if (chosen !== null) put(chosen, square);
  else if (cursor?.square !== square) point(square, false);
  else if (cursor.down) change({ cursor: null });
  else point(square, true);
}

/** @param {Tile} tile */
export function tapTile(tile) {
  const chosen = tileOf(state.chosen);
  if (chosen && chosen !== tile) {
    if (tile.square === null) tapRack(state.hand.indexOf(tile));
    else put(chosen.id, tile.square);
  } else if (chosen) {
    if (tile.square === null) change({ chosen: null });
    else takeBack(tile);
  } else if (tile.square === null && state.cursor) {
    putAtCursor(tile);
  } else {
    change({ chosen: tile.id, cursor: null });
  }
}

/** @param {number} slot where the chosen tile is to stand */
export function tapRack(slot) {
  const chosen = tileOf(state.chosen);
  if (!chosen) return;
  state.hand = reorder(state.hand, chosen.id, slot);
  takeBack(chosen);
}

/** The hand's buttons, by their data-tiles. */
export const commands = {
  recall: () => change({ hand: recall(state.hand), chosen: null, cursor: null }),

  shuffle: () => change({ hand: shuffle(state.hand, Math.random), chosen: null }),

  exchange: () =>
    askExchange(state.hand, (tiles) => {
      const ids = tiles.map((tile) => tile.id);
      commands.recall();
      makeMove(`exchange ${tiles.map((tile) => tile.face).join("")}`, ids);
    }),

  pass: () => makeMove("pass"),

  async hint() {
    if (!facts().hint && !(await makeMove("hint"))) return;
    change({ hand: withDraft(state.hand, facts().hint ?? ""), chosen: null, cursor: null });
    const [first] = laid(state.hand);
    if (first) reveal(Number(first.square));
  },

  async play() {
    const blank = state.hand.find(unnamed);
    if (blank) return nameBlank(blank);
    if (!laid(state.hand).length) return explain(facts().sayEmpty);
    const played = await makeMove(`play ${draftOf(state.hand)}`);
    if (!played) part("draft")?.setAttribute("data-local-refused", "");
  },
};
