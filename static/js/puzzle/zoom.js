// Shows a part of a dense board larger, by narrowing the picture's viewBox.

import { numbers, UNIT } from "./board.js";
import { shape } from "./paint.js";

/** @typedef {import("./board.js").Box} Box */
/** @typedef {import("./board.js").Point} Point */

const STEP = 1.8;
const CLOSEST = 3.5;

// The corner is measured from the whole picture's.
const view = { scale: 1, x: 0, y: 0 };

function picture() {
  const svg = document.getElementById("puzzle-picture");
  return svg instanceof SVGSVGElement ? svg : undefined;
}

/** @returns {Box} */
function whole() {
  const [x, y, width, height] = numbers(picture()?.dataset.frame ?? "0 0 1 1");
  return { x, y, width, height };
}

/** @returns {Box} */
function shown() {
  const { x, y, width, height } = whole();
  return { x: x + view.x, y: y + view.y, width: width / view.scale, height: height / view.scale };
}

/** The clues above and beside the grid, which stay in sight: how deep each strip is. */
function margins() {
  const { x, y } = whole();
  return { x: x < -UNIT / 3 ? -x : 0, y: y < -UNIT / 3 ? -y : 0 };
}

export function zoomed() {
  return view.scale > 1;
}

/**
 * Turns a place on the screen into one in the picture.
 * @param {Point} screen
 */
export function locate({ x, y }) {
  const { x: left, y: top } = new DOMPoint(x, y).matrixTransform(picture()?.getScreenCTM()?.inverse());
  return { x: left, y: top };
}

/** @param {Point} point Whether it lies under the clues that stay in sight. */
export function covered(point) {
  return zoomed() && (point.x < shown().x + margins().x || point.y < shown().y + margins().y);
}

/** @param {Point} by */
export function pan(by) {
  const [all, part] = [whole(), shown()];
  view.x = Math.min(Math.max(view.x + by.x, 0), all.width - part.width);
  view.y = Math.min(Math.max(view.y + by.y, 0), all.height - part.height);
  picture()?.setAttribute("viewBox", Object.values(shown()).join(" "));
}

/** @param {Point} way Moves by most of what is in sight. */
export function page(way) {
  const [part, strips] = [shown(), margins()];
  pan({ x: way.x * 0.7 * (part.width - strips.x), y: way.y * 0.7 * (part.height - strips.y) });
}

/**
 * @param {number} factor
 * @param {Point} about The point that stays where it is.
 */
export function magnify(factor, about) {
  const [before, corner] = [view.scale, shown()];
  view.scale = Math.min(Math.max(before * factor, 1), CLOSEST);
  const share = 1 - before / view.scale;
  pan({ x: (about.x - corner.x) * share, y: (about.y - corner.y) * share });
}

/** @param {Box | undefined} on */
export function toggleZoom(on) {
  magnify(zoomed() ? 0 : STEP, on ?? whole());
  if (on) reveal(on);
}

export function zoomOut() {
  magnify(0, whole());
}

/** @param {Box} box Brings it into sight. */
export function reveal(box) {
  const [part, strips] = [shown(), margins()];
  /** @type {(axis: "x" | "y", side: "width" | "height") => number} */
  const shift = (axis, side) =>
    Math.min(0, box[axis] - part[axis] - strips[axis]) + Math.max(0, box[axis] + box[side] - part[axis] - part[side]);
  pan({ x: shift("x", "width"), y: shift("y", "height") });
}

/** Applies the zoom again after an update, and returns the strips of clues to lay over it. */
export function applyZoom() {
  pan({ x: 0, y: 0 });
  const [all, part, strips] = [whole(), shown(), margins()];
  if (!zoomed() || strips.x + strips.y === 0) return [];
  /** @type {(from: Point, width: number, height: number) => Element} */
  const strip = ({ x, y }, width, height) =>
    shape(
      "svg",
      { x: part.x, y: part.y, width, height, viewBox: `${x} ${y} ${width} ${height}` },
      shape("rect", { x, y, width, height, class: "paper" }),
      shape("use", { href: "#puzzle-art" }),
    );
  return [
    strip({ x: part.x, y: all.y }, part.width, strips.y),
    strip({ x: all.x, y: part.y }, strips.x, part.height),
    strip(all, strips.x, strips.y),
  ];
}
