// Makes a page live, and is all that a game's script needs to import.

import { guardTaps } from "./arming.js";
import { setClock, showClocks } from "./clock.js";
import { handleQuestions, withdrawOutdatedQuestion } from "./confirm.js";
import { Connection } from "./connection.js";
import { showCues } from "./cues.js";
import { clearRefusals, handleForms } from "./forms.js";
import { morph } from "./morph.js";
import { forgetFormId } from "./once.js";
import { entriesOf, Outbox } from "./outbox.js";
import { storedRequests } from "./unsent.js";
import { UpdateOrder } from "./updates.js";

/** @typedef {import("./updates.js").Update} Update */
/** @typedef {import("./connection.js").Answer} Answer */
/** @typedef {import("./unsent.js").PendingRequest} PendingRequest */
/** @typedef {import("./forms.js").Outcome} Outcome */

const STREAM_LAG_MS = 400;
// A form can change who the visitor is. Reloading for that would cancel the page that it leads to.
const SUBMIT_MS = 30_000;

/** @type {Record<string, PendingRequest["kind"]>} */
const KINDS = { moves: "move", chat: "chat", cursor: "cursor" };

const { liveUrl = "", liveStart, holder } = document.body.dataset;
/** @type {Update[]} */
const first = liveStart ? JSON.parse(liveStart) : [{ feed: "", edition: "", run: "", version: 0 }];
const order = new UpdateOrder(first);
const connection = new Connection(liveUrl, shownHashes, receive);
const outbox = new Outbox((url, body, headers) => connection.request(url, body, headers));
/** @type {Set<{ line: string, about?: string, outcome: Promise<Outcome> }>} Entries that an earlier page left. */
const inherited = new Set();
/** @type {WeakMap<Answer, Promise<Outcome>>} The entries of a batch share one. */
const outcomes = new WeakMap();
/** @type {(() => void)[]} */
const listeners = [];
/** @type {(() => void)[]} */
const savers = [];
/** @type {((value?: unknown) => void)[]} Those who wait for the next update. */
const waiters = [];
let leaving = false;
let submitted = -SUBMIT_MS;

/**
 * Posts an action, such as "moves", and resolves once the page shows its result.
 * @param {string} action
 * @param {Record<string, string>} fields
 */
export function send(action, fields) {
  clearRefusals();
  return post(`${liveUrl}/${action}`, fields);
}

/**
 * Sends a move that may be one of many in a second, such as a letter in a grid.
 * @param {string} line
 * @param {string} about Names the board, for unsentEntries.
 */
export function enter(line, about) {
  clearRefusals();
  // Entries wait out a pause. One that is made in it is refused, like any move.
  const kind = document.querySelector(".curtain.paused") ? "move" : "entries";
  return enqueue(kind, connection.url("moves"), { move: line }, about).then(outcomeOf);
}

/** @param {string} about The board whose entries an earlier page could not send. */
export function unsentEntries(about) {
  return [...inherited].filter((entry) => entry.about === about);
}

/**
 * Saves the seat's draft. Its preview arrives as an update.
 * @param {string} draft
 * @param {{ about?: string, ofTurn?: boolean }} [terms] Its name for unsentDraft, and whether it ends with this turn.
 */
export function saveDraft(draft, { about, ofTurn } = {}) {
  enqueue("draft", connection.url("draft"), { draft, ...(ofTurn && { turn: "1" }) }, about).then(notify);
}

/** @param {() => void} save Saves a draft that was put off. It is called before the page is hidden or left, or sends a form that may cover it. */
export function onInterruption(save) {
  savers.push(save);
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", () => document.hidden && save());
}

/** @param {string | undefined} about What the draft that is still on its way, perhaps from an earlier page, was saved as. */
export function unsentDraft(about) {
  return outbox.draft?.about === about ? outbox.draft?.fields.draft : undefined;
}

/** Whether the server has answered this tab's newest draft. */
export function draftSettled() {
  return outbox.draft === undefined;
}

/** @param {() => void} listener Called after each update that changed the page, and each saved draft. */
export function onUpdate(listener) {
  listeners.push(listener);
}

/**
 * @param {string} url
 * @param {Record<string, string>} fields
 * @returns {Promise<Outcome>}
 */
function post(url, fields) {
  const kind = KINDS[url.split("?")[0].split("/").pop() ?? ""] ?? "other";
  return enqueue(kind, url.includes("?") ? url : url + location.search, fields).then(outcomeOf);
}

/**
 * A request says who sent it and which move they saw, so the server can refuse it for another player or a later game.
 * @param {PendingRequest["kind"]} kind
 * @param {string} url
 * @param {Record<string, string>} fields
 * @param {string} [about]
 */
function enqueue(kind, url, fields, about) {
  forgetFormId();
  const stamp = { ...(holder && { holder }), ...(kind !== "other" && { seq: String(shownSeq()) }) };
  return outbox.send({ kind, page: liveUrl, url, fields: { ...stamp, ...fields }, about });
}

