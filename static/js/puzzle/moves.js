// Sends moves in order, those made meanwhile as one request, and remembers what
// each will do until the server has drawn it.

import { send } from "../live/page.js";

/** @typedef {import("./board.js").Piece} Piece */

/**
 * @typedef {object} Move
 * @property {string} line
 * @property {Map<Piece, number>} [marks]
 * @property {Map<Piece, bigint>} [notes]
 * @property {() => Element[]} [sketch] Draws a move that marks cannot show.
 */

const LONGEST_BATCH = 200;
// Each of these only says that a move came a moment too late to matter.
const HARMLESS = ["game-over", "not-your-turn", "puzzle-no-undo", "puzzle-no-redo"];

/** @type {Move[]} The first few are on their way. */
export const waiting = [];
/** @type {Map<Piece, number>} The marks of a drag that has not ended. */
export const held = new Map();

let sent = 0;
let changed = () => {};

/** @param {() => void} listener Called when a move joins the queue or leaves it. */
export function onMoves(listener) {
  changed = listener;
}

/** @param {Move} move */
export function play(move) {
  waiting.push(move);
  changed();
  if (sent === 0) deliver();
}

/**
 * One call is one step of undo.
 * @param {Iterable<[Piece, number]>} entries
 * @param {Move["sketch"]} [sketch]
 */
export function setMarks(entries, sketch) {
  const marks = new Map([...entries].filter(([piece, mark]) => !piece.locked && markOf(piece) !== mark));
  const words = [...marks].map(([piece, mark]) => `${piece.slot}=${mark}`);
  if (marks.size > 0) play({ line: `set ${words.join(" ")}`, marks, sketch });
}

/**
 * @param {Piece} piece
 * @param {bigint} notes
 */
export function setNotes(piece, notes) {
  if (piece.locked || notes === notesOf(piece)) return;
  play({ line: `note ${piece.slot}=${noted(notes).join(",")}`, notes: new Map([[piece, notes]]) });
}

/** @param {bigint} notes */
export function noted(notes) {
  return [...notes.toString(2)].reverse().flatMap((bit, mark) => (bit === "1" ? [mark] : []));
}

/** @param {Piece} piece */
export function markOf(piece) {
  return held.get(piece) ?? waiting.reduce((mark, move) => move.marks?.get(piece) ?? mark, piece.mark);
}

/** @param {Piece} piece */
export function notesOf(piece) {
  return waiting.reduce((notes, move) => move.notes?.get(piece) ?? notes, piece.notes);
}

/** Takes the moves that have not left yet, for a page that is closing. */
export function unsent() {
  return waiting.splice(sent).map((move) => move.line);
}

async function deliver() {
  // A batch stands or falls as one, so the moves of a refused one are tried singly.
  let singly = 0;
  let refusal = "";
  while (waiting.length > 0) {
    sent = singly > 0 ? 1 : Math.min(waiting.length, LONGEST_BATCH);
    const lines = waiting.slice(0, sent).map((move) => move.line);
    const outcome = await send("moves", { move: lines.join("\n") });
    if (!outcome.ok && sent > 1) {
      singly = sent;
      continue;
    }
    singly -= 1;
    waiting.splice(0, sent);
    if (!outcome.ok && !HARMLESS.includes(outcome.code ?? "")) refusal = outcome.message ?? "";
    document.getElementById("puzzle-refusal")?.replaceChildren(...(refusal ? [refusal] : []));
    changed();
  }
  sent = 0;
}
