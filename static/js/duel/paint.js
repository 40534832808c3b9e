// Draws what only this tab knows over the server's grid: cursor, marks and collisions.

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
 */
export function paint(board, cursor, marks) {
  const { word, crossing } = cursor;
  for (const [cell, element] of board.cells) {
    element.toggleAttribute("data-local-word", word.cells.includes(cell));
    element.toggleAttribute("data-local-cursor", board.playing && cell === cursor.cell);
    element.toggleAttribute("data-local-rewritten", marks.has(cell));
  }
  for (const each of board.words) {
    each.element.toggleAttribute("data-local-chosen", each === word);
    each.element.toggleAttribute("data-local-crossing", each === crossing);
  }
  layer("marks").replaceChildren(
    ...word.cells.filter((cell) => board.shown.has(cell)).map((cell) => box(board, cell, "duel-chosen")),
    ...(board.playing ? [box(board, cursor.cell, "duel-chosen spot")] : []),
    ...[...marks].map(([cell, key]) => letter(board, cell, key, board.together ? "duel-letter" : "duel-pencil")),
  );
  const { title, stake } = word.element.dataset;
  const clue = word.element.querySelector("span")?.textContent ?? "";
  setText("#duel-current small", `${title} · ${stake}`);
  setText("#duel-current span", clue);
  document.getElementById("duel-current")?.toggleAttribute("data-local-long", clue.length > LONG_CLUE);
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
  const clue = [...document.querySelectorAll("#duel-current > *")].map((part) => part.textContent).join(". ");
  setText("#duel-spoken", anotherWord ? `${clue}. ${word.cells.map(spell).join(", ")}` : `${spell(cursor.cell)}`);
  for (const cell of [word.cells.at(-1) ?? 0, word.cells[0], cursor.cell]) bringIn("duel-view", board.cells.get(cell));
  if (anotherWord) bringIn("duel-clues", word.element);
}

/**
 * Scrolls one box only, where scrollIntoView would move the page too.
 * @param {string} id
 * @param {Element | undefined} element
 */
export function bringIn(id, element) {
  const scroller = document.getElementById(id);
  if (!scroller || !element) return;
  const [outer, inner] = [scroller.getBoundingClientRect(), element.getBoundingClientRect()];
  const margin = 32;
  scroller.scrollBy(
    Math.min(0, inner.left - margin - outer.left) || Math.max(0, inner.right + margin - outer.right),
    Math.min(0, inner.top - margin - outer.top) || Math.max(0, inner.bottom + margin - outer.bottom),
  );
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
