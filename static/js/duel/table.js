// Joins the crossword's parts: the server's board, this tab's cursor and marks, and the player's input.

import { letterOf } from "../letters.js";
import { tableTime } from "../live/clock.js";
import { onInterruption, onUpdate, saveDraft, send, unsentDraft } from "../live/page.js";
import { loadEarnings } from "../puzzle/earned.js";
import { openDialog } from "../ui.js";
import { bringIn, zoomed, zoomTo } from "../zoom.js";
import { readBoard } from "./board.js";
import { Cursor } from "./cursor.js";
import { Ink } from "./ink.js";
import { listen } from "./input.js";
import { follow, note, paint, setText, showMeeting } from "./paint.js";
import { Pencil } from "./pencil.js";
import { onceDrawn, throttle } from "./throttle.js";
import { Typing } from "./typing.js";

/** @typedef {import("./board.js").Board} Board */

const SAVE_GAP_MS = 500;
const POINT_GAP_MS = 300;
// After so long without a key, the typing is taken to be finished. A slow thumb needs over a second.
const PAUSE_MS = 2000;
// A second Enter that comes sooner is a double tap, and no answer to a warning.
const READING_MS = 400;
// The side of a cell that a thumb can hit, in pixels.
const THUMB = 30;

/** @type {Board | undefined} */
let board;
/** The word that this tab has sent a move about, until that is answered. */
let submitted = "";
/** @type {number[]} The cells that this move is about. */
let sent = [];
let pointedAt = "";
/** @type {Typing | undefined} The keys since the cursor was last moved in any other way. */
let typing;
let pause = 0;
const pencil = new Pencil();
const ink = new Ink(draw);
const cursor = new Cursor(
  (cell) => marks().get(cell) ?? board?.shown.get(cell) ?? "",
  (cell) => !((board?.together ? ink.marks.get(cell) : undefined) ?? board?.shown.get(cell)),
);

const save = onceDrawn(throttle(SAVE_GAP_MS, saveNow));
const point = onceDrawn(throttle(POINT_GAP_MS, pointNow));

function pointNow() {
  // A rival may know the word, but not how far into it the typing has got.
  const place = board?.together ? `${cursor.name} ${cursor.cell}` : cursor.name;
  if (board?.playing && place !== pointedAt) send("cursor", { cursor: place });
  pointedAt = place;
}

function saveNow() {
  if (pencil.unsaved && board?.playing) saveDraft(pencil.handOver(), { about: board.round });
}

function marks() {
  return board?.together ? ink.marks : pencil.marks;
}

function guess() {
  const keys = cursor.word.cells.map(cursor.keyAt);
  return keys.every(Boolean) ? keys.join("") : "";
}

/** Meets the page as it now stands. A hidden tab waits, so that no collision plays unseen. */
function refresh() {
  if (document.hidden && board) return;
  const wasOpen = cursor.word?.open;
  const round = board?.round;
  board = readBoard();
  if (!board) return;
  const draft = unsentDraft(board.round) ?? board.hand.dataset.draft ?? "";
  const meeting = pencil.meet({ round: board.round, shown: board.shown, draft });
  cursor.words = board.words;
  if (board.round !== round) {
    typing = undefined;
    pointedAt = "";
    ink.begin(board.round);
    const begun = board.words.find((word) => word.open && word.cells.every((cell) => cursor.keyAt(cell)));
    cursor.choose(begun ?? board.words.find((word) => word.open) ?? board.words[0]);
    const crowded = "large" in board.root.dataset && matchMedia("(pointer: coarse), (max-width: 40rem)").matches;
    zoom(board, crowded && board.playing);
    pointNow();
    moved(true);
  }
  if (board.playing && !board.together) {
    showMeeting(board, meeting);
    const lost = meeting.knocked.map(([, key]) => key).join(", ");
    const taken = wasOpen && board.round === round && !cursor.word.open && cursor.name !== submitted;
    const news = [taken && say("taken", cursor.word.element.dataset.title), lost && say("knocked", lost)];
    if (taken || lost) note(news.filter(Boolean).join(" "));
    if (pencil.unsaved) save();
  }
  draw();
}

