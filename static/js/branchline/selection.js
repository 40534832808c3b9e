// What is selected is one value. The server has drawn every selection's targets,
// and names on each element the selections under which it shows or shines.

const NOTHING = "nothing";

let selected = NOTHING;

/** @param {string} name Selects it, or nothing if it was selected. */
export function toggleSelection(name) {
  selected = selected === name ? NOTHING : name;
  showSelection();
}

export function clearSelection() {
  toggleSelection(selected);
}

/** Also puts back what an update has overwritten. */
export function showSelection() {
  if (!document.querySelector(`[data-select="${selected}"]`)) selected = NOTHING;
  for (const element of document.querySelectorAll("[data-when]")) {
    element.toggleAttribute("hidden", !element.matches(`[data-when~="${selected}"]`));
  }
  for (const spot of document.querySelectorAll("[data-advised-when]")) {
    spot.toggleAttribute("data-advised", spot.matches(`[data-advised-when~="${selected}"]`));
  }
  for (const spot of document.querySelectorAll("[data-select]")) {
    spot.setAttribute("aria-pressed", String(spot.matches(`[data-select="${selected}"]`)));
  }
  light(document.querySelector("[data-local-pressed]")?.getAttribute("data-lights") ?? selected);
}

/** @param {string} name A selection, or a pull that is on its way to the server. */
function light(name) {
  for (const spot of document.querySelectorAll("[data-lit-by]")) {
    spot.toggleAttribute("data-local-lit", spot.matches(`[data-lit-by~="${name}"]`));
  }
}
