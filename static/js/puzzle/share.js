// Shares a result: by the device's own sheet where there is one, else by the clipboard.

const COPIED_MS = 2500;

/** @param {HTMLTextAreaElement} field */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // An insecure origin has no clipboard API.
    field.select();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}

document.addEventListener("click", async ({ target }) => {
  const button = target instanceof Element ? target.closest(".puzzle-share button") : null;
  const field = button?.parentElement?.querySelector("textarea");
  if (!(button instanceof HTMLElement) || !field) return;
  // Sharing rejects when the person cancels it.
  if (navigator.share) return navigator.share({ text: field.value }).catch(() => {});
  if (!(await copy(field))) return field.classList.replace("visually-hidden", "input");
  button.focus();
  button.parentElement?.toggleAttribute("data-local-copied", true);
  setTimeout(() => button.parentElement?.removeAttribute("data-local-copied"), COPIED_MS);
});
