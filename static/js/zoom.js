// Shows a page's board closer, by a pinch or on request. The board scrolls
// inside its .zoom-window, and takes its size from the variable --zoom.

/** @typedef {{ x: number, y: number }} Point */

const CLOSEST = 4;
let scale = 1;

const frame = () => document.querySelector(".zoom-window");

/** @type {(box: DOMRect, point: Point, margin?: number) => boolean} */
export const within = (box, { x, y }, margin = 0) =>
  x >= box.left - margin && x < box.right + margin && y >= box.top - margin && y < box.bottom + margin;

export const zoomed = () => scale > 1.01;

/**
 * Keeps the same spot of the board under a point of the screen.
 * @param {number} wanted
 * @param {Point} point
 */
function zoomAbout(wanted, { x, y }) {
  const box = frame();
  if (!box) return;
  const { left, top } = box.getBoundingClientRect();
  const { scrollLeft, scrollTop } = box;
  const ratio = Math.min(Math.max(wanted, 1), CLOSEST) / scale;
  scale *= ratio;
  // On the root, since an update of the board would undo it anywhere within.
  document.documentElement.style.setProperty("--zoom", `${scale}`);
  document.documentElement.toggleAttribute("data-zoomed", zoomed());
  box.scrollTo((scrollLeft + x - left) * ratio - x + left, (scrollTop + y - top) * ratio - y + top);
}

/**
 * @param {number} wanted
 * @param {Element} [cell] What to bring to the middle.
 */
export function zoomTo(wanted, cell) {
  zoomAbout(wanted, { x: 0, y: 0 });
  const [view, box] = [frame()?.getBoundingClientRect(), cell?.getBoundingClientRect()];
  if (!view || !box) return;
  frame()?.scrollBy(box.x - view.x - (view.width - box.width) / 2, box.y - view.y - (view.height - box.height) / 2);
}

/**
 * Scrolls one box only, where scrollIntoView would move the page too.
 * @param {Element | undefined} element
 * @param {Element | null} scroller
 */
export function bringIn(element, scroller = frame()) {
  if (!scroller || !element) return;
  const [outer, inner] = [scroller.getBoundingClientRect(), element.getBoundingClientRect()];
  const margin = 40;
  scroller.scrollBy(
    Math.min(0, inner.left - margin - outer.left) || Math.max(0, inner.right + margin - outer.right),
    Math.min(0, inner.top - margin - outer.top) || Math.max(0, inner.bottom + margin - outer.bottom),
  );
}

/** Pans while a piece is dragged along the board's edge. @param {Point} point */
export function panTowards(point) {
  const view = frame()?.getBoundingClientRect();
  if (!view || !within(view, point)) return;
  /** @type {(at: number, low: number, high: number) => number} */
  const push = (at, low, high) => (at < low + 20 ? -6 : at > high - 20 ? 6 : 0);
  frame()?.scrollBy(push(point.x, view.left, view.right), push(point.y, view.top, view.bottom));
}

let span = 0;

/** @param {TouchEvent} event */
function pinch(event) {
  const [a, b] = event.touches;
  if (!b || !frame()?.contains(/** @type {Node} */ (event.target))) return;
  if (event.cancelable) event.preventDefault();
  const now = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  const middle = { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 };
  if (event.type === "touchmove" && span) zoomAbout((scale * now) / span, middle);
  span = now;
}

document.addEventListener("touchstart", pinch, { passive: false });
document.addEventListener("touchmove", pinch, { passive: false });
