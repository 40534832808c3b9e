// Puts the review's headline into the result. Asking for it also has the review ready by the first tap.

customElements.define(
  "tiles-headline",
  class extends HTMLElement {
    async connectedCallback() {
      const address = this.closest("a")?.href;
      if (!address) return;
      try {
        const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
        this.textContent = page.getElementById("tiles-headline")?.textContent ?? this.textContent;
      } catch {
        // The link stays, with the words that it came with.
      }
    }
  },
);
