// Reads the board that the server drew: its pieces, their marks, and the keys.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { width: number, height: number }} Box */

/**
 * @typedef {object} Piece
 * @property {SVGGElement} element
 * @property {number} slot What a move changes here, or -1.
 * @property {number} cell Its name in a trace or at a link's end, or -1.
 * @property {number} mark As the server last drew it.
 * @property {bigint} notes
 * @property {boolean} locked
 * @property {Box} box
 * @property {number[]} ends
 * @property {number[]} flips
 */

/** The side of a cell. */
export const UNIT = 100;

export const board = {
  /** @type {HTMLElement | undefined} Set while the viewer can play. */
  element: undefined,
  /** @type {Piece[]} The same objects for as long as the puzzle lasts. */
  pieces: [],
  /** @type {{ mark: number, press: string }[]} Mark 0 comes first. */
  keys: [],
  /** @type {Piece | undefined} */
  cursor: undefined,
  /** Whether the keyboard was used last, so that the cursor has to show. */
  typing: false,
  /** Whether the toolbar's other way of marking is on: notes, or locks. */
  second: false,
};

/** @type {string | undefined} */
let shownRound;

/** @returns {boolean} Whether this is another puzzle than before. */
export function readBoard() {
  const element = document.querySelector("#puzzle-board[data-gesture]");
  board.element = element instanceof HTMLElement ? element : undefined;
  const fresh = shownRound !== board.element?.dataset.round;
  shownRound = board.element?.dataset.round;
  if (fresh) Object.assign(board, { pieces: [], cursor: undefined, second: false });
  const elements = /** @type {SVGGElement[]} */ ([...(element?.querySelectorAll("[data-piece]") ?? [])]);
  board.pieces = elements.map((drawn, i) => Object.assign(board.pieces[i] ?? {}, readPiece(drawn)));
  board.keys = [...document.querySelectorAll("[data-press]")].map((face) => ({
    mark: Number(face.getAttribute("data-mark")),
    press: face.getAttribute("data-press") ?? "",
  }));
  return fresh;
}

/**
 * @param {SVGGElement} element
 * @returns {Piece}
 */
function readPiece(element) {
  const { piece, notes = "0", locked, ends, flips } = element.dataset;
  const [slot, cell, mark, x, y, width, height] = numbers(piece);
  const box = { x, y, width, height };
  const lists = { ends: numbers(ends), flips: numbers(flips) };
  return { element, slot, cell, mark, notes: BigInt(notes), locked: locked !== undefined, box, ...lists };
}

/** @param {string | undefined} text */
export function numbers(text) {
  return text ? text.split(" ").map(Number) : [];
}

/** @param {Box} box */
export function centre({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * @param {Box} box
 * @param {Point} point
 */
export function holds(box, { x, y }) {
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The pieces that the cursor can rest on. */
export function cells() {
  return board.pieces.filter((piece) => piece.cell >= 0);
}

/** @param {Point} point */
export function cellAt(point) {
  return board.pieces.find((piece) => piece.cell >= 0 && holds(piece.box, point));
}

/**
 * @template T
 * @param {T[]} list
 * @param {(item: T) => number} cost Infinity rules an item out.
 */
export function cheapest(list, cost) {
  let [best, least] = [/** @type {T | undefined} */ (undefined), Infinity];
  for (const item of list) {
    const price = cost(item);
    if (price < least) [best, least] = [item, price];
  }
  return best;
}

/**
 * A drag that strays off the board still ends on it.
 * @param {Point} point
 */
export function nearestCell(point) {
  return cheapest(cells(), (piece) => distance(centre(piece.box), point));
}

/**
 * The next cell in a direction; one that is straight ahead wins over a nearer one aside.
 * @param {Piece} from
 * @param {Point} way
 */
export function cellBeyond(from, way) {
  const start = centre(from.box);
  return cheapest(cells(), (piece) => {
    const [x, y] = [centre(piece.box).x - start.x, centre(piece.box).y - start.y];
    const ahead = x * way.x + y * way.y;
    return ahead > 0 ? ahead + 100 * Math.abs(x * way.y - y * way.x) : Infinity;
  });
}

/**
 * @param {Piece} piece
 * @returns {string} The first of its lettering.
 */
export function letterOf(piece) {
  return piece.element.querySelector("text")?.textContent ?? "";
}