/** Sends what earlier pages could not. This table's goes before anything that is entered here. */
function adoptRequests() {
  const elsewhere = new Outbox(
    async (url, body, headers) => {
      // This page draws nothing of the answer, so it asks for the short one.
      const live = { "Parlor-Live": "1", "Parlor-Streaming": "1" };
      return (await fetch(url, { method: "POST", body, headers: { ...headers, ...live } })).json();
    },
    { atTable: false },
  );
  for (const request of storedRequests()) {
    if (request.page !== liveUrl) elsewhere.adopt(request);
    else if (request.fields.holder === holder) inherit(request);
  }
}

/** @param {PendingRequest} request */
function inherit(request) {
  const lines = entriesOf(request);
  outbox.adopt(request).forEach(async (answer, i) => {
    const entry = { line: lines[i], about: request.about, outcome: answer.then(outcomeOf) };
    if (request.kind === "entries") inherited.add(entry);
    const { message } = await entry.outcome;
    inherited.delete(entry);
    if (request.kind === "draft") notify();
    else if (message && request.kind !== "entries") document.getElementById("table-refusal")?.replaceChildren(message);
  });
}

/** @param {Answer} answer */
function outcomeOf(answer) {
  const outcome = outcomes.get(answer) ?? follow(answer);
  outcomes.set(answer, outcome);
  return outcome;
}

/**
 * @param {Answer} answer
 * @returns {Promise<Outcome>}
 */
async function follow(answer) {
  if (answer.seq) await shows(answer.seq);
  if (answer.location) leave(() => location.assign(answer.location ?? ""));
  return { ok: !answer.error, ...answer.error };
}

function shownSeq() {
  return Number(document.querySelector("[data-seq]")?.getAttribute("data-seq") ?? 0);
}

/**
 * Waits for the stream to bring a move, and asks for it if the stream is slow to.
 * @param {number} seq
 */
async function shows(seq) {
  if (shownSeq() >= seq) return;
  const asking = setInterval(() => connection.poll(), STREAM_LAG_MS);
  const run = order.run;
  // A server that was restored from a backup may never reach this number.
  while (shownSeq() < seq && order.run === run) await new Promise((wake) => waiters.push(wake));
  clearInterval(asking);
}

/** @param {() => void} navigate */
function leave(navigate) {
  leaving = true;
  connection.closeStream();
  navigate();
}

function shownHashes() {
  const slots = [...document.querySelectorAll("[data-hash]")];
  return String(new URLSearchParams(slots.map((slot) => [slot.id, slot.getAttribute("data-hash") ?? ""])));
}

/** @param {string} id */
function shownHash(id) {
  return document.getElementById(id)?.dataset.hash;
}

/** @param {Update} update */
function receive(update) {
  if (leaving) return;
  const before = `${order.run} ${order.versions.get(update.feed)}`;
  const action = order.check(update, shownHash);
  if (action === "reload" && performance.now() - submitted >= SUBMIT_MS) leave(() => location.reload());
  if (action === "gap") connection.poll();
  if (action !== "apply") return;
  for (const wake of waiters.splice(0)) wake();
  if (update.clock) setClock(update.clock, before !== `${update.run} ${update.version}`);
  const changed = draw(update);
  document.dispatchEvent(new CustomEvent("parlor:current", { detail: update.feed }));
  if (!changed) return;
  withdrawOutdatedQuestion();
  showClocks();
  showCues(false);
  notify();
}

/**
 * Draws the fragments that differ, and says whether any did. Lists that were scrolled to their end stay there.
 * @param {Update} update
 */
function draw({ html = {}, hashes = {} }) {
  const slots = Object.keys(html)
    .flatMap((id) => document.getElementById(id) ?? [])
    .filter((slot) => slot.dataset.hash !== hashes[slot.id]);
  if (slots.length === 0) return false;
  // Measuring makes the browser lay the page out, so it is done once for all the fragments.
  const followers = [...document.querySelectorAll("[data-follow]")].filter(
    (list) => list.scrollHeight - list.scrollTop - list.clientHeight < 40,
  );
  for (const slot of slots) {
    morph(slot, html[slot.id]);
    slot.dataset.hash = hashes[slot.id];
  }
  for (const list of followers) list.scrollTop = list.scrollHeight;
  return true;
}

function notify() {
  for (const listener of listeners) {
    try {
      listener();
    } catch (error) {
      reportError(error); // A game's fault must not look like a lost connection.
    }
  }
}

guardTaps();
handleQuestions();
handleForms((url, fields) => {
  for (const save of savers) save();
  return post(url, fields);
});
adoptRequests();
for (const list of document.querySelectorAll("[data-follow]")) list.scrollTop = list.scrollHeight;
if (liveStart) {
  for (const { clock } of first) if (clock) setClock(clock, true);
  showClocks();
  showCues(true);
  setInterval(showClocks, 250);
  addEventListener("pageshow", () => {
    leaving = false;
    submitted = -SUBMIT_MS;
  });
  addEventListener("submit", (event) => {
    if (!event.defaultPrevented) submitted = performance.now();
  });
  connection.start();
}
