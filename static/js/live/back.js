// Makes Back close a dialog, as it does in a phone's apps, by giving the page a spare entry in the history.
// Closing a dialog leaves that entry there, since going back could cancel a page that the dialog asked for.
// So Back and Forward pass over it when nothing is open.

/** @type {string | undefined} The page's address, while it stands on its spare entry. */
let spare;

const topDialog = () =>
  /** @type {HTMLDialogElement | undefined} */ ([...document.querySelectorAll("dialog:modal")].pop());

function guardDialog() {
  if (!topDialog()) return;
  if (history.state?.entry !== "spare") {
    const { state } = history;
    history.replaceState({ entry: "first" }, "");
    // The page may be scrolled elsewhere by the time that Back closes a dialog.
    history.scrollRestoration = "manual";
    history.pushState({ ...state, entry: "spare" }, "");
    history.scrollRestoration = "auto";
  }
  spare = location.href;
}

function noteEntry() {
  spare = history.state?.entry === "spare" ? location.href : undefined;
}

addEventListener("popstate", ({ state }) => {
  const [left, dialog] = [spare, topDialog()];
  noteEntry();
  if (state?.entry === "spare" && !dialog) history.forward();
  if (state?.entry !== "first" || !left) return;
  if (!dialog) return history.back();
  history.replaceState(state, "", left);
  dialog.close();
  setTimeout(() => (history.scrollRestoration = "auto"));
});
addEventListener("pagehide", () => (spare = undefined));
addEventListener("pageshow", noteEntry);
new MutationObserver(guardDialog).observe(document.body, { subtree: true, attributeFilter: ["open"] });
noteEntry();
