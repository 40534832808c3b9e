// The table's frame: it counts unread chat, and opens the result when a game ends.

import { onUpdate } from "./live/page.js";
import { memory, openDialog } from "./ui.js";

const READ = `parlor.read:${location.pathname}`;

/** How long the last move has to land before the result covers it, in milliseconds. */
const LAST_LOOK = 900;

const chat = document.getElementById("chat");

function countUnread() {
  const badge = document.getElementById("unread");
  if (!chat || !badge) return;
  const numbers = [...chat.querySelectorAll("[data-heard]")].map((said) => Number(said.getAttribute("data-heard")));
  if (chat.offsetHeight > 0 && numbers.length > 0) memory[READ] = String(numbers.at(-1));
  const read = Number(memory[READ] ?? 0);
  const unread = numbers.filter((number) => number > read).length;
  badge.textContent = unread > 0 ? String(unread) : "";
}

/** @type {string | undefined} */
let shownRound;

/** @param {number} delay */
function showResult(delay) {
  const result = document.getElementById("result-card");
  if (!(result instanceof HTMLDialogElement) || result.dataset.moment === shownRound) return;
  shownRound = result.dataset.moment;
  const finale = delay > 0 ? Number(result.style.getPropertyValue("--finale")) : 0;
  setTimeout(() => result.isConnected && openDialog(result), delay + finale);
}

let freeSeat = false;

/** The invitation has done its job once the last seat is taken. */
function closeSpentInvitation() {
  const wasFree = freeSeat;
  freeSeat = document.querySelector("#signals [data-invites]") !== null;
  const invitation = document.getElementById("invite");
  if (wasFree && !freeSeat && invitation instanceof HTMLDialogElement) invitation.close();
}

/** @param {number} delay */
function refresh(delay) {
  countUnread();
  closeSpentInvitation();
  showResult(delay);
}

onUpdate(() => refresh(LAST_LOOK));
chat?.addEventListener("focusin", countUnread);
refresh(0);
