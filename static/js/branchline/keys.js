// Keyboard play: the arrows walk between the controls, and a few letters press one.

const CONTROLS = ".branchline-spot:not([hidden]), .branchline-hand button:enabled";

/** @type {Record<string, string>} By the key's place, so that any layout has them. */
const SHORTCUTS = {
  KeyU: "#branchline-undo",
  KeyZ: "#branchline-undo",
  Backspace: "#branchline-undo",
  KeyE: "#branchline-end",
  KeyH: "#branchline-hint",
  KeyR: "#branchline-engine",
  Escape: '.branchline-spot[aria-pressed="true"]',
};

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {{ x: number, y: number } | undefined} Where the keyboard last was; a pointer forgets it. */
let place;
let typing = false;
/** The advice that the focus has followed already. */
let followed = "";

/** @param {Element} element */
function middleOf(element) {
  const box = element.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** @param {(middle: { x: number, y: number }) => number} distance */
function focusNearest(distance) {
  const ranked = [...document.querySelectorAll(CONTROLS)]
    .map((control) => ({ control, distance: distance(middleOf(control)) }))
    .sort((a, b) => a.distance - b.distance);
  const nearest = ranked[0];
  if (nearest?.control instanceof HTMLElement && nearest.distance < Infinity) nearest.control.focus();
}

/** @param {[number, number]} direction */
function walk([dx, dy]) {
  const focused = document.activeElement;
  if (!focused?.matches(CONTROLS)) {
    const first = document.getElementById("branchline-engine") ?? document.querySelector(".branchline-actions button");
    return first?.focus();
  }
  const from = middleOf(focused);
  focusNearest(({ x, y }) => {
    const ahead = (x - from.x) * dx + (y - from.y) * dy;
    return ahead > 4 ? ahead + 1.5 * Math.abs((x - from.x) * dy + (y - from.y) * dx) : Infinity;
  });
}

/** Hands the focus to new advice, or to the nearest control when its own has left the page. */
export function keepFocus() {
  const advised = document.querySelector("[data-advised]:not([hidden])");
  const advice = advised ? advised.id + advised.getAttribute("data-draft") : "";
  const elsewhere = document.activeElement?.closest("input, textarea, dialog");
  if (typing && !elsewhere && advice !== followed && advised instanceof HTMLElement) advised.focus();
  followed = advice;
  const last = place;
  if (last && document.activeElement?.matches("body, [hidden]")) {
    focusNearest(({ x, y }) => Math.hypot(x - last.x, y - last.y));
  }
}

/** @param {(selector: string) => void} press */
export function listenToKeys(press) {
  addEventListener("pointerdown", () => {
    [place, typing] = [undefined, false];
  });
  addEventListener("keydown", (event) => {
    const focused = document.activeElement;
    const elsewhere = document.querySelector(":modal") || focused?.closest("input, textarea, select, dialog");
    const chord = event.altKey || ((event.ctrlKey || event.metaKey) && event.code !== "KeyZ");
    if (elsewhere || chord) return;
    typing = true;
    if (focused?.matches(CONTROLS)) place = middleOf(focused);
    if (ARROWS[event.key] && focused?.id !== "branchline-window") walk(ARROWS[event.key]);
    else if (SHORTCUTS[event.code]) press(SHORTCUTS[event.code]);
    else if (event.key === "+" || event.key === "=") document.getElementById("branchline-zoom")?.click();
    else return;
    event.preventDefault();
  });
}
