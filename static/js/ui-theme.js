// Shows a theme as it is picked, and has the server remember it.

/**
 * @param {HTMLFormElement} form
 * @param {HTMLInputElement} input
 */
function preview(form, input) {
  const dark = document.getElementById("theme-dark");
  dark?.setAttribute("media", input.dataset.dark ?? "");
  const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet", id: "theme-colours" });
  sheet.href = form.dataset.themes + input.value.replace("#", "");
  // The old colours stay until the new ones have come, so that nothing flashes.
  const replaced = document.querySelectorAll("#theme-colours");
  sheet.onload = () => {
    for (const old of replaced) old.remove();
  };
  document.head.append(sheet);
}

document.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.form?.dataset.themes) return;
  if (target.name !== "deck") preview(target.form, target);
  else if (target.checked) document.documentElement.dataset.deck = target.value;
  else delete document.documentElement.dataset.deck;
});

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.form?.dataset.themes) return;
  const { form } = target;
  if (target.type === "color") {
    for (const radio of form.querySelectorAll("input")) if (radio.type === "radio") radio.checked = false;
  }
  const choice = new FormData(form);
  const theme = String(choice.get("theme") ?? choice.get("colour"));
  const body = new URLSearchParams({ theme, deck: String(choice.get("deck") ?? "") });
  // Offline, the choice lasts for this page.
  fetch(form.action, { method: "POST", body, keepalive: true }).catch(() => {});
});

// The event does not bubble, and a live page may get such a fold later.
document.addEventListener(
  "toggle",
  ({ target }) => {
    if (target instanceof Element && target.matches(".themes, .languages")) target.scrollIntoView({ block: "nearest" });
  },
  { capture: true },
);
