// Drags a tile between the rack and the board.

import { panTowards, within } from "../zoom.js";
import { put, takeBack } from "./actions.js";
import { freeSquareAt, part } from "./board.js";
import { reorder } from "./hand.js";
import { dress, glide, mark, pieceOf } from "./paint.js";
import { change, state, tileOf } from "./state.js";

/** @import { Point } from "../zoom.js" */

const RACK_SLOTS = 7;
// How far a press must travel, in pixels, before it is a drag and no tap.
const SLACK = 6;

/** @param {Point} point */
export function slotAt(point) {
  const rack = part("rack")?.getBoundingClientRect();
  if (!rack || !within(rack, point, 12)) return null;
  return Math.max(0, Math.floor(((point.x - rack.left) / rack.width) * RACK_SLOTS));
}

/**
 * Follows a press on a tile until it ends.
 * @param {PointerEvent} press
 * @param {number} id
 * @param {() => void} tapped called if it never became a drag
 */
export function track(press, id, tapped) {
  const listening = new AbortController();
  /** @type {HTMLElement | undefined} */
  let ghost;
  // A finger would hide the tile, so over the board the tile rides above it.
  const lift = press.pointerType === "touch" ? 34 : 0;
  /** @type {(event: PointerEvent) => Point} */
  const aim = ({ x, y }) => ({ x, y: y - lift });

  /** @param {PointerEvent} event */
  function move(event) {
    const tile = tileOf(id);
    if (!tile || (!ghost && Math.hypot(event.x - press.x, event.y - press.y) < SLACK)) return;
    if (!ghost) {
      ghost = document.body.appendChild(dress(Object.assign(document.createElement("b"), { id: "tiles-ghost" }), tile));
      ghost.setAttribute("aria-hidden", "true");
      change({ held: id, chosen: null, cursor: null });
    }
    const { x, y } = aim(event);
    const square = freeSquareAt({ x, y });
    const slot = square === null ? slotAt(event) : null;
    ghost.style.translate = `${x}px ${y}px`;
    ghost.classList.toggle("aiming", square !== null);
    mark("target", square);
    panTowards({ x, y });
    if (slot !== null && state.hand[slot] !== tile) change({ hand: reorder(state.hand, id, slot) });
  }

  /** @param {PointerEvent} event */
  function end(event) {
    listening.abort();
    const released = event.type === "pointerup";
    if (!ghost) return void (released && tapped());
    const from = ghost.getBoundingClientRect();
    ghost.remove();
    mark("target", null);
    change({ held: null });
    // The board may have changed under the drag, so the square is read anew.
    const square = freeSquareAt(aim(event));
    const tile = tileOf(id);
    if (released && tile) square === null ? takeBack(tile) : put(id, square);
    const piece = pieceOf(id);
    if (piece) glide(piece, from);
  }

  for (const [type, handle] of Object.entries({ pointermove: move, pointerup: end, pointercancel: end })) {
    /** @param {Event} event */
    const listener = (event) => event instanceof PointerEvent && event.pointerId === press.pointerId && handle(event);
    document.addEventListener(type, listener, { signal: listening.signal });
  }
}
