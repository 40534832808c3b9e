// Steps through a replay by buttons, slider and keys, fetching each step in place.

const stepper = /** @type {HTMLElement} */ (document.getElementById("stepper"));
const slider = /** @type {HTMLInputElement} */ (stepper.querySelector("input"));

/** @type {Record<string, () => number>} */
const ways = {
  first: () => 0,
  previous: () => slider.valueAsNumber - 1,
  next: () => slider.valueAsNumber + 1,
  last: () => Number(slider.max),
};

/** @type {Record<string, string>} */
const keys = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "last" };

let shown = slider.value;
let loading = false;

/** @param {string} html */
function show(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  // What the viewer chose to look at outlasts a step.
  const chosen = document.querySelector("#board [type=radio]:checked")?.id;
  for (const fresh of page.querySelectorAll("[data-hash]")) {
    const slot = document.getElementById(fresh.id);
    if (slot?.dataset.hash !== fresh.getAttribute("data-hash")) slot?.replaceWith(fresh);
  }
  if (chosen) document.getElementById(chosen)?.click();
  for (const list of document.querySelectorAll("[data-follow]")) list.scrollTop = list.scrollHeight;
  const announcer = document.getElementById("announcer");
  if (announcer) announcer.textContent = document.getElementById("status")?.textContent ?? "";
}

/** Fetches one step at a time, skipping those that the slider has passed meanwhile. */
async function catchUp() {
  if (loading) return;
  loading = true;
  try {
    while (shown !== slider.value) {
      const step = slider.value;
      const address = `${stepper.dataset.source}&step=${step}`;
      const response = await fetch(address);
      if (!response.ok) return location.assign(address);
      show(await response.text());
      shown = step;
      delete document.documentElement.dataset.connection;
    }
    history.replaceState(history.state, "", `${stepper.dataset.source}&step=${shown}`);
  } catch {
    slider.value = shown;
    document.documentElement.dataset.connection = "offline";
  } finally {
    loading = false;
  }
}

/** @param {string} way */
function go(way) {
  slider.valueAsNumber = ways[way]();
  catchUp();
}

slider.addEventListener("input", catchUp);

for (const button of stepper.querySelectorAll("button")) {
  button.addEventListener("click", () => go(button.dataset.step ?? "next"));
}

document.addEventListener("keydown", (event) => {
  const way = keys[event.key];
  if (!way || event.altKey || event.metaKey || event.ctrlKey || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  go(way);
});
