// Draws what the server has not: taps that are on their way, a drag, and the cursor.

import { board, centre, UNIT } from "./board.js";
import { markOf, noted, notesOf, waiting } from "./moves.js";

/** @typedef {import("./board.js").Piece} Piece */

const NOTE_SCALE = 0.42;

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function shape(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {import("./board.js").Box} box
 * @param {string} role
 * @param {number} stroke
 */
export function outline({ x, y, width, height }, role, stroke) {
  const inner = { x: x + stroke / 2, y: y + stroke / 2, width: width - stroke, height: height - stroke };
  return shape("rect", { ...inner, rx: 10, class: role, "stroke-width": stroke });
}

/**
 * @param {Piece[]} pieces
 * @param {string} role
 * @param {number} stroke
 */
export function thread(pieces, role, stroke) {
  // Naming the first twice gives a single piece a dot.
  const points = [pieces[0], ...pieces].map(({ box }) => `${centre(box).x} ${centre(box).y}`);
  return shape("path", { d: `M${points.join("L")}`, class: role, "stroke-width": stroke });
}

/** @param {string} id */
function shapesOf(id) {
  return [...(document.getElementById(id)?.children ?? [])].map((child) => child.cloneNode(true));
}

/**
 * Hides a piece's own shapes, and returns a mark's in their place.
 * @param {Piece} piece
 * @param {number} mark
 */
export function face(piece, mark) {
  piece.element.toggleAttribute("data-local-pending", true);
  if (piece.cell < 0) return shape("g", {}, ...shapesOf(`face-${piece.slot}-${mark}`));
  return shape("g", { transform: `translate(${piece.box.x} ${piece.box.y})` }, ...shapesOf(`face-${mark}`));
}

/** Draws each piece whose mark or notes are not yet the server's. */
export function pendingFaces() {
  const changed = board.pieces.filter((piece) => markOf(piece) !== piece.mark || notesOf(piece) !== piece.notes);
  return changed.map((piece) => {
    const drawn = face(piece, markOf(piece));
    for (const mark of markOf(piece) === 0 ? noted(notesOf(piece)) : []) {
      const [x, y] = [(mark - 1) % 3, Math.floor((mark - 1) / 3)].map((at) => 20 + 30 * at - (UNIT * NOTE_SCALE) / 2);
      drawn.append(shape("g", { transform: `translate(${x} ${y}) scale(${NOTE_SCALE})` }, ...shapesOf(`face-${mark}`)));
    }
    return drawn;
  });
}

/**
 * @param {import("./gestures.js").Gesture | undefined} gesture
 * @param {Element[]} above What lies over all of the board.
 */
export function paint(gesture, above) {
  for (const hidden of document.querySelectorAll("[data-local-pending]")) hidden.removeAttribute("data-local-pending");
  const pending = gesture ? [...gesture.sketch(), ...waiting.flatMap((move) => move.sketch?.() ?? [])] : [];
  document.getElementById("puzzle-pending")?.replaceChildren(...pending);
  const cursor = board.cursor && (board.typing || gesture?.selects) ? [outline(board.cursor.box, "cursor", 8)] : [];
  document.getElementById("puzzle-top")?.replaceChildren(...cursor, ...above);
  if (board.cursor) board.element?.setAttribute("aria-activedescendant", board.cursor.element.id);
  document.getElementById("puzzle-board")?.toggleAttribute("data-local-waiting", waiting.length > 0);
}
