// The gesture that joins cells: a drag from one towards another, two taps, or a tap between them.

import { board, cellAt, centre, cheapest, distance, holds, UNIT } from "./board.js";
import { markAfter } from "./marks.js";
import { held, markOf, setMarks } from "./moves.js";
import { pendingFaces, shape } from "./paint.js";

/** @typedef {import("./board.js").Piece} Piece */
/** @typedef {import("./board.js").Point} Point */

function links() {
  return board.pieces.filter((piece) => piece.ends.length === 2);
}

/**
 * @param {Piece} link
 * @returns {Point[]}
 */
function endsOf(link) {
  return board.pieces.filter((piece) => link.ends.includes(piece.cell)).map((piece) => centre(piece.box));
}

/**
 * The link that leads from a point in one of the four directions.
 * @param {Point} from
 * @param {Point} way
 */
function linkTowards(from, way) {
  const [along, across] = /** @type {("x" | "y")[]} */ (Math.abs(way.x) > Math.abs(way.y) ? ["x", "y"] : ["y", "x"]);
  const start = cellAt(from);
  return links().find((link) => {
    if (start ? !link.ends.includes(start.cell) : !holds(link.box, from)) return false;
    const [a, b] = endsOf(link);
    const ahead = !start || ((a[along] + b[along]) / 2 - centre(start.box)[along]) * way[along] > 0;
    return a[across] === b[across] && ahead;
  });
}

/**
 * Where two could cross, a tap means the one that is built, or else the one whose line is nearer.
 * @param {Point} at
 */
function linkAt(at) {
  return cheapest(links(), (link) => {
    if (!holds(link.box, at)) return Infinity;
    const [a, b] = endsOf(link);
    return markOf(link) > 0 ? 0 : 1 + Math.abs(a.y === b.y ? at.y - a.y : at.x - a.x);
  });
}

/** @returns {import("./gestures.js").Gesture} */
export function link() {
  /** @type {Piece | undefined} The cell of a first tap. */
  let first;
  /**
   * @param {Piece | undefined} piece
   * @param {number} step
   */
  const build = (piece, step) => piece && setMarks([[piece, markAfter(piece, step)]]);
  const cancel = () => {
    first = undefined;
    held.clear();
  };
  return {
    cancel,
    tap(at, other) {
      const [from, to] = [first, cellAt(at)];
      const between =
        from && to && from !== to && links().find(({ ends }) => ends.includes(from.cell) && ends.includes(to.cell));
      first = between || from === to ? undefined : to;
      build(to ? between || undefined : linkAt(at), other ? -1 : 1);
    },
    drag(from, to) {
      const far = distance(from, to) > UNIT / 2;
      held.clear();
      const piece = far ? linkTowards(from, { x: to.x - from.x, y: to.y - from.y }) : undefined;
      if (piece) held.set(piece, markAfter(piece, 1));
      return far;
    },
    drop() {
      const marks = [...held];
      cancel();
      setMarks(marks);
    },
    push: (way) => board.cursor && build(linkTowards(centre(board.cursor.box), way), 1),
    sketch() {
      const { x, y } = first ? centre(first.box) : { x: 0, y: 0 };
      const ring = shape("circle", { cx: x, cy: y, r: 46, class: "cursor", "stroke-width": 9 });
      return first ? [...pendingFaces(), ring] : pendingFaces();
    },
  };
}
