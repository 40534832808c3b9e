// Keeps a television's page live: by an event stream, or by polling while that
// is silent. It and all that it imports keep to what Chromium 68 knows.

import { setClock, showClocks } from "../live/clock.js";
import { canDraw, morph } from "../live/morph.js";
import { keepAwake } from "./awake.js";
import { offerMenu } from "./menu.js";
import { allowSound, sound } from "./sound.js";

/** @typedef {import("../live/updates.js").Update} Update */

const POLL_MS = 1000;
// The server sends a heartbeat every ten seconds.
const SILENCE_MS = 25000;

const base = document.body.dataset.liveUrl;
/** @type {Update} */
let latest = JSON.parse(document.body.dataset.liveStart || "")[0];
/** @type {EventSource} */
let stream;
let streamBegan = 0;
let heard = 0;
let pollBegan = 0;
let failures = 0;

function shown() {
  const slots = Array.from(document.querySelectorAll("[data-hash]"));
  return slots.map((slot) => `${slot.id}=${slot.getAttribute("data-hash")}`).join("&");
}

/** @param {Update} update */
function receive(update) {
  failures = 0;
  document.documentElement.removeAttribute("data-connection");
  if (update.edition !== latest.edition) return location.reload();
  if (update.run === latest.run && update.version < latest.version) return;
  const { hashes = {}, html = {} } = update;
  const outdated = Array.from(document.querySelectorAll("[data-hash]")).filter(
    (slot) => slot.getAttribute("data-hash") !== hashes[slot.id],
  );
  if (outdated.some((slot) => !canDraw(update, slot.id, slot.getAttribute("data-hash")))) return void poll();
  latest = update;
  for (const slot of outdated) {
    morph(slot, html[slot.id]);
    slot.setAttribute("data-hash", hashes[slot.id]);
  }
  if (update.clock) setClock(update.clock, true);
  showClocks();
  sound(true);
}

function listen() {
  if (stream) stream.close();
  streamBegan = Date.now();
  stream = new EventSource(`${base}/events?shown=${encodeURIComponent(shown())}`);
  stream.onmessage = (event) => {
    heard = Date.now();
    receive(JSON.parse(event.data));
  };
  stream.onerror = () => {
    heard = 0;
  };
}

async function poll() {
  if (Date.now() - pollBegan < SILENCE_MS) return;
  pollBegan = Date.now();
  try {
    const response = await fetch(`${base}/poll`, {
      credentials: "same-origin",
      headers: { "Parlor-Live": "1", "Parlor-Shown": shown() },
    });
    const { updates = [] } = await response.json();
    // What it showed is gone, and its page says what to do.
    if (response.status === 404) location.reload();
    for (const update of updates) receive(update);
  } catch {
    if (++failures > 1) document.documentElement.setAttribute("data-connection", "offline");
  }
  pollBegan = 0;
}

function pollIfSilent() {
  if (Date.now() - heard < SILENCE_MS) return;
  poll();
  if (Date.now() - streamBegan > SILENCE_MS) listen();
}

if (latest.clock) setClock(latest.clock, true);
showClocks();
sound(false);
allowSound(document.getElementById("tv-sound"));
offerMenu(document.getElementById("tv-menu"));
keepAwake();
listen();
setInterval(showClocks, 250);
setInterval(pollIfSilent, POLL_MS);
// A poll each minute corrects the clock, and keeps a pairing code from expiring.
setInterval(poll, 60000);
