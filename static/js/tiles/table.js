// The Tiles screen's script, which turns taps and drags into actions. It knows
// no rule: words, scores and refusals all come from the server.

import { onUpdate } from "../live/page.js";
import { zoomed, zoomTo } from "../zoom.js";
import { commands, tapRack, tapSquare, tapTile } from "./actions.js";
import { cellOf, part, squareOf } from "./board.js";
import "./define.js";
import { slotAt, track } from "./drag.js";
import { CENTRE, laid } from "./hand.js";
import "./headline.js";
import { onFocus, onKey } from "./keys.js";
import { follow, state, tileOf } from "./state.js";

const CLOSE = 1.9;

/** @type {(event: Event, selector: string) => HTMLElement | null} */
const hit = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

/** @param {Event} event */
const tileHit = (event) => (state.sending ? undefined : tileOf(Number(hit(event, "[data-tile]")?.dataset.tile)));

/** The square that the player is busy with, else the last play's. */
function busySquare() {
  const last = part("grid")?.querySelector(".last")?.closest("td");
  return state.cursor?.square ?? laid(state.hand)[0]?.square ?? (last ? squareOf(last) : CENTRE);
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
  // A tap that misses while tiles are being placed asks for no definition.
  if (cell && part("hand") && (tracked || state.cursor || state.chosen !== null)) event.preventDefault();
  if (tracked && event.detail > 0) return;
  if (command === "zoom") zoomTo(zoomed() ? 1 : CLOSE, cellOf(busySquare()));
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
document.addEventListener("touchstart", (event) => tileHit(event) && event.cancelable && event.preventDefault(), {
  passive: false,
});
document.addEventListener("keydown", onKey);
document.addEventListener("focusin", onFocus);
document.addEventListener("animationend", () => part("draft")?.removeAttribute("data-local-refused"));

// A verdict can be outdated by the next time that the word check is opened.
document.addEventListener("close", (event) => hit(event, "#tiles-lookup") && part("verdict")?.replaceChildren(), true);
// A word is complained of once.
document.addEventListener("submit", (event) => hit(event, "#tiles-verdict [data-stay]")?.setAttribute("hidden", ""));

onUpdate(follow);
follow();
