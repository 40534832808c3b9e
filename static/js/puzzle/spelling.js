// The gesture that spells a word from a bank of tiles: by a drag, by taps or by typing.

import { board, cellAt, cells, centre, distance, letterOf } from "./board.js";
import { play } from "./moves.js";
import { shape, thread } from "./paint.js";

/** @typedef {import("./board.js").Piece} Piece */

// A drag takes a tile only near its middle, so that it can pass between two.
const REACH = 0.42;

/** @returns {import("./gestures.js").Gesture} */
export function spelling() {
  /** @type {Piece[]} */
  let word = [];
  let dragging = false;
  const cancel = () => {
    [word, dragging] = [[], false];
  };
  const enter = () => {
    const path = word.map((tile) => tile.cell);
    cancel();
    if (path.length > 0) play({ line: `trace ${path.join(" ")}` });
  };
  return {
    cancel,
    drop: enter,
    tap(at) {
      const tile = cellAt(at);
      if (tile) word = word.includes(tile) ? word.slice(0, word.indexOf(tile)) : [...word, tile];
    },
    drag(from, to) {
      const first = cellAt(from);
      const tile = cells().find(({ box }) => distance(centre(box), to) < REACH * box.width);
      if (!dragging && first && tile && tile !== first) [word, dragging] = [[first], true];
      if (dragging && tile && tile === word.at(-2)) word.pop();
      else if (dragging && tile && !word.includes(tile)) word.push(tile);
      return dragging;
    },
    key: (mark) => (mark === 0 ? word.pop() : enter()),
    type({ key, code, target }) {
      // A layout without Latin letters goes by the key's place.
      const letter = /^\p{L}$/u.test(key) && !/^[a-z]$/i.test(key) ? code.replace("Key", "") : key.toUpperCase();
      const entered = key === "Enter" && !(target instanceof Element && target.closest("button, a"));
      const tile = cells().find((free) => !word.includes(free) && letterOf(free) === letter);
      if (entered) enter();
      if (tile) word.push(tile);
      if (tile || entered) board.typing = false;
      return entered || tile !== undefined;
    },
    sketch() {
      document.getElementById("puzzle-spelled")?.replaceChildren(...word.map(letterOf));
      const discs = word.map(({ box }) =>
        shape("circle", { cx: centre(box).x, cy: centre(box).y, r: box.width * 0.48, class: "band" }),
      );
      return word.length > 0 ? [thread(word, "band", 16), ...discs] : [];
    },
  };
}
