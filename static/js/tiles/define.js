// Explains a word when it is tapped: on a board, or wherever a data-define names it.
// Replays and reviews run it alone.

/**
 * The run of letters through one place of a line.
 * @param {(Element | undefined)[]} cells
 * @param {number} at
 */
function runThrough(cells, at) {
  const line = cells.map((cell) => cell?.querySelector(".tile")?.textContent || " ").join("");
  return line[at] === " " ? "" : line.slice(line.lastIndexOf(" ", at) + 1).split(" ")[0];
}

/** The words across and down through a square. @param {HTMLTableCellElement} cell */
function wordsAt(cell) {
  const row = /** @type {HTMLTableRowElement} */ (cell.parentElement);
  const column = [...(cell.closest("table")?.rows ?? [])].map(({ cells }) => cells[cell.cellIndex]);
  const runs = [runThrough([...row.cells], cell.cellIndex), runThrough(column, row.rowIndex)];
  return runs.filter((run) => run.length > 1).join(" ");
}

let asked = 0;

/** @param {string} words */
async function define(words) {
  const senses = document.getElementById("tiles-senses");
  const dialog = senses?.closest("dialog");
  if (!senses || !dialog) return;
  const turn = ++asked;
  const problem = Object.assign(document.createElement("p"), { className: "soft" });
  let html = "";
  try {
    const address = new URL(senses.dataset.source ?? "", location.href);
    address.searchParams.set("q", `define ${words}`);
    const response = await fetch(address, { headers: { "Parlor-Live": "1" } });
    if (response.ok) html = await response.text();
    else problem.textContent = (await response.json()).error.message;
  } catch {
    problem.textContent = senses.dataset.offline ?? "";
  }
  if (turn !== asked || !dialog.isConnected) return;
  // Filled first, so that it does not jump once it is open.
  if (html) senses.innerHTML = html;
  else senses.replaceChildren(problem);
  if (!dialog.open) dialog.showModal();
}

// On the window, so that the table's script has had its say.
addEventListener("click", ({ target, defaultPrevented }) => {
  if (defaultPrevented || !(target instanceof Element)) return;
  const cell = target.closest(".tiles-grid td");
  const named = target.closest("[data-define]")?.getAttribute("data-define");
  const words = named ?? (cell instanceof HTMLTableCellElement ? wordsAt(cell) : "");
  if (words) define(words);
});