/**
 * @param {string} name One of the hand's messages.
 * @param {string} [detail]
 */
function say(name, detail = "") {
  return board?.hand.dataset[name]?.replace("{}", () => detail) ?? "";
}

/**
 * @param {Board} now
 * @param {boolean} closer
 */
function zoom(now, closer) {
  zoomTo(1);
  const side = (document.getElementById("duel-grid")?.getBoundingClientRect().width ?? 0) / now.width;
  if (closer) zoomTo(Math.max(THUMB / side, 1.5), now.cells.get(cursor.cell));
}

function draw() {
  if (!board) return;
  paint(board, cursor, marks(), sent);
  const whole = cursor.word.open && (guess() !== "" || Boolean(typing?.fills));
  document.getElementById("duel-answer")?.toggleAttribute("data-local-whole", whole);
  document.getElementById("duel-answer")?.toggleAttribute("data-local-ready", whole && board.myTurn && !submitted);
  showTimer();
}

/** @param {boolean} anotherWord */
function moved(anotherWord) {
  if (!board) return;
  draw();
  follow(board, cursor, anotherWord);
  point();
}

function showTimer() {
  const began = document.getElementById("duel-timer")?.dataset.began;
  if (!began) return;
  const seconds = Math.max(0, Math.floor((tableTime() - Number(began)) / 1000));
  const [hours, rest] = [Math.floor(seconds / 3600), new Date(seconds * 1000).toISOString().slice(14, 19)];
  setText("#duel-timer", hours ? `${hours}:${rest}` : rest.replace(/^0/, ""));
}

/**
 * @param {string} key Empty to erase.
 * @param {number} cell
 */
function write(key, cell = cursor.cell) {
  if (!board?.playing || board.locked(cell) || cursor.keyAt(cell) === key) return;
  (board.together ? ink : pencil).write(cell, key);
  save();
}

/**
 * @param {Board} now
 * @param {string} key
 */
function type(now, key) {
  const places = cursor.word.cells.map((cell) => ({
    cell,
    locked: now.locked(cell),
    shown: (now.together ? ink.marks.get(cell) : undefined) ?? now.keysOf(cell),
    key: cursor.keyAt(cell),
  }));
  if (typing?.spent) typing = undefined;
  typing ??= new Typing(places, cursor.cell);
  typing.add(key);
  lay(false);
  if (now.together && typing.done && guess()) {
    endTyping();
    cursor.skip(1);
    return;
  }
  pause = window.setTimeout(() => {
    const seen = () => [cursor.cell, ...cursor.word.cells.map(cursor.keyAt)].join();
    const before = seen();
    lay(true);
    if (seen() !== before) moved(false);
  }, PAUSE_MS);
}

/** @param {boolean} paused */
function lay(paused) {
  clearTimeout(pause);
  if (!typing) return;
  const laid = typing.lay(paused);
  for (const [cell, key] of laid.writes) write(key, cell);
  cursor.cell = laid.cursor;
}

function endTyping() {
  lay(true);
  typing = undefined;
}

/** @param {Board} now */
function erase(now) {
  if (typing?.keys.length) {
    typing.undo();
    lay(false);
    return;
  }
  endTyping();
  while ((now.locked(cursor.cell) || !cursor.keyAt(cursor.cell)) && cursor.step(-1)) {
    if (!now.locked(cursor.cell)) break;
  }
  if (cursor.keyAt(cursor.cell)) write("");
}

/**
 * @param {string} move
 * @param {number[]} cells What it is about.
 */
async function play(move, cells) {
  if (submitted) return;
  [submitted, sent] = [cursor.name, cells];
  saveNow(); // On a shared phone, the move may bring the cover.
  const outcome = await send("moves", { move });
  const stayed = cursor.name === submitted;
  [submitted, sent] = ["", []];
  if (!outcome.ok) note(outcome.message ?? "");
  else if (stayed && !board?.together) moveOn();
  moved(true);
}

