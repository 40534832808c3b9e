// Changes a slot into new HTML in place, so that transitions run and nothing
// that is already there makes its entrance again.

const ENTERING = "data-local-entering";

/**
 * @param {Element} slot
 * @param {string} html
 */
export function patch(slot, html) {
  const wanted = document.createElement("template");
  wanted.innerHTML = html;
  patchChildren(slot, wanted.content);
}

/**
 * Nodes of one kind pair up in order.
 * @param {Node} node
 */
function kindOf(node) {
  return node instanceof Element ? `${node.nodeName}#${node.id}` : node.nodeName;
}

/**
 * @param {Node} parent
 * @param {Node} wanted
 */
function patchChildren(parent, wanted) {
  const spare = Array.from(parent.childNodes);
  const result = Array.from(wanted.childNodes).map((fresh) => {
    const index = spare.findIndex((old) => kindOf(old) === kindOf(fresh));
    return index < 0 ? introduce(fresh) : update(spare.splice(index, 1)[0], fresh);
  });
  for (const old of spare) old.remove();
  result.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] || null);
  });
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (old instanceof Element && fresh instanceof Element) {
    for (const { name } of Array.from(old.attributes)) {
      if (!fresh.hasAttribute(name) && !name.startsWith("data-local")) old.removeAttribute(name);
    }
    for (const { name, value } of Array.from(fresh.attributes)) {
      if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    }
    patchChildren(old, fresh);
  } else if (old.nodeValue !== fresh.nodeValue) {
    old.nodeValue = fresh.nodeValue;
  }
  return old;
}

/** @param {Node} node */
function introduce(node) {
  if (node instanceof Element) {
    const entering = [node, ...node.querySelectorAll("[data-enter]")].filter((e) => e.hasAttribute("data-enter"));
    for (const element of entering) {
      element.setAttribute(ENTERING, "");
      // An element may ask for longer than a second, in milliseconds.
      setTimeout(() => element.removeAttribute(ENTERING), Number(element.getAttribute("data-enter")) || 1000);
    }
  }
  return node;
}
