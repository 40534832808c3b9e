// Lists the texts within an element that do not fit where they stand. A player's name may be shortened.
(root) => {
  const SLACK = 1.5;
  const faults = [];
  const nameOf = (e) => e.localName + (e.id ? `#${e.id}` : [...e.classList].map((c) => `.${c}`).join(""));
  const report = (e, text, fault) => faults.push(`“${text.trim().slice(0, 50)}” (${nameOf(e)}) ${fault}`);
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
  const isPainted = (style) =>
    style.backgroundColor !== "rgba(0, 0, 0, 0)" ||
    style.backgroundImage !== "none" ||
    (style.borderLeftWidth !== "0px" && style.borderRightWidth !== "0px");
  const isSeen = (e) =>
    e.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !e.closest("svg, textarea, select, .visually-hidden");

  // A line's box is higher than its letters, so only its middle counts.
  const linesOf = (node, from = 0, to = node.length) => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()]
      .filter((r) => r.width > 0)
      .map((r) => ({ left: r.left, right: r.right, top: r.top + r.height / 3, bottom: r.bottom - r.height / 3 }));
  };
  const beside = (line, box) => line.left < box.left - SLACK || line.right > box.right + SLACK;
  const beyond = (line, box) => line.top < box.top - SLACK || line.bottom > box.bottom + SLACK;

  // Follows a text up through its boxes. Texts of one layer move together, and must not meet.
  const place = (e, lines) => {
    let [attached, scrolled, layer] = [true, false, null];
    for (let box = e; box && box !== document.body; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (style.display === "contents" || style.display === "inline") continue;
      const edges = box.getBoundingClientRect();
      const clips = style.overflowX !== "visible";
      if (style.clipPath === "inset(50%)" || (clips && (edges.width <= 1 || edges.height <= 1)))
        return { unseen: true };
      const wide = lines.some((line) => beside(line, edges));
      scrolled ||= scrolls(style.overflowY);
      const high = !scrolled && lines.some((line) => beyond(line, edges));
      if (scrolls(style.overflowX) && box.matches("nav, pre, [tabindex]:not(.dialog-body), .zoom-window"))
        return { layer: layer ?? box };
      if (wide || high) {
        if (clips) return box.matches(".name") ? { unseen: true } : { fault: `is cut off by ${nameOf(box)}` };
        if (attached && (isPainted(style) || box.matches("button, .button")))
          return { fault: `sticks out of ${nameOf(box)}` };
      }
      const spread = lines.at(-1)?.bottom - lines[0]?.top + 2 * (lines[0]?.bottom - lines[0]?.top);
      if (attached && !scrolled && lines.length > 1 && spread > edges.height + 4 * SLACK)
        return { fault: `has too many lines for ${nameOf(box)}` };
      const lifted = style.position !== "static" && style.position !== "relative";
      attached &&= !lifted;
      if (scrolled || style.position === "fixed" || style.position === "sticky") layer ??= box;
      if (style.position === "fixed") break;
    }
    const off = lines.some((line) => beside(line, { left: 0, right: document.documentElement.clientWidth }));
    return off ? { fault: "leaves the screen" } : { layer };
  };

  const placed = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const e = node.parentElement;
    if (!/[\p{L}\d]{2}/u.test(node.data) || !isSeen(e)) continue;
    const lines = linesOf(node);
    const { unseen, fault, layer } = place(e, lines);
    if (fault) report(e, node.data, fault);
    if (unseen || fault) continue;
    const met = placed.find(
      (other) =>
        other.layer === layer &&
        other.lines.some((a) =>
          lines.some(
            (b) => a.left + SLACK < b.right && b.left + SLACK < a.right && a.top < b.bottom && b.top < a.bottom,
          ),
        ),
    );
    if (met) report(e, node.data, `runs into “${met.text.trim().slice(0, 30)}”`);
    placed.push({ text: node.data, lines, layer });
    if (lines.length < 2 || e.closest("code, pre")) continue;
    for (const word of node.data.matchAll(/(?<![\p{L}\d/.:=_-])\p{L}{2,}/gu)) {
      const parts = linesOf(node, word.index, word.index + word[0].length);
      if (parts.at(-1)?.top > parts[0]?.bottom && node.data[word.index - 1] !== "\u00AD")
        report(e, word[0], "is torn in two");
    }
  }

  const ruler = new OffscreenCanvas(1, 1).getContext("2d");
  for (const field of root.querySelectorAll("input[placeholder]")) {
    if (!isSeen(field) || field.value) continue;
    const style = getComputedStyle(field);
    ruler.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const room = field.clientWidth - Number.parseFloat(style.paddingLeft) - Number.parseFloat(style.paddingRight);
    if (ruler.measureText(field.placeholder).width > room + SLACK) report(field, field.placeholder, "is cut off");
  }
  return faults;
};
