// Turns fingers and the mouse into taps, drags and pinches on the board.

import { board, cellAt, distance } from "./board.js";
import { covered, locate, magnify, pan, zoomed } from "./zoom.js";

/** @typedef {import("./board.js").Point} Point */
/** @typedef {import("./gestures.js").Gesture} Gesture */

const SLOP_PIXELS = 9;
const LONG_PRESS_MS = 450;
const WHEEL_PIXELS_TO_DOUBLE = 200;

/** @param {Event} event */
function onBoard({ target }) {
  return target instanceof Node && board.element?.contains(target);
}

/**
 * @param {() => Gesture | undefined} gesture
 * @param {() => void} refresh
 */
export function handlePointers(gesture, refresh) {
  /** @type {Map<number, Point>} Where each finger is on the screen. */
  const fingers = new Map();
  /** @type {{ screen: Point, at: Point, other: boolean, dragged: boolean } | undefined} What may yet be a move. */
  let press;
  let holding = 0;

  const abandon = () => {
    clearTimeout(holding);
    if (press) gesture()?.cancel?.();
    press = undefined;
  };

  /** @param {PointerEvent} event */
  function down(event) {
    if (!onBoard(event) || event.button === 1) return;
    const screen = { x: event.clientX, y: event.clientY };
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, screen);
    board.element?.setPointerCapture(event.pointerId);
    board.element?.focus({ preventScroll: true });
    board.typing = false;
    const at = locate(screen);
    if (fingers.size > 1 || covered(at)) return abandon();
    press = { screen, at, other: event.button === 2, dragged: false };
    board.cursor = cellAt(at) ?? board.cursor;
    gesture()?.press?.(at, press.other);
    if (gesture()?.drag || event.pointerType === "mouse") return;
    holding = setTimeout(() => {
      abandon();
      gesture()?.tap(at, true);
      refresh();
    }, LONG_PRESS_MS);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const [before, screen] = [fingers.get(event.pointerId), { x: event.clientX, y: event.clientY }];
    if (!before) return;
    fingers.set(event.pointerId, screen);
    const drag = gesture()?.drag;
    if (press && !press.dragged && distance(press.screen, screen) < SLOP_PIXELS) return;
    if (press && drag) {
      press.dragged = drag(press.at, locate(screen)) || press.dragged;
      return;
    }
    if (zoomed()) abandon();
    const anchor = [...fingers.values()].find((finger) => finger !== screen);
    if (anchor) magnify(distance(anchor, screen) / Math.max(1, distance(anchor, before)), locate(anchor));
    const [from, to] = [locate(before), locate(screen)];
    pan({ x: (from.x - to.x) / fingers.size, y: (from.y - to.y) / fingers.size });
  }

  /** @param {PointerEvent} event */
  function up(event) {
    fingers.delete(event.pointerId);
    if (event.type === "pointercancel") return abandon();
    const ended = press;
    press = undefined;
    clearTimeout(holding);
    if (ended?.dragged) gesture()?.drop?.();
    else if (ended) gesture()?.tap(ended.at, ended.other);
  }

  /** @type {["pointerdown" | "pointermove" | "pointerup" | "pointercancel", (event: PointerEvent) => void][]} */
  const handlers = [
    ["pointerdown", down],
    ["pointermove", move],
    ["pointerup", up],
    ["pointercancel", up],
  ];
  for (const [type, handle] of handlers) {
    document.addEventListener(type, (event) => {
      if (!fingers.has(event.pointerId) && !(type === "pointerdown" && onBoard(event))) return;
      handle(event);
      refresh();
    });
  }

  // Safari takes a touch at the screen's edge for "go back" unless it is refused here.
  for (const type of ["touchstart", "contextmenu"]) {
    document.addEventListener(type, (event) => onBoard(event) && event.preventDefault(), { passive: false });
  }

  /** @param {WheelEvent} event */
  function wheel(event) {
    if (!onBoard(event) || !(event.ctrlKey || zoomed())) return;
    event.preventDefault();
    const [at, to] = [locate(event), locate({ x: event.x + event.deltaX, y: event.y + event.deltaY })];
    if (event.ctrlKey) magnify(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), at);
    else pan({ x: to.x - at.x, y: to.y - at.y });
    refresh();
  }
  document.addEventListener("wheel", wheel, { passive: false });
}
