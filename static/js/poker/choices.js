// What a player sets before sending it: a bet's size, the cards to throw, an
// early choice, the chips to buy and the host's changes.

import { draftSettled, saveDraft } from "../live/page.js";

/** The slider is finer at its low end, where most bets are. */
const CURVE = 2.5;

/** Set while the slider changes the amount, so that it stays under the finger. */
let sliding = false;
/** The early choice that is on its way to the server. */
let early = "";

/** @param {string} selector */
function input(selector) {
  const found = document.querySelector(selector);
  return found instanceof HTMLInputElement ? found : undefined;
}

/** @param {number} amount */
export function setAmount(amount) {
  const field = input(".poker-amount");
  if (field) field.value = String(Math.min(Number(field.max), Math.max(Number(field.min), amount)));
  showAmount();
}

/** @param {number} steps */
export function stepAmount(steps) {
  const field = input(".poker-amount");
  if (field) setAmount(Number(field.value) + steps * Number(field.dataset.step));
}

/** @param {number} position From 0 to 1. */
function slideTo(position) {
  const field = input(".poker-amount");
  if (!field) return;
  const [least, most, step] = [field.min, field.max, field.dataset.step].map(Number);
  const amount = Math.round((least + (most - least) * position ** CURVE) / step) * step;
  setAmount(position === 1 ? most : position === 0 ? least : amount);
}

/** A number that is out of range is sent as it is: the server says what is allowed. */
function showAmount() {
  const [field, slider] = [input(".poker-amount"), input(".poker-slider")];
  const raise = document.querySelector(".poker-raise");
  if (!field || !slider || !(raise instanceof HTMLButtonElement)) return;
  const [amount, least, most] = [field.value, field.min, field.max].map(Number);
  raise.value = `cbr ${amount}`;
  const [label, figure] = [raise.querySelector("span"), raise.querySelector("b")];
  if (label) label.textContent = label.dataset[field.value === field.dataset.allIn ? "allIn" : "usual"] ?? "";
  if (figure) figure.textContent = amount.toLocaleString("en").replaceAll(",", field.dataset.thousands ?? "");
  if (!sliding) slider.value = String(100 * Math.max(0, (amount - least) / (most - least)) ** (1 / CURVE));
  slider.style.setProperty("--filled", `${slider.value}%`);
  slider.setAttribute("aria-valuetext", field.value);
  const sizes = [...document.querySelectorAll("[data-size]")];
  const pressed = sizes.filter((size) => size.getAttribute("data-size") === field.value).pop();
  for (const size of sizes) size.setAttribute("aria-pressed", String(size === pressed));
}

function showDiscards() {
  const draw = document.querySelector(".poker-draw");
  const label = draw?.querySelector("span");
  if (!(draw instanceof HTMLButtonElement) || !label) return;
  const cards = [...document.querySelectorAll(".poker-discards :checked")].map((box) => box.getAttribute("value"));
  draw.value = `sd ${cards.join("")}`;
  label.textContent = cards.length > 0 ? `${label.dataset.some} ${cards.length}` : (label.dataset.none ?? "");
}

function showEarlyChoice() {
  if (draftSettled()) return;
  for (const choice of document.querySelectorAll("[data-draft]")) {
    choice.setAttribute("aria-pressed", String(choice.getAttribute("data-draft") === early));
  }
}

/** Puts the fields of a dialog's form into the moves that its buttons send. */
function fillMoves() {
  for (const button of document.querySelectorAll("[data-fill]")) {
    if (!(button instanceof HTMLButtonElement) || !button.form) continue;
    const fields = new FormData(button.form);
    button.value = (button.dataset.fill ?? "").replace(/\$(\w+)/g, (_, name) =>
      String(Number(fields.get(name) ?? NaN)),
    );
  }
}

/** @param {HTMLButtonElement} button */
function setPurchase(button) {
  const field = button.form?.elements.namedItem("chips");
  if (field instanceof HTMLInputElement) field.value = button.dataset.buy ?? "";
  fillMoves();
}

/**
 * Marks the button whose move is on its way. The form stays busy until the page shows the result.
 * @param {SubmitEvent} event
 */
function markSent({ target, submitter }) {
  if (!(target instanceof HTMLFormElement) || target.hasAttribute("aria-busy")) return;
  for (const button of target.elements) button.toggleAttribute("data-local-sent", button === submitter);
}

/** Puts back what an update has overwritten. */
export function showChoices() {
  showAmount();
  showDiscards();
  showEarlyChoice();
  fillMoves();
}

export function handleChoices() {
  document.addEventListener("submit", markSent, { capture: true });
  document.addEventListener("input", ({ target }) => {
    sliding = target instanceof HTMLInputElement && target.matches(".poker-slider");
    if (sliding) slideTo(Number(/** @type {HTMLInputElement} */ (target).value) / 100);
    else showChoices();
    sliding = false;
  });
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    if (button?.dataset.size) setAmount(Number(button.dataset.size));
    if (button?.dataset.buy) setPurchase(button);
    if (!button?.dataset.draft) return;
    early = button.getAttribute("aria-pressed") === "true" ? "" : button.dataset.draft;
    saveDraft(early);
    showEarlyChoice();
  });
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLInputElement && target.matches(".poker-amount")) target.select();
  });
}
