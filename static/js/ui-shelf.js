// Narrows the shelf to the games that suit how many we are, our mood and our time.

const KEPT = "finder";

const buttons = [...document.querySelectorAll(".finder [aria-pressed]")].filter(
  (found) => found instanceof HTMLButtonElement,
);

/** @param {string[]} tags */
function narrow(tags) {
  for (const button of buttons) button.setAttribute("aria-pressed", String(tags.includes(button.value)));
  for (const box of document.querySelectorAll(".shelved")) {
    const has = box.getAttribute("data-tags")?.split(" ") ?? [];
    box.toggleAttribute("hidden", !tags.every((tag) => has.includes(tag)));
  }
  document.querySelector(".cabinet")?.classList.toggle("narrowed", tags.length > 0);
  const note = document.querySelector(".finder [role=status]");
  const reason = document.querySelector(".shelved:not([hidden])") ? tags.includes("1") && "data-alone" : "data-none";
  if (note) note.textContent = reason ? note.getAttribute(reason) : "";
}

/** @param {HTMLButtonElement} button */
const isPressed = (button) => button.getAttribute("aria-pressed") === "true";

for (const tapped of buttons) {
  tapped.addEventListener("click", () => {
    const tags = buttons
      .filter((button) =>
        button.parentElement === tapped.parentElement ? button === tapped && !isPressed(button) : isPressed(button),
      )
      .map((button) => button.value);
    narrow(tags);
  });
}

const unfold = document.querySelector(".finder-unfold");
unfold?.addEventListener("click", () => {
  unfold.setAttribute("aria-expanded", String(unfold.getAttribute("aria-expanded") === "false"));
});

// Back finds the shelf as it was left, and a new visit finds all of it.
// Any tap may leave the page, and a dialog may have changed its entry in the history since the last.
document.addEventListener("click", () => {
  history.replaceState({ ...history.state, [KEPT]: buttons.filter(isPressed).map((button) => button.value) }, "");
});

narrow(history.state?.[KEPT] ?? []);
