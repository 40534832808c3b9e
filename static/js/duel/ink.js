// Sends what a solver types into a shared grid, and shows it until the server has.

/** @typedef {{ cell: number, key: string }} Stroke */

export class Ink {
  /**
   * @param {(move: string) => Promise<{ ok: boolean }>} send
   * @param {() => void} onAnswer
   */
  constructor(send, onAnswer) {
    this.send = send;
    this.onAnswer = onAnswer;
    /** @type {Stroke[]} Not yet answered, oldest first. */
    this.strokes = [];
    /** @type {Promise<void>} Settles when none is left. */
    this.dry = Promise.resolve();
  }

  /** What this tab has written over the board; an empty key is an erasure. */
  get marks() {
    return new Map(this.strokes.map(({ cell, key }) => [cell, key]));
  }

  /**
   * @param {number} cell
   * @param {string} key
   */
  write(cell, key) {
    if (this.strokes.push({ cell, key }) === 1) this.dry = this.deliver();
  }

  async deliver() {
    while (this.strokes.length > 0) {
      const moves = this.strokes.map(({ cell, key }) => (key ? `put ${cell} ${key}` : `erase ${cell}`));
      // A batch is refused whole if the grid is solved half way through it.
      if (!(await this.send(moves.join("\n"))).ok && moves.length > 1) {
        for (const move of moves) await this.send(move);
      }
      this.strokes.splice(0, moves.length);
      this.onAnswer();
    }
  }
}
