// What every page's controls do: dialogs, copying and sharing a link, sound and the set-up form's address.

import "./live/once.js";
import "./live/back.js";

const MUTED = "parlor.muted";

/** What this browser keeps between visits; only this page's, where storage is switched off. */
export const memory = (() => {
  try {
    if (localStorage) return localStorage;
  } catch {}
  return /** @type {Record<string, string>} */ ({});
})();

/** @param {HTMLDialogElement} dialog */
export function openDialog(dialog) {
  for (const other of document.querySelectorAll("dialog")) other.close();
  dialog.showModal();
  for (const list of dialog.querySelectorAll("[data-follow]")) list.scrollTop = list.scrollHeight;
}

/** @param {HTMLElement} button */
async function copyLink(button) {
  const link = button.parentElement?.querySelector("input, textarea");
  if (!(link instanceof HTMLInputElement || link instanceof HTMLTextAreaElement)) return;
  try {
    await navigator.clipboard.writeText(link.value);
  } catch {
    // An insecure origin has no clipboard API. If this fails too, the link is left selected.
    link.select();
    link.setSelectionRange(0, link.value.length);
    if (!document.execCommand("copy")) return;
    button.focus();
  }
  const announcer = document.getElementById("announcer");
  if (announcer) announcer.textContent = button.dataset.copy ?? "";
  button.toggleAttribute("data-local-copied", true);
  setTimeout(() => button.removeAttribute("data-local-copied"), 2000);
}

/** @type {Record<string, (control: HTMLElement) => unknown>} */
const actions = {
  open(control) {
    const dialog = document.getElementById(control.dataset.open ?? "");
    if (dialog instanceof HTMLDialogElement) openDialog(dialog);
  },
  close: (control) => control.closest("dialog")?.close(),
  copy: copyLink,
  // Sharing rejects when the person cancels it.
  share: (control) => navigator.share({ title: document.title, url: control.dataset.share }).catch(() => {}),
  link: (control) => control instanceof HTMLInputElement && control.select(),
  back: () => history.back(),
};

/** @type {EventTarget | null} */
let pressed = null;
document.addEventListener("pointerdown", (event) => {
  pressed = event.target;
});

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  // A dialog's children fill it, so only its backdrop is the dialog itself.
  if (target instanceof HTMLDialogElement && target === pressed) target.close();
  for (const [name, action] of Object.entries(actions)) {
    const control = target.closest(`[data-${name}]`);
    if (control instanceof HTMLElement) action(control);
  }
});

/**
 * Keeps the chosen options in the address, so that it can be shared or reloaded.
 * @param {HTMLFormElement} form
 */
function mirror(form) {
  const query = new URLSearchParams(location.search);
  for (const input of form.querySelectorAll("input")) {
    if (input.checked || input.type === "number" || "mirrored" in input.dataset) query.set(input.name, input.value);
  }
  // A form that was refused is shown at another address, which is good for nobody else.
  query.delete("back");
  history.replaceState(history.state, "", `${form.getAttribute("action")}?${query}`);
}

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  if ("sound" in target.dataset) memory[MUTED] = String(!target.checked);
  if (target.form?.hasAttribute("data-mirror")) mirror(target.form);
});

function nameFiles() {
  for (const field of document.querySelectorAll(".file-input")) {
    const shown = field.querySelector("[data-no-file]");
    if (shown) shown.textContent = field.querySelector("input")?.files?.[0]?.name ?? "";
  }
}
document.addEventListener("change", nameFiles);
addEventListener("pageshow", nameFiles);

document.documentElement.toggleAttribute("data-local-shares", "share" in navigator);

for (const input of document.querySelectorAll("input[data-sound]")) {
  if (input instanceof HTMLInputElement) input.checked = memory[MUTED] !== "true";
}