/** After a turn, goes to the next word, or else to where this one can be written anew. */
function moveOn() {
  endTyping();
  const first = cursor.word.cells.find((cell) => !board?.locked(cell));
  if (first === undefined) cursor.skip(1);
  else cursor.choose(cursor.word, first);
}

/** @type {(name: string, letters: string) => boolean} */
const tried = (name, letters) =>
  Boolean(board?.words.some((word) => word.name === name && word.element.dataset.tried?.split(" ").includes(letters)));

/** @param {Board} now */
async function answer(now) {
  const [name, letters] = [cursor.name, guess()];
  if (now.together || !now.playing || !cursor.word.open) cursor.skip(1);
  else if (!now.myTurn) note(say("waiting"));
  else if (!letters) note(say("unfinished"));
  else if (tried(name, letters)) note(say("tried", letters));
  else {
    await play(`answer ${name} ${letters}`, cursor.word.cells);
    if (tried(name, letters)) note(say("wrong", letters));
  }
}

/**
 * Shows what would be sent, if the keys may as well be a word that is not finished: DEPAR after a showing D.
 * @param {Board} now
 */
function warnsOfShift(now) {
  if (now.together || !now.myTurn || !typing?.shifts) return false;
  typing.warnedAt ??= performance.now();
  if (performance.now() - typing.warnedAt >= READING_MS) return false;
  lay(true);
  note(say("shifted", guess()));
  return true;
}

/** @type {(verb: string) => (now: Board, scope: string) => unknown} */
const ask = (verb) => (now, scope) => {
  if (scope === "cell") return play(`${verb} ${cursor.cell}`, [cursor.cell]);
  if (scope === "grid") return play(`${verb} grid`, [...now.cells.keys()]);
  return play(`${verb} ${cursor.name}`, cursor.word.cells);
};

/** @type {Record<string, (now: Board, detail: string) => unknown>} */
const actions = {
  answer,
  erase,
  clear: () => write(""),
  cell: (_, cell) => cursor.tap(Number(cell)),
  turn: () => cursor.tap(cursor.cell),
  next: () => cursor.skip(1),
  previous: () => cursor.skip(-1),
  arrow: (now, way) => cursor.arrow(Number(way.split(" ")[0]), Number(way.split(" ")[1]), now.width),
  zoom: (now) => zoom(now, !zoomed()),
  letter: ask("letter"),
  check: ask("check"),
  reveal: ask("reveal"),
  word(now, name) {
    cursor.choose(now.words.find((word) => word.name === name) ?? cursor.word);
    now.root.removeAttribute("data-local-listing");
  },
  list(now) {
    now.root.toggleAttribute("data-local-listing");
    bringIn(cursor.word.element, document.getElementById("duel-clues"));
  },
  help(now) {
    const dialog = document.getElementById("duel-helping");
    if (dialog instanceof HTMLDialogElement) openDialog(dialog);
    else if (now.playing) note(say("waiting"));
  },
};

/** @param {(now: Board) => unknown} command */
function run(command) {
  if (!board) return;
  const before = cursor.name;
  note("");
  command(board);
  moved(cursor.name !== before);
}

listen({
  act: (action, detail = "") =>
    run((now) => {
      if (action === "answer" && warnsOfShift(now)) return;
      if (action !== "erase") endTyping();
      actions[action]?.(now, detail);
    }),
  type(typed) {
    const key = letterOf(typed, board?.hand.dataset.keys ?? "");
    if (!key || !board?.playing) return false;
    board.root.removeAttribute("data-local-listing");
    run((now) => type(now, key));
    return true;
  },
});

onUpdate(refresh);
setInterval(showTimer, 500);
document.addEventListener("visibilitychange", () => {
  // The server forgets the cursor of someone who was away.
  pointedAt = "";
  refresh();
  if (!document.hidden) point();
});
onInterruption(saveNow);
refresh();
onUpdate(loadEarnings);
loadEarnings();
