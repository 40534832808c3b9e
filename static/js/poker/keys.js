// Keyboard play. Each control names its own key, so a key does only what a tap could.

import { stepAmount } from "./choices.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowUp: 1, ArrowDown: -1 };

/** @param {string} selector */
function find(selector) {
  return /** @type {HTMLElement | null} */ (document.querySelector(`#hand ${selector}`));
}

export function handleKeys() {
  document.addEventListener("keydown", (event) => {
    const { target, key, code } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof Element)) return;
    if (document.querySelector("dialog:modal") || target.closest("dialog")) return;
    const amount = find(".poker-amount");
    if (amount && key in STEPS) stepAmount(STEPS[key]);
    else if (key === "Enter" && target.matches(".poker-amount, .poker-slider")) find(".poker-raise")?.click();
    else if (amount && code === "KeyA") amount.focus();
    else {
      // The code is the same in any layout. Digits in the field are an amount.
      const name = code.match(target === amount ? /^Key(\w)$/ : /^(?:Key|Digit)(\w)$/)?.[1];
      const control = name && !event.repeat ? find(`[aria-keyshortcuts="${name}"]`) : null;
      if (!control) return;
      control.click();
    }
    event.preventDefault();
  });
}
