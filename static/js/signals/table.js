// Points at cards, and gives a clue, which is saved as it is typed so that a reload keeps it.

import { saveDraft, send, unsentDraft } from "../live/page.js";

/** @param {EventTarget | null} target A clue's form, or one of its fields. */
function clueForm(target) {
  const form = target instanceof Element ? target.closest(".signals-form") : null;
  return form instanceof HTMLFormElement ? form : undefined;
}

document.addEventListener("click", async ({ target }) => {
  const card = target instanceof Element ? target.closest("button.signals-face") : null;
  if (!(card instanceof HTMLButtonElement)) return;
  card.toggleAttribute("data-local-tapped", true);
  const { message } = await send("moves", { move: card.value });
  card.toggleAttribute("data-local-tapped", false);
  if (message) document.getElementById("table-refusal")?.replaceChildren(message);
});

document.addEventListener("input", ({ target }) => {
  const form = clueForm(target);
  if (!form) return;
  form.querySelector("[data-refusal]")?.replaceChildren();
  saveDraft(`${form.dataset.turn} ${form.count.value} ${form.word.value}`, { about: form.id });
});

document.addEventListener("submit", async (event) => {
  const form = clueForm(event.target);
  if (!form) return;
  event.preventDefault();
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  const move = `clue ${form.word.value} ${form.count.value} ${document.documentElement.lang}`;
  const { message } = await send("moves", { move });
  form.removeAttribute("aria-busy");
  form.querySelector("[data-refusal]")?.replaceChildren(message ?? "");
});

const begun = clueForm(document.querySelector(".signals-form"));
const unsent = begun && unsentDraft(begun.id)?.match(/^\d+ (\d) (.*)$/);
if (begun && unsent) [, begun.count.value, begun.word.value] = unsent;
