// Keeps the screen on, where the browser offers that.

export function keepAwake() {
  if (!("wakeLock" in navigator)) return;
  // The lock ends whenever the page is hidden, and a set on battery may refuse it.
  const ask = () => document.hidden || navigator.wakeLock.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", ask);
  document.addEventListener("click", ask);
  ask();
}
