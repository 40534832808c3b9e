// Where the player is in the grid, and how taps and keys move that place.

/** @typedef {import("./board.js").Word} Word */

export class Cursor {
  /**
   * @param {(cell: number) => string} keyAt What a cell shows, marks included.
   * @param {(cell: number) => boolean} isGap Whether it has no letter, or only a pencilled one.
   */
  constructor(keyAt, isGap) {
    this.keyAt = keyAt;
    this.isGap = isGap;
    /** @type {Word[]} */
    this.words = [];
    this.name = "";
    this.cell = -1;
  }

  get word() {
    return this.words.find((word) => word.name === this.name) ?? this.words[0];
  }

  /** The word that crosses this one at the cursor. */
  get crossing() {
    return this.words.find((word) => word.name !== this.name && word.cells.includes(this.cell));
  }

  /**
   * @param {Word} word
   * @param {number} [cell] Without one, the word's first gap.
   */
  choose(word, cell) {
    this.name = word.name;
    this.cell = cell ?? word.cells.find(this.isGap) ?? word.cells[0];
  }

  /** @param {number} cell Tapping it again turns the corner. */
  tap(cell) {
    const { down } = this.word;
    const rank = (/** @type {Word} */ word) => Number(!word.open) * 2 + Number(word.down !== down);
    const [best] = this.words.filter((word) => word.cells.includes(cell)).sort((a, b) => rank(a) - rank(b));
    const word = cell === this.cell ? this.crossing : best;
    if (word) this.choose(word, cell);
  }

  /** @param {number} by 1 for the next open word, -1 for the one before. */
  skip(by) {
    const count = this.words.length;
    const from = this.words.indexOf(this.word);
    const order = this.words.map((_, i) => this.words[(from + by * (i + 1) + count) % count]);
    this.choose(order.find((word) => word.open) ?? order[0]);
  }

  /**
   * Moves along the word, and reports whether there was room.
   * @param {number} by
   */
  step(by) {
    const next = this.word.cells[this.word.cells.indexOf(this.cell) + by];
    if (next !== undefined) this.cell = next;
    return next !== undefined;
  }

  /**
   * An arrow turns to face its way if a word runs so, and otherwise moves, over any blocks.
   * @param {number} across
   * @param {number} down
   * @param {number} width
   */
  arrow(across, down, width) {
    const crossing = this.crossing;
    if (crossing && crossing.down === (down !== 0) && crossing.down !== this.word.down) {
      this.choose(crossing, this.cell);
      return;
    }
    const stride = across + down * width;
    const line = (/** @type {number} */ cell) => (down ? cell % width : Math.floor(cell / width));
    const [next] = this.words
      .flatMap((word) => word.cells)
      .filter((cell) => line(cell) === line(this.cell) && (cell - this.cell) * stride > 0)
      .sort((a, b) => (a - b) * stride);
    const through = this.words.filter((word) => word.cells.includes(next));
    if (through.length > 0) this.choose(through.find((word) => word.down === (down !== 0)) ?? through[0], next);
  }
}
