// Reads the game off the page that the server drew, afresh after every update.

/** @typedef {{ name: string, down: boolean, open: boolean, cells: number[], element: HTMLElement }} Word */
/** @typedef {NonNullable<ReturnType<typeof readBoard>>} Board */

export function readBoard() {
  const root = document.getElementById("duel");
  const hand = document.getElementById("duel-hand");
  if (!root || !hand) return undefined;
  /** @type {Map<number, Element>} */
  const cells = new Map();
  /** @type {Map<number, string>} */
  const shown = new Map();
  for (const element of root.querySelectorAll(".duel-cell")) {
    const key = element.getAttribute("data-key");
    cells.set(cellOf(element), element);
    if (key) shown.set(cellOf(element), key);
  }
  const clues = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(".duel-clue")]);
  const together = "together" in root.dataset;
  return {
    root,
    hand,
    cells,
    shown,
    together,
    round: root.dataset.round ?? "",
    width: Number(root.dataset.width),
    playing: "playing" in root.dataset,
    myTurn: "mine" in root.dataset,
    /** @param {number} cell */
    locked: (cell) => (together ? Boolean(cells.get(cell)?.classList.contains("confirmed")) : shown.has(cell)),
    /** @param {number} cell Its key, and the other one of a cell with two answers, such as C/B. */
    keysOf(cell) {
      const answers = cells.get(cell)?.querySelector(".duel-letter")?.textContent?.split("/") ?? [];
      return shown.has(cell) ? [shown.get(cell), ...answers.map((answer) => answer[0])].join("") : "";
    },
    words: clues.map((element) => ({
      element,
      name: element.dataset.word ?? "",
      down: "down" in element.dataset,
      open: !element.classList.contains("closed"),
      cells: (element.dataset.cells ?? "").split(" ").map(Number),
    })),
  };
}

/** @param {Element} element */
export function cellOf(element) {
  return Number(element.id.slice("duel-c".length));
}
