// The service worker. It shows notices and opens their games, and has no part in loading pages.

/**
 * The types of a worker cannot be loaded beside those of pages, so these name what is used.
 * @typedef {{ id: string, tag: string, title: string, body: string, path: string }} Message
 * @typedef {{ focus(): Promise<unknown>, navigate(url: string): Promise<unknown> }} Tab
 * @typedef {{ waitUntil(work: Promise<unknown>): void, data: { json(): Message }, notification: Notification }} WorkerEvent
 * @typedef {object} WorkerScope
 * @property {ServiceWorkerRegistration} registration
 * @property {{ claim(): Promise<void>, matchAll(): Promise<Tab[]>, openWindow(url: string): Promise<unknown> }} clients
 * @property {() => Promise<void>} skipWaiting
 * @property {(type: string, listener: (event: WorkerEvent) => unknown) => void} addEventListener
 */

const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));

/**
 * Notes a notice as its table's last, and reports whether it was that already. It may have been dismissed since.
 * @param {string} tag
 * @param {string} id
 */
async function isRepeat(tag, id) {
  const last = await caches.open("notices");
  const repeat = (await (await last.match(tag))?.text()) === id;
  await last.put(tag, new Response(id));
  return repeat;
}

/**
 * A notice replaces the last of its table. One that comes again does so in silence, since browsers insist that each is shown.
 * @param {Message} message
 */
async function showNotice({ id, tag, title, body, path }) {
  const { registration } = worker;
  const repeat = await isRepeat(tag, id).catch(() => false);
  const icon = `${registration.scope}static/any/art/icon-192.png`;
  const options = { body, tag, icon, renotify: !repeat, silent: repeat, data: { url: registration.scope + path } };
  await registration.showNotification(title, options);
}

/**
 * Uses a tab that is open, so that a long game does not leave one for each turn.
 * @param {string} url
 */
async function openGame(url) {
  const [tab] = await worker.clients.matchAll();
  if (!tab) return worker.clients.openWindow(url);
  await tab.focus();
  return tab.navigate(url);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("push", (event) => event.waitUntil(showNotice(event.data.json())));
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openGame(event.notification.data.url));
});
