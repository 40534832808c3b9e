// Fetches the night's ledger while it is open, so that moves need not carry it.

/** The table as it was when the ledger was last asked for. */
let asked = "";

export async function refreshLedger() {
  const night = document.getElementById("poker-night");
  const stakes = `${document.getElementById("poker")?.dataset.hand} ${document.getElementById("players")?.textContent}`;
  if (!night?.closest("dialog")?.open || stakes === asked) return;
  asked = stakes;
  try {
    const response = await fetch(night.dataset.source ?? "", { headers: { "Parlor-Live": "1" } });
    const html = await response.text();
    if (response.ok && asked === stakes) night.innerHTML = html;
  } catch {
    asked = ""; // The offline banner says why, and the next update asks again.
  }
}

export function handleLedger() {
  // On the window, this runs after the page has opened the dialog.
  addEventListener("click", ({ target }) => {
    if (!(target instanceof Element) || !target.closest('[data-open="poker-ledger"]')) return;
    asked = "";
    refreshLedger();
  });
}
