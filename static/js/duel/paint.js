// Draws what only this tab knows over the server's grid: cursor, marks and collisions.

import { bringIn, zoomed } from "../zoom.js";

/** @typedef {import("./board.js").Board} Board */
/** @typedef {import("./cursor.js").Cursor} Cursor */

const UNIT = 40;
const EFFECT_MS = 1350;
const NOTE_MS = 4000;
const LONG_CLUE = 56;
let noteTimer = 0;

/**
 * @param {Board} board
 * @param {Cursor} cursor
 * @param {Map<number, string>} marks
 * @param {number[]} sent The cells of a move that awaits its answer.
 */
export function paint(board, cursor, marks, sent) {
  const { word, crossing } = cursor;
  for (const [cell, element] of board.cells) {
    element.toggleAttribute("data-local-word", word.cells.includes(cell));
    element.toggleAttribute("data-local-cursor", board.playing && cell === cursor.cell);
    element.toggleAttribute("data-local-rewritten", marks.has(cell));
    element.toggleAttribute("data-local-sent", sent.includes(cell));
  }
  for (const each of board.words) {
    each.element.toggleAttribute("data-local-chosen", each === word);
    each.element.toggleAttribute("data-local-crossing", each === crossing);
  }
  redraw(layer("marks"), [
    ...word.cells
      .filter((cell) => board.cells.get(cell)?.matches(".won"))
      .map((cell) => box(board, cell, "duel-chosen")),
    ...(board.playing ? [box(board, cursor.cell, "duel-chosen spot")] : []),
    ...[...marks].map(([cell, key]) =>
      letter(board, cell, key, board.together || sent.includes(cell) ? "duel-letter" : "duel-pencil"),
    ),
  ]);
  const { title, stake } = word.element.dataset;
  const clue = word.element.querySelector("span")?.textContent ?? "";
  for (const panel of ["#duel-current", "#duel-about"]) {
    setText(`${panel} small`, `${title} · ${stake}`);
    setText(`${panel} span`, clue);
  }
  const current = document.getElementById("duel-current");
  current?.toggleAttribute("data-local-long", clue.length > LONG_CLUE);
  current?.toggleAttribute("data-local-listing", board.root.hasAttribute("data-local-listing"));
}

/**
 * Reads the chosen word out to a screen reader, and scrolls it into sight.
 * @param {Board} board
 * @param {Cursor} cursor
 * @param {boolean} anotherWord
 */
export function follow(board, cursor, anotherWord) {
  const { word } = cursor;
  const spell = (/** @type {number} */ cell) => cursor.keyAt(cell) || board.hand.dataset.blank;
  const clue = [...document.querySelectorAll("#duel-current > :is(small, span)")]
    .map((part) => part.textContent)
    .join(". ");
  setText("#duel-spoken", anotherWord ? `${clue}. ${word.cells.map(spell).join(", ")}` : `${spell(cursor.cell)}`);
  // Measuring lays the page out there and then, which a grid that is all in sight can do without.
  if (zoomed()) for (const cell of [word.cells.at(-1) ?? 0, word.cells[0], cursor.cell]) bringIn(board.cells.get(cell));
  if (anotherWord) bringIn(word.element, document.getElementById("duel-clues"));
}

/**
 * @param {Board} board
 * @param {import("./pencil.js").Meeting} meeting
 */
export function showMeeting(board, { merged, knocked }) {
  for (const effect of [
    ...merged.map((cell) => box(board, cell, "duel-merged")),
    ...knocked.map(([cell, key]) => letter(board, cell, key, "duel-knocked")),
  ]) {
    layer("effects").append(effect);
    setTimeout(() => effect.remove(), EFFECT_MS);
  }
}

/** @param {string} text Shown for a moment above the word panel. */
export function note(text) {
  setText("#duel-note", text);
  clearTimeout(noteTimer);
  if (text) noteTimer = window.setTimeout(() => note(""), NOTE_MS);
}

/**
 * @param {string} selector
 * @param {string} text
 */
export function setText(selector, text) {
  const element = document.querySelector(selector);
  if (element && element.textContent !== text) element.textContent = text;
}

/**
 * Leaves alone the shapes that stay, so that a key repaints its own cells and not every mark.
 * @param {Element} group
 * @param {Element[]} shapes
 */
function redraw(group, shapes) {
  const wanted = new Map(shapes.map((each) => [each.outerHTML, each]));
  for (const old of [...group.children]) if (!wanted.delete(old.outerHTML)) old.remove();
  for (const fresh of wanted.values()) {
    if (fresh.matches(".duel-chosen:not(.spot)")) group.prepend(fresh);
    else group.append(fresh);
  }
}

/** @param {"marks" | "effects"} name */
function layer(name) {
  const overlay = document.getElementById("duel-overlay");
  if (overlay?.childElementCount === 0) overlay.append(shape("g", {}), shape("g", {}));
  return overlay?.children[name === "marks" ? 0 : 1] ?? shape("g", {});
}

/**
 * @param {Board} board
 * @param {number} cell
 * @param {string} className
 */
function box(board, cell, className) {
  return shape("rect", { class: className, ...at(board, cell, 2, 2), width: UNIT - 4, height: UNIT - 4, rx: 2 });
}

/**
 * @param {Board} board
 * @param {number} cell
 * @param {string} key
 * @param {string} className
 */
function letter(board, cell, key, className) {
  const text = shape("text", { class: className, ...at(board, cell, 20, 31) });
  text.textContent = key;
  return text;
}

/**
 * @param {Board} board
 * @param {number} cell
 * @param {number} right
 * @param {number} down
 */
function at({ width }, cell, right, down) {
  return { x: (cell % width) * UNIT + right, y: Math.floor(cell / width) * UNIT + down };
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
function shape(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, String(value));
  return element;
}
