// Counts down every element with a data-deadline, in table time.

let millis = 0;
let ticking = false;
let setAt = 0;

/** @param {{ millis: number, ticking: boolean }} clock */
export function setClock(clock) {
  ({ millis, ticking } = clock);
  setAt = Date.now();
}

export function tick() {
  const now = ticking ? millis + Date.now() - setAt : millis;
  for (const face of document.querySelectorAll("[data-deadline]")) {
    const due = Number(face.getAttribute("data-deadline")) - now;
    const left = face.hasAttribute("data-overtime") ? due : Math.max(0, due);
    const text = spell(Math.ceil(left / 1000), face.getAttribute("data-days"));
    if (face.textContent !== text) face.textContent = text;
    if (left < 10000) face.setAttribute("data-local-low", "");
    else face.removeAttribute("data-local-low");
    const span = Number(face.getAttribute("data-span"));
    if (span && face instanceof HTMLElement) face.style.setProperty("--left", Math.min(1, left / span).toFixed(3));
  }
}

/**
 * @param {number} seconds
 * @param {string | null} days
 */
function spell(seconds, days) {
  if (days && seconds >= 86400) return days.replace("{n}", String(Math.round(seconds / 86400)));
  const time = new Date(Math.abs(seconds) * 1000).toISOString().slice(11, 19);
  return (seconds < 0 ? "−" : "") + time.replace(/^(00:)?0?/, "");
}
