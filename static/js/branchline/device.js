// What each device keeps for itself: the zoom, and whether the yard makes a sound.

import { speaker } from "../live/cues.js";
import { playEffects } from "../tv/effects.js";
import { memory } from "../ui.js";

const ZOOM = "parlor.branchline.zoom";
const SOUNDS = "parlor.branchline.sounds";
const ZOOMS = ["100", "150", "200"];

/** Phones start silent, since several lie around one table. */
function sounds() {
  return (memory[SOUNDS] ?? String(!matchMedia("(pointer: coarse)").matches)) === "true";
}

export function showPreferences() {
  document.getElementById("branchline-window")?.setAttribute("data-local-zoom", memory[ZOOM] ?? ZOOMS[0]);
  const toggle = document.getElementById("branchline-sounds");
  if (toggle instanceof HTMLInputElement) toggle.checked = sounds();
}

function zoomFurther() {
  memory[ZOOM] = ZOOMS[(ZOOMS.indexOf(memory[ZOOM] ?? ZOOMS[0]) + 1) % ZOOMS.length];
  showPreferences();
  const view = document.getElementById("branchline-window");
  view?.scrollTo((view.scrollWidth - view.clientWidth) / 2, (view.scrollHeight - view.clientHeight) / 3);
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("#branchline-zoom")) zoomFurther();
});

document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.id === "branchline-sounds") memory[SOUNDS] = String(target.checked);
});

// A finger pans by itself; a mouse drags.
document.addEventListener("pointermove", (event) => {
  if (event.pointerType !== "mouse" || event.buttons !== 1 || !(event.target instanceof Element)) return;
  event.target.closest("#branchline-window")?.scrollBy(-event.movementX, -event.movementY);
});

playEffects(() => (sounds() ? speaker() : undefined));
