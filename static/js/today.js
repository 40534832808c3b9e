// Tells the server this device's time zone, and renews a page that shows
// "today" once that is another day here.

const CHECK_MS = 15_000;
const YEAR_SECONDS = 365 * 24 * 60 * 60;

const root = new URL("../../..", import.meta.url).pathname;
const opened = Date.now();

function check() {
  const zone = -new Date().getTimezoneOffset();
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs a secure context
  document.cookie = `parlor_zone=${zone}; path=${root}; max-age=${YEAR_SECONDS}; samesite=lax`;
  const dated = document.querySelector("[data-today]");
  if (!(dated instanceof HTMLElement) || document.hidden) return;
  // The server's clock is the one that counts, so a device with a wrong one cannot reload for ever.
  const now = Number(dated.dataset.now) + Date.now() - opened;
  const today = new Date(now + zone * 60_000).toISOString().slice(0, 10);
  const heard = document.cookie.includes(`parlor_zone=${zone}`) && zone >= -12 * 60 && zone <= 14 * 60;
  if (heard && today !== dated.dataset.today) location.reload();
}

check();
setInterval(check, CHECK_MS);
document.addEventListener("visibilitychange", check);
// Going back must not show a puzzle as unsolved that has just been solved.
addEventListener("pageshow", (event) => event.persisted && document.querySelector("[data-today]") && location.reload());
