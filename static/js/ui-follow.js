// Takes the device where the evening goes: to a room's next table, and back in after an approval.

import { onUpdate } from "./live/page.js";
import { memory } from "./ui.js";

const FOLLOWED = "parlor.followed";
const MOST_REMEMBERED = 30;

/** Each call is followed once, so that nobody is kept from going back to the room. */
function follow() {
  const call = document.querySelector("[data-go]");
  if (!(call instanceof HTMLElement)) return;
  const { go = "", goKey = "" } = call.dataset;
  const followed = (memory[FOLLOWED] ?? "").split(" ");
  if (followed.includes(goKey)) return;
  memory[FOLLOWED] = [goKey, ...followed].slice(0, MOST_REMEMBERED).join(" ");
  if (location.pathname !== go) location.assign(go);
}

function submit() {
  const form = document.querySelector("[data-submit]:not([data-local-sent])");
  if (!(form instanceof HTMLFormElement)) return;
  form.toggleAttribute("data-local-sent", true);
  form.submit();
}

for (const act of [follow, submit]) {
  onUpdate(act);
  act();
}
