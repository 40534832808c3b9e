// The gestures that cover several cells: a painted run, a rectangle and a straight line.

import { board, cellAt, cellBeyond, cells, centre, distance, holds, nearestCell, UNIT } from "./board.js";
import { held, markOf, play, setMarks } from "./moves.js";
import { outline, pendingFaces, shape, thread } from "./paint.js";

/** @typedef {import("./board.js").Piece} Piece */
/** @typedef {import("./board.js").Point} Point */
/** @typedef {import("./gestures.js").Gesture} Gesture */

/** @returns {Gesture} */
export function painting() {
  let brush = board.keys[1].mark;
  /** @type {{ mark: number, over: number, last: Point } | undefined} A drag changes only cells like its first. */
  let stroke;
  /** @type {Gesture["press"] & {}} */
  const press = (at, other) => {
    const piece = cellAt(at);
    const mark = other ? (board.keys[2]?.mark ?? 0) : brush;
    const over = piece && !piece.locked && piece.slot >= 0 ? markOf(piece) : 0;
    stroke = { mark: over === mark ? 0 : mark, over, last: at };
    spread(at);
  };
  /** @param {Point} to A fast finger skips cells, so the way there is walked. */
  const spread = (to) => {
    if (!stroke) return;
    const { mark, over, last } = stroke;
    const steps = Math.max(1, Math.ceil(distance(last, to) / (UNIT / 3)));
    for (let step = 1; step <= steps; step++) {
      const piece = cellAt({
        x: last.x + ((to.x - last.x) * step) / steps,
        y: last.y + ((to.y - last.y) * step) / steps,
      });
      if (piece && !piece.locked && piece.slot >= 0 && (brush === 0 || markOf(piece) === over)) held.set(piece, mark);
    }
    stroke.last = to;
  };
  const cancel = () => {
    stroke = undefined;
    held.clear();
  };
  const drop = () => {
    const marks = [...held];
    cancel();
    setMarks(marks);
  };
  return {
    press,
    drop,
    cancel,
    drag(_, to) {
      spread(to);
      return true;
    },
    tap(at, other) {
      if (!stroke) press(at, other);
      drop();
    },
    key(mark) {
      if (mark !== 0 || !board.typing) brush = mark;
      if (board.typing && board.cursor && board.cursor.slot >= 0) setMarks([[board.cursor, mark]]);
    },
    push(way) {
      const run = [board.cursor, board.cursor && cellBeyond(board.cursor, way)];
      setMarks(run.flatMap((piece) => (piece && piece.slot >= 0 ? [[piece, brush]] : [])));
    },
    chosen: () => brush,
    sketch: pendingFaces,
  };
}

/**
 * A gesture from one cell to another, by a drag or by two taps.
 * @param {object} of
 * @param {(first: Piece, to: Point) => Piece | undefined} of.aim Where a drag would end.
 * @param {(first: Piece, last: Piece) => Element[]} of.draw
 * @param {(first: Piece, last: Piece) => void} of.finish
 * @param {(piece: Piece) => boolean} [of.remove] Says whether a first tap took something away.
 * @returns {Gesture}
 */
function span({ aim, draw, finish, remove }) {
  /** @type {Piece | undefined} */
  let first;
  /** @type {Piece | undefined} */
  let last;
  const cancel = () => {
    first = last = undefined;
  };
  const drop = () => {
    const [from, to] = [first, last];
    cancel();
    if (from && to) finish(from, to);
  };
  /** @type {Gesture["tap"]} */
  const tap = (at) => {
    last = first && cellAt(at);
    if (first) return drop();
    const piece = cellAt(at);
    if (piece && !remove?.(piece)) first = piece;
  };
  return {
    tap,
    drop,
    cancel,
    drag(from, to) {
      // A finger that only slipped within its cell has tapped.
      if (!last && cellAt(from) === cellAt(to)) return false;
      first = cellAt(from);
      last = first && aim(first, to);
      return true;
    },
    key: () => board.cursor && remove?.(board.cursor),
    sketch() {
      const end = last ?? (first && board.typing && board.cursor ? aim(first, centre(board.cursor.box)) : first);
      return first && end ? draw(first, end) : [];
    },
  };
}

/**
 * @param {Piece} a
 * @param {Piece} b
 */
function around(a, b) {
  const [x, y] = [Math.min(a.box.x, b.box.x), Math.min(a.box.y, b.box.y)];
  return { x, y, width: Math.abs(a.box.x - b.box.x) + UNIT, height: Math.abs(a.box.y - b.box.y) + UNIT };
}

/** @returns {Gesture} */
export function rectangle() {
  /** @param {import("./board.js").Box} box */
  const frame = (box) => [shape("rect", { ...box, class: "twin" }), outline(box, "pen", 8)];
  return span({
    aim: (_, to) => nearestCell(to),
    draw(first, last) {
      const box = around(first, last);
      const [x, y] = [box.x + box.width - 24, box.y + 24];
      const area = shape(
        "text",
        { x, y: y + 11, "font-size": 32, class: "inverse" },
        String((box.width * box.height) / UNIT ** 2),
      );
      return [...frame(box), shape("circle", { cx: x, cy: y, r: 24, class: "pen" }), area];
    },
    finish(first, last) {
      const box = around(first, last);
      const [top, bottom] = [cellAt(box), cellAt({ x: box.x + box.width - 1, y: box.y + box.height - 1 })];
      if (top && bottom) setMarks([[top, bottom.cell + 1]], () => frame(box));
    },
    remove(piece) {
      const top = cells().find((corner) => {
        const bottom = markOf(corner) > 0 && board.pieces.find((other) => other.cell === markOf(corner) - 1);
        return bottom && holds(around(corner, bottom), piece.box);
      });
      if (top) setMarks([[top, 0]]);
      return top !== undefined;
    },
  });
}

const BAND = 72;

/** @returns {Gesture} */
export function line() {
  /** @type {(first: Piece, last: Piece) => Element[]} */
  const draw = (first, last) => [thread([first, last], "band", BAND)];
  return span({
    draw,
    aim(first, to) {
      const from = centre(first.box);
      const angle = (Math.round(Math.atan2(to.y - from.y, to.x - from.x) / (Math.PI / 4)) * Math.PI) / 4;
      const [x, y] = [Math.round(Math.cos(angle)) * UNIT, Math.round(Math.sin(angle)) * UNIT];
      for (let steps = Math.round(distance(from, to) / Math.hypot(x, y)); steps > 0; steps--) {
        const last = cellAt({ x: from.x + x * steps, y: from.y + y * steps });
        if (last) return last;
      }
      return first;
    },
    finish(first, last) {
      if (first !== last) play({ line: `trace ${first.cell} ${last.cell}`, sketch: () => draw(first, last) });
    },
  });
}
