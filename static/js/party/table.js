// Hands in an answer, and saves it as it is typed so that a time-out or a reload keeps it.

import { onInterruption, onUpdate, saveDraft, send, unsentDraft } from "../live/page.js";

const SAVE_MS = 400;
/** @type {HTMLTextAreaElement | undefined} A field that was typed in since it was saved. */
let unsaved;
/** @type {Element | null} */
let offered = null;

/** @param {EventTarget | null} target */
function answerField(target) {
  return target instanceof HTMLTextAreaElement && target.name === "answer" ? target : undefined;
}

function save() {
  if (unsaved?.isConnected) saveDraft(`${unsaved.dataset.prefix}${unsaved.value}`, { about: unsaved.id, ofTurn: true });
  unsaved = undefined;
}

document.addEventListener("input", ({ target }) => {
  const field = answerField(target);
  if (field && !unsaved) setTimeout(save, SAVE_MS);
  unsaved = field ?? unsaved;
});
onInterruption(save);

document.addEventListener("keydown", (event) => {
  const field = answerField(event.target);
  if (!field || event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  field.form?.requestSubmit();
});

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || !form.matches(".party-writing")) return;
  event.preventDefault();
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  // A line break would make it two moves.
  const { message } = await send("moves", { move: `write ${form.answer.value.replace(/\s+/g, " ")}` });
  form.removeAttribute("aria-busy");
  form.querySelector("[data-refusal]")?.replaceChildren(message ?? "");
});

/** Moves the focus to a new round's field, or to its ballot, unless the player is busy elsewhere. */
function offerTask() {
  const task = document.querySelector("textarea[name=answer], .party-ballot");
  const busy = document.activeElement?.matches("input, dialog *");
  if (task instanceof HTMLElement && task !== offered && !busy) {
    task.focus({ preventScroll: true });
    if (task instanceof HTMLTextAreaElement) task.selectionStart = task.value.length;
  }
  offered = task;
}

const begun = answerField(document.querySelector("textarea[name=answer]"));
if (begun) begun.value = unsentDraft(begun.id)?.slice(begun.dataset.prefix?.length) ?? begun.value;
onUpdate(offerTask);
offerTask();
