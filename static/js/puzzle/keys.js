// Plays the board from a keyboard.

import { board, cellBeyond, cells, centre } from "./board.js";
import { play } from "./moves.js";
import { reveal } from "./zoom.js";

/** @typedef {import("./gestures.js").Gesture} Gesture */

/** @type {Record<string, import("./board.js").Point>} */
export const WAYS = { left: { x: -1, y: 0 }, right: { x: 1, y: 0 }, up: { x: 0, y: -1 }, down: { x: 0, y: 1 } };

// Two digits within this long are one number.
const NUMBER_MS = 700;

let typed = { text: "", at: 0 };

/**
 * @param {KeyboardEvent} event
 * @param {Gesture} gesture
 * @returns {boolean} Whether the key was the board's.
 */
export function handleKey(event, gesture) {
  const target = event.target instanceof Element ? event.target : document.body;
  if (target.closest("input, textarea, select, dialog") || event.altKey) return false;
  if (event.ctrlKey || event.metaKey) return handleShortcut(event);
  if ((event.key === " " || event.key === "Enter") && target.closest("button, a, summary")) return false;
  if (gesture.type?.(event)) return true;
  const way = WAYS[event.key.replace("Arrow", "").toLowerCase()];
  if (way) return step(way, event.shiftKey, gesture);
  if (event.key === "?") play({ line: "hint" });
  else if (event.key === "Escape") gesture.cancel?.();
  else if (event.key === " " || event.key === "Enter") gesture.tap(centre(showCursor().box), event.shiftKey);
  else return handleMark(event, gesture);
  return true;
}

/** @param {KeyboardEvent} event */
function handleShortcut({ key, code, shiftKey }) {
  // A layout without Latin letters goes by the key's place.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
  if (letter !== "Z" && letter !== "Y") return false;
  play({ line: letter === "Y" || shiftKey ? "redo" : "undo" });
  return true;
}

function showCursor() {
  board.typing = true;
  board.cursor ??= cells()[0];
  board.element?.focus({ preventScroll: true });
  return board.cursor;
}

/**
 * @param {import("./board.js").Point} way
 * @param {boolean} pushing
 * @param {Gesture} gesture
 */
function step(way, pushing, gesture) {
  const placed = board.cursor !== undefined;
  const from = showCursor();
  if (pushing) gesture.push?.(way);
  board.cursor = (placed || pushing ? cellBeyond(from, way) : undefined) ?? from;
  reveal(board.cursor.box);
  typed.text = "";
  return true;
}

/**
 * @param {KeyboardEvent} event
 * @param {Gesture} gesture
 */
function handleMark({ key, code, shiftKey, timeStamp }, gesture) {
  const digit = /^Digit\d$/.test(code) ? code.slice(-1) : "";
  const text = digit || key.toLowerCase();
  const longer = timeStamp - typed.at < NUMBER_MS ? typed.text + text : text;
  const keyFor = (/** @type {string} */ press) => board.keys.find((known) => known.press.toLowerCase() === press);
  const mark = key === "Backspace" || key === "Delete" ? 0 : (keyFor(longer) ?? keyFor(text))?.mark;
  if (mark === undefined) return false;
  typed = { text, at: timeStamp };
  if (board.keys.length > 0) showCursor();
  gesture.key?.(mark, shiftKey && key !== digit);
  return true;
}
