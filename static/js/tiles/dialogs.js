// The two dialogs that the script fills: a blank's letter, and an exchange.

import { facts, part } from "./board.js";
import { dress } from "./paint.js";

/**
 * @param {string} name
 * @param {HTMLElement[]} choices
 */
function open(name, choices) {
  const list = part(name);
  list?.replaceChildren(...choices);
  list?.closest("dialog")?.showModal();
}

/** @type {(face: string) => HTMLElement} */
const button = (face) =>
  dress(Object.assign(document.createElement("button"), { type: "button" }), { face, letter: "" });

/** @param {(letter: string) => void} chosen */
export function askLetter(chosen) {
  const choices = [...(facts().alphabet ?? "")].map((letter) => {
    const choice = button(letter);
    choice.dataset.value = "";
    choice.setAttribute("aria-label", letter);
    choice.onclick = () => {
      choice.closest("dialog")?.close();
      chosen(letter);
    };
    return choice;
  });
  open("letters", choices);
}

/** @param {import("./hand.js").Hand} hand */
export function askExchange(hand) {
  const picked = new Set();
  const writeMove = () => {
    const faces = hand.flatMap((tile) => (picked.has(tile) ? tile.face : []));
    const submit = part("swap")?.querySelector("button");
    if (submit) Object.assign(submit, { value: `exchange ${faces.join("")}`, disabled: !faces.length });
  };
  const choices = hand.map((tile) => {
    const choice = button(tile.face);
    choice.setAttribute("aria-pressed", "false");
    choice.onclick = () => {
      if (!picked.delete(tile)) picked.add(tile);
      choice.setAttribute("aria-pressed", `${picked.has(tile)}`);
      writeMove();
    };
    return choice;
  });
  writeMove();
  open("unwanted", choices);
}
