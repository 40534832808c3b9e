// Hands in a phrase or a drawing, and saves it as it grows so that a time-out or a reload keeps it.

import { onInterruption, onUpdate, saveDraft, send, unsentDraft } from "../live/page.js";
import { Pad } from "./pad.js";
import { read, spell } from "./strokes.js";

// A draft is sent whole, so it waits a little for more, unless time is running out.
const SAVE_MS = 1000;
const HURRIED_SAVE_MS = 150;
const RETRY_MS = 1000;

/** @type {HTMLFormElement | null} The form of the page in hand. */
let task = null;
/** @type {Element | null} */
let easel = null;
/** @type {Pad | undefined} */
let pad;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let saving;

/** @param {HTMLFormElement} form */
function moveOf(form) {
  // A line break would make it two moves.
  return form.phrase ? `write ${form.phrase.value.replace(/\s+/g, " ")}` : `draw ${spell(pad?.strokes ?? [])}`;
}

function saveSoon() {
  saving ??= setTimeout(save, document.querySelector(".clock[data-local-low]") ? HURRIED_SAVE_MS : SAVE_MS);
}

function save() {
  if (saving && task?.isConnected) saveDraft(`${task.dataset.key} ${moveOf(task)}`, { about: task.id, ofTurn: true });
  forgetSaving();
}

function forgetSaving() {
  clearTimeout(saving);
  saving = undefined;
}

/** @param {string} draft What follows its key and its verb is the page. */
function pageOf(draft) {
  return draft.replace(/^\S+ \S+ ?/, "");
}

/**
 * The pad waits for this, since a stroke on an empty sheet would replace the draft.
 * @param {HTMLFormElement} form
 */
async function savedDraft(form) {
  while (form.isConnected && form.hasAttribute("data-draft")) {
    try {
      const response = await fetch(`${document.body.dataset.liveUrl}/ask?q=draft`);
      if (response.ok) return await response.text();
    } catch {} // The offline banner says why.
    await new Promise((again) => setTimeout(again, RETRY_MS));
  }
  return "";
}

async function takeUpTask() {
  const form = /** @type {HTMLFormElement | null} */ (document.querySelector(".sketch-form, .sketch-case"));
  const sheet = /** @type {HTMLElement | null} */ (document.querySelector(".sketch-pad"));
  if (form === task && sheet === easel) return;
  [task, easel, pad] = [form, sheet, undefined];
  forgetSaving();
  if (!form) return;
  const unsent = unsentDraft(form.id);
  if (form.phrase && unsent) form.phrase.value = pageOf(unsent);
  // On a phone, the keyboard would cover the drawing that is to be described.
  const busy = document.activeElement?.matches("input[type=text], dialog *");
  if (!busy && matchMedia("(hover: hover)").matches) form.phrase?.focus({ preventScroll: true });
  if (!sheet) return;
  const draft = unsent ?? (await savedDraft(form));
  if (form === task) pad = new Pad(sheet, form, read(pageOf(draft)), saveSoon);
}

document.addEventListener("input", ({ target }) => target === task?.phrase && saveSoon());
onInterruption(save);

document.addEventListener("keydown", (event) => {
  if (event.target === task?.phrase && event.key === "Enter" && !event.isComposing) task?.requestSubmit();
  else if (!pad || !(event.ctrlKey || event.metaKey) || document.activeElement?.matches("dialog *")) return;
  else if (event.code === "KeyY" || (event.code === "KeyZ" && event.shiftKey)) pad.redo();
  else if (event.code === "KeyZ") pad.undo();
  else return;
  event.preventDefault();
});

document.addEventListener("submit", async (event) => {
  const form = task;
  if (!form || event.target !== form) return;
  event.preventDefault();
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  const { message } = await send("moves", { move: moveOf(form) });
  form.removeAttribute("aria-busy");
  document.getElementById("table-refusal")?.replaceChildren(message ?? "");
});

onUpdate(takeUpTask);
takeUpTask();
