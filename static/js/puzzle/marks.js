// The gestures that mark one piece at a time: a pad, a cycle and a turn.

import { board, cellAt, cells, centre } from "./board.js";
import { markOf, notesOf, setMarks, setNotes } from "./moves.js";
import { face, outline, pendingFaces, shape } from "./paint.js";

/** @typedef {import("./board.js").Piece} Piece */
/** @typedef {import("./gestures.js").Gesture} Gesture */

/**
 * @param {Piece} piece
 * @param {number} step
 */
export function markAfter(piece, step) {
  const at = board.keys.findIndex((key) => key.mark === markOf(piece));
  return board.keys[(at + step + board.keys.length) % board.keys.length].mark;
}

/** @returns {Gesture} */
export function pad() {
  return {
    selects: true,
    tap() {},
    key(mark, other) {
      const piece = board.cursor;
      // A key before any cell shows where it would go.
      board.cursor ??= cells().find((cell) => !cell.locked);
      if (!piece) return;
      if (mark === 0 && markOf(piece) === 0) setNotes(piece, 0n);
      else if (mark === 0 || other === board.second) setMarks([[piece, mark]]);
      else if (markOf(piece) === 0) setNotes(piece, notesOf(piece) ^ (1n << BigInt(mark)));
    },
    sketch: () => [...kin(board.cursor), ...pendingFaces()],
  };
}

/**
 * Tints the chosen cell's row and column, and more strongly the cells with its mark.
 * @param {Piece | undefined} chosen
 */
function kin(chosen) {
  if (!chosen) return [];
  return cells().flatMap((piece) => {
    const twin = piece === chosen || (markOf(chosen) !== 0 && markOf(piece) === markOf(chosen));
    const inLine = piece.box.x === chosen.box.x || piece.box.y === chosen.box.y;
    return twin || inLine ? [shape("rect", { ...piece.box, class: twin ? "twin" : "peer" })] : [];
  });
}

/** @returns {Gesture} */
export function cycle() {
  return {
    tap(at, other) {
      const piece = cellAt(at);
      if (piece) setMarks([[piece, markAfter(piece, other ? -1 : 1)]]);
    },
    key: (mark) => board.cursor && setMarks([[board.cursor, mark]]),
    sketch: () => (board.pieces.some((piece) => piece.flips.length > 0) ? pendingFlips() : pendingFaces()),
  };
}

/** Draws the lamps that presses on their way will have changed. */
function pendingFlips() {
  const pressed = board.pieces.filter((piece) => markOf(piece) !== piece.mark);
  return board.pieces
    .filter((lamp) => pressed.filter((piece) => piece.flips.includes(lamp.slot)).length % 2 === 1)
    .map((lamp) => face(lamp, board.keys[lamp.element.hasAttribute("data-on") ? 0 : 1].mark));
}

const TURNS = 4;
// A mark is its quarter turns, plus this once the player has locked the tile.
const PINNED = 4;
const TURN_MS = 130;

/** @returns {Gesture} */
export function rotate() {
  /** @param {Piece | undefined} piece */
  const pin = (piece) => piece && setMarks([[piece, markOf(piece) ^ PINNED]]);
  /**
   * @param {Piece | undefined} piece
   * @param {number} quarters
   */
  const turn = (piece, quarters) => {
    if (!piece || piece.slot < 0 || piece.locked || markOf(piece) >= PINNED) return;
    setMarks([[piece, (markOf(piece) + quarters + TURNS) % TURNS]]);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    piece.element.animate({ rotate: [`${-90 * quarters}deg`, "0deg"] }, { duration: TURN_MS, easing: "ease-out" });
  };
  return {
    tap(at, other) {
      const piece = cellAt(at);
      if (piece && piece.slot >= 0 && (other || board.second)) pin(piece);
      else turn(piece, 1);
    },
    type(event) {
      const [locks, turnsBack] = [event.code === "KeyL", event.key === " " && event.shiftKey];
      if (locks && board.cursor && board.cursor.slot >= 0) pin(board.cursor);
      if (turnsBack) turn(board.cursor, -1);
      return locks || turnsBack;
    },
    sketch() {
      for (const piece of board.pieces) {
        const { x, y } = centre(piece.box);
        const quarters = (markOf(piece) - piece.mark) % TURNS;
        const transform = quarters ? `rotate(${90 * quarters}deg)` : "";
        Object.assign(piece.element.style, { transformOrigin: `${x}px ${y}px`, transform });
      }
      const pinning = board.pieces.filter((piece) => markOf(piece) >= PINNED && piece.mark < PINNED);
      return pinning.map((piece) => outline(piece.box, "faint", 4));
    },
  };
}
