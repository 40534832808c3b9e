// Moves through a review's turns in place. Without it, the same links load whole pages.

import "./define.js";

/** @type {AbortController | undefined} */
let loading;

/**
 * @param {string} address
 * @param {boolean} reveal Whether the turn is to be scrolled into view.
 */
async function show(address, reveal) {
  loading?.abort();
  loading = new AbortController();
  const { signal } = loading;
  try {
    const html = await (await fetch(address, { signal })).text();
    const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("tiles-turns");
    if (!fresh) return location.assign(address);
    const focused = reveal ? "tiles-choice-0" : (document.activeElement?.id ?? "");
    document.getElementById("tiles-turns")?.replaceWith(fresh);
    document.getElementById(focused)?.focus({ preventScroll: true });
    history.replaceState(history.state, "", address);
    delete document.documentElement.dataset.connection;
    if (reveal) document.getElementById("tiles-turn")?.scrollIntoView();
    const announcer = document.getElementById("announcer");
    if (announcer) announcer.textContent = document.getElementById("tiles-turn-name")?.textContent ?? "";
  } catch {
    if (!signal.aborted) document.documentElement.dataset.connection = "offline";
  }
}

/** @param {Element | null | undefined} link */
function follow(link, reveal = false) {
  if (link instanceof HTMLAnchorElement) show(link.href, reveal);
}

document.addEventListener("click", (event) => {
  if (!(event.target instanceof Element) || event.metaKey || event.ctrlKey || event.shiftKey) return;
  const link = event.target.closest("a[data-turn]");
  const graph = event.target.closest("#tiles-graph")?.getBoundingClientRect();
  if (link) {
    event.preventDefault();
    follow(link, link.getAttribute("data-turn") === "reveal");
  } else if (graph) {
    const turns = document.querySelectorAll("#tiles-turn-list a");
    follow(turns[Math.floor(((event.clientX - graph.left) / graph.width) * turns.length)]);
  }
});

/** @type {Record<string, string>} */
const keys = { ArrowLeft: "tiles-previous", ArrowRight: "tiles-next" };

document.addEventListener("keydown", (event) => {
  const id = keys[event.key];
  if (!id || event.altKey || event.metaKey || event.ctrlKey || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  follow(document.getElementById(id), true);
});
