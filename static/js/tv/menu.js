// Shows the languages while somebody uses the television's remote, mouse or keyboard.

const SHOWN_MS = 6000;

/** @param {HTMLElement | null} menu */
export function offerMenu(menu) {
  if (!menu) return;
  let timer = 0;
  const show = () => {
    // The pairing code has the languages under it.
    menu.hidden = document.querySelector(".tv-code") !== null;
    clearTimeout(timer);
    timer = setTimeout(() => {
      menu.hidden = true;
    }, SHOWN_MS);
  };
  document.addEventListener("keydown", show);
  document.addEventListener("click", show);
  document.addEventListener("pointermove", (event) => {
    // A finger would land on a language that was not there as it came down.
    if (event.pointerType !== "touch") show();
  });
}
