// Fills a form that turns notices on with this browser's push subscription.

const able = "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;
document.documentElement.toggleAttribute("data-local-push", able);

/** Lets go of the browser's address, so that nothing more can be sent to it. */
async function unsubscribe() {
  const registration = await navigator.serviceWorker.getRegistration();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
}

/**
 * Resolves with why it could not, if so.
 * @param {HTMLFormElement} form
 * @param {HTMLInputElement} field
 * @returns {Promise<string | undefined>}
 */
async function subscribe(form, field) {
  const { key = "", worker = "", blocked, unable } = form.dataset;
  if (!able) return unable;
  // Safari asks only while the tap is fresh, so this comes first.
  if ((await Notification.requestPermission()) !== "granted") return blocked;
  const answer = await (await fetch(key, { method: "POST", headers: { "Parlor-Live": "1" } })).json();
  if (answer.location) location.assign(answer.location);
  if (!answer.key) return answer.error?.message;
  await navigator.serviceWorker.register(worker);
  const { pushManager } = await navigator.serviceWorker.ready;
  // An earlier address may be another player's, or tied to another key.
  await unsubscribe();
  field.value = JSON.stringify(
    await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: answer.key }),
  );
  form.removeAttribute("aria-busy");
  form.requestSubmit();
  field.value = "";
}

/** @param {SubmitEvent} event */
async function onSubmit(event) {
  const form = event.target;
  if (!(form instanceof HTMLFormElement)) return;
  if (form.dataset.notices === "off" && able) return unsubscribe().catch(() => {}); // The server stops sending anyway.
  const field = form.elements.namedItem("subscription");
  if (!(field instanceof HTMLInputElement) || field.value || (!able && "orNtfy" in form.dataset)) return;
  event.preventDefault();
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  const refusal = await subscribe(form, field).catch(() => form.dataset.failed);
  if (!refusal) return;
  form.removeAttribute("aria-busy");
  form.querySelector("[data-refusal]")?.replaceChildren(refusal);
}

document.addEventListener("submit", onSubmit, { capture: true });
