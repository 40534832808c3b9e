// Playing by keyboard: a cursor with a direction, and letters typed along it.

import { letterOf } from "../letters.js";
import { commands, free, point, put, putAtCursor, takeBack } from "./actions.js";
import { facts, part, taken } from "./board.js";
import { BLANK, CENTRE, seek, shifted, spare, tileOn } from "./hand.js";
import { change, explain, state } from "./state.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {string} key */
const tileLetter = (key) => letterOf(key, facts().alphabet ?? "");

/** @type {(letter: string, asBlank: boolean) => void} */
function type(letter, asBlank) {
  const blank = spare(state.hand, BLANK);
  const tile = (asBlank && blank) || spare(state.hand, letter) || blank;
  if (tile) putAtCursor(tile, letter);
  else explain(facts().sayMissing?.replace("{letter}", letter));
}

/** @param {import("./hand.js").Cursor} cursor */
function erase(cursor) {
  const square = seek(cursor, -1, (other) => (other === cursor.square ? !free(other) && !taken(other) : !taken(other)));
  if (square === null) return;
  const tile = tileOn(state.hand, square);
  point(square, cursor.down);
  if (tile) takeBack(tile);
}

/**
 * @param {KeyboardEvent} event
 * @param {boolean} onButton whether Enter and Space belong to a button
 * @returns {boolean} whether the key meant something
 */
function press({ key, shiftKey }, onButton) {
  const cursor = state.cursor ?? { square: CENTRE, down: false };
  const letter = tileLetter(key);
  if (key in ARROWS) {
    point((state.cursor && shifted(cursor.square, ...ARROWS[key])) ?? cursor.square, cursor.down);
    part("grid")?.focus({ preventScroll: true });
  } else if (letter && !state.cursor && taken(CENTRE)) explain(facts().sayWhere);
  else if (letter) {
    state.cursor = cursor;
    type(letter, shiftKey);
    part("grid")?.focus({ preventScroll: true });
  } else if (key === "Backspace" || key === "Delete") erase(cursor);
  else if (key === "?") part("hand")?.querySelector("[data-tiles=hint]:enabled") && commands.hint();
  else if (key === "Escape") state.chosen === null ? commands.recall() : change({ chosen: null });
  else if (onButton || (key !== " " && key !== "Enter")) return false;
  else if (state.chosen !== null && !taken(cursor.square)) put(state.chosen, cursor.square);
  else if (key === " ") point(cursor.square, !cursor.down);
  else commands.play();
  return true;
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (!part("hand") || state.sending || event.ctrlKey || event.metaKey || event.altKey) return;
  const picker = part("letters");
  if (picker?.closest("dialog")?.open) {
    const choices = [...picker.querySelectorAll("button")];
    choices.find((choice) => choice.textContent === tileLetter(event.key))?.click();
  } else if (!document.querySelector("dialog[open]")) {
    const ours = target === document.body || target.closest("#tiles-board, #tiles-hand");
    if (ours && press(event, target.matches("button, a"))) event.preventDefault();
  }
}

/** Shows the cursor to whoever tabs to the board. @param {FocusEvent} event */
export function onFocus({ target }) {
  const grid = part("grid");
  if (target === grid && part("hand") && !state.cursor && grid?.matches(":focus-visible")) point(CENTRE, false);
}
