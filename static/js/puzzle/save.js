// A solo puzzle's page: its pause, the rules of a kind that is new, and the result that opens once the board has had its moment.

import { onUpdate } from "../live/page.js";
import { memory, openDialog } from "../ui.js";
import "./share.js";
import { mindClock } from "./timer.js";

const LAST_LOOK_MS = 1100;

/** @type {string | undefined} */
let shownRound;

/** @param {boolean} justEnded */
async function showResult(justEnded) {
  const result = document.getElementById("puzzle-result");
  if (!(result instanceof HTMLDialogElement) || result.dataset.moment === shownRound) return;
  shownRound = result.dataset.moment;
  const look = new Promise((resolve) => setTimeout(resolve, LAST_LOOK_MS));
  await loadEarnings();
  await look;
  // Someone who asked for the solution, or came back to a finished board, wants to see it.
  if (justEnded && result.isConnected && document.querySelector("#puzzle-board.solved")) openDialog(result);
}

async function loadEarnings() {
  const earned = document.getElementById("puzzle-earned");
  if (!earned?.dataset.from) return;
  try {
    const response = await fetch(earned.dataset.from);
    if (response.ok) earned.innerHTML = await response.text();
  } catch {
    // The link that is there already leads to the same news.
  }
}

/** Opens the rules when this device first meets a kind, unless they stand beside the board. */
function introduce() {
  const kind = document.querySelector("[data-fresh-kind]")?.getAttribute("data-fresh-kind");
  const rules = document.getElementById("puzzle-rules");
  if (!kind || memory[`parlor.puzzle.met.${kind}`] || !(rules instanceof HTMLDialogElement)) return;
  memory[`parlor.puzzle.met.${kind}`] = "yes";
  if (!document.getElementById("puzzle-aside")?.offsetHeight) openDialog(rules);
}

new MutationObserver(mindClock).observe(document.body, { subtree: true, attributeFilter: ["open"] });

onUpdate(() => {
  introduce();
  showResult(true);
});
introduce();
showResult(false);
