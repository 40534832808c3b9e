// Turns taps and keys, real or drawn, into the table's commands.

import { cellOf } from "./board.js";

/**
 * @typedef {object} Commands
 * @property {(key: string) => boolean} type Reports whether the grid has such a key.
 * @property {(action: string, detail?: string) => void} act
 */

const REPEAT_AFTER_MS = 400;
const REPEAT_MS = 90;
/** @type {Record<string, [string, string?]>} */
const KEYS = {
  Backspace: ["erase"],
  Delete: ["clear"],
  Enter: ["answer"],
  " ": ["turn"],
  PageDown: ["next"],
  PageUp: ["previous"],
  ArrowLeft: ["arrow", "-1 0"],
  ArrowRight: ["arrow", "1 0"],
  ArrowUp: ["arrow", "0 -1"],
  ArrowDown: ["arrow", "0 1"],
  "?": ["help"],
};

/** @param {Commands} commands */
export function listen(commands) {
  listenToDrawnKeys(commands);
  document.addEventListener("click", ({ target, detail }) => {
    if (!(target instanceof Element)) return;
    const [cell, clue, button] = [".duel-cell", ".duel-clue", "[data-do], [data-type]"].map((s) => target.closest(s));
    if (cell) commands.act("cell", String(cellOf(cell)));
    if (clue) commands.act("word", clue.getAttribute("data-word") ?? "");
    // A click that no pointer made comes from a keyboard or a screen reader.
    if (button && (detail === 0 || !actsOnTouch(button))) press(button, commands);
    // Enter and Space should go on working in the grid, and not press the button again.
    if (detail > 0 && (clue || (button && !actsOnTouch(button))) && !document.querySelector("dialog:modal"))
      focusGrid();
  });
  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof Element)) return;
    if (target.closest("input, textarea, select, dialog") || document.querySelector("dialog:modal")) return;
    const onGrid = target.id === "duel-view";
    if (key === "Escape" && onGrid) {
      document.getElementById("duel-current")?.focus();
      return;
    }
    if ((key === "Enter" || key === " ") && target.closest("button, a, summary")) return;
    const action = key === "Tab" && onGrid ? KEYS[event.shiftKey ? "PageUp" : "PageDown"] : KEYS[key];
    if (!commands.type(key)) {
      if (!action) return;
      commands.act(...action);
    }
    event.preventDefault();
    if (!document.querySelector("dialog:modal")) focusGrid();
  });
}

function focusGrid() {
  document.getElementById("duel-view")?.focus({ preventScroll: true });
}

/** @param {Element} button */
function actsOnTouch(button) {
  return button.matches("[data-type], [data-do=erase]");
}

/**
 * @param {Element} button
 * @param {Commands} commands
 */
function press(button, commands) {
  const key = button.getAttribute("data-type");
  if (key) commands.type(key);
  else commands.act(button.getAttribute("data-do") ?? "", button.getAttribute("data-scope") ?? "");
}

/**
 * A key types as a thumb lands, so that two thumbs can overlap.
 * @param {Commands} commands
 */
function listenToDrawnKeys(commands) {
  let repeat = 0;
  // A key leaves the focus where it is: moving it there and back costs more than the letter does.
  document.addEventListener("mousedown", (event) => {
    const key = event.target instanceof Element ? event.target.closest(".duel-key") : null;
    if (key && actsOnTouch(key)) event.preventDefault();
  });
  document.addEventListener("pointerdown", ({ target, button }) => {
    const key = target instanceof Element && button === 0 ? target.closest(".duel-key") : null;
    if (!key) return;
    key.toggleAttribute("data-local-down", true);
    clearTimeout(repeat);
    if (!actsOnTouch(key)) return;
    const strike = (/** @type {number} */ pause) => {
      press(key, commands);
      if (key.hasAttribute("data-do")) repeat = window.setTimeout(() => strike(REPEAT_MS), pause);
    };
    strike(REPEAT_AFTER_MS);
  });
  for (const release of ["pointerup", "pointercancel", "blur"]) {
    addEventListener(release, () => {
      clearTimeout(repeat);
      for (const key of document.querySelectorAll(".duel-key[data-local-down]")) key.removeAttribute("data-local-down");
    });
  }
}
