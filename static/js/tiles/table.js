// The Tiles screen's script, which turns taps and drags into actions. It knows
// no rule: words, scores and refusals all come from the server.

import { onUpdate } from "../live/page.js";
import { commands, put, takeBack, tapRack, tapSquare, tapTile } from "./actions.js";
import { freeSquareAt, onPinch, panTowards, part, squareOf, toggleZoom, within } from "./board.js";
import { CENTRE, laid, reorder } from "./hand.js";
import { onFocus, onKey } from "./keys.js";
import { dress, glide, mark, pieceOf } from "./paint.js";
import { change, follow, state, tileOf } from "./state.js";

/** @type {(event: Event, selector: string) => HTMLElement | null} */
const hit = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

/** @param {Event} event */
const tileHit = (event) => (state.sending ? undefined : tileOf(Number(hit(event, "[data-tile]")?.dataset.tile)));

/** The square that the player is busy with, else the last play's. */
function busySquare() {
  const last = part("grid")?.querySelector(".last")?.closest("td");
  return state.cursor?.square ?? laid(state.hand)[0]?.square ?? (last ? squareOf(last) : CENTRE);
}

const RACK_SLOTS = 7;
// How far a press must travel, in pixels, before it is a drag and no tap.
const SLACK = 6;

/** @param {import("./board.js").Point} point */
function slotAt(point) {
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
function track(press, id, tapped) {
  const listening = new AbortController();
  /** @type {HTMLElement | undefined} */
  let ghost;
  // A finger would hide the tile, so over the board the tile rides above it.
  const lift = press.pointerType === "touch" ? 34 : 0;
  /** @type {(event: PointerEvent) => import("./board.js").Point} */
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

// Whether the last press began on a tile, and so its click is already dealt with.
let tracked = false;

document.addEventListener("pointerdown", (event) => {
  const tile = tileHit(event);
  tracked = Boolean(tile);
  if (!tile || event.button !== 0 || !event.isPrimary) return;
  track(event, tile.id, () => {
    const tapped = tileOf(tile.id);
    if (tapped) tapTile(tapped);
  });
});

document.addEventListener("click", (event) => {
  const command = hit(event, "[data-tiles]")?.dataset.tiles;
  const tile = tileHit(event);
  const cell = hit(event, "#tiles-grid td");
  if (tracked && event.detail > 0) return;
  if (command === "zoom") toggleZoom(busySquare());
  else if (!part("hand") || state.sending) return;
  else if (command) commands[/** @type {keyof typeof commands} */ (command)]();
  else if (tile) tapTile(tile);
  else if (cell instanceof HTMLTableCellElement) tapSquare(squareOf(cell));
  else if (hit(event, "#tiles-rack")) tapRack(slotAt(event) ?? 0);
});

// What was clicked gives up the focus, so that Enter plays rather than clicks it again.
document.addEventListener("pointerup", () => {
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused.matches("[data-tiles], [data-tile]")) focused.blur();
});

// Only a cancelled touch keeps Safari from reading a drag at the edge as "back".
document.addEventListener(
  "touchstart",
  (event) => (tileHit(event) && event.cancelable ? event.preventDefault() : onPinch(event)),
  { passive: false },
);
document.addEventListener("touchmove", onPinch, { passive: false });
document.addEventListener("keydown", onKey);
document.addEventListener("focusin", onFocus);
document.addEventListener("animationend", () => part("draft")?.removeAttribute("data-local-refused"));

// A verdict can be outdated by the next time that the word check is opened.
document.addEventListener("close", (event) => hit(event, "#tiles-lookup") && part("verdict")?.replaceChildren(), true);

onUpdate(follow);
follow();
