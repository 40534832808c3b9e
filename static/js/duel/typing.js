// Lays a run of keys into a word. People type a whole word, the rest of it, or
// only its gaps, and which they meant may show only at the last key: with E
// showing, ELS and EELS both spell EELS. So each key lays the whole run afresh.

/**
 * A word as it stood before the first key.
 * @typedef {object} Place
 * @property {number} cell
 * @property {boolean} locked
 * @property {string} shown The keys that its letter on the board stands for, if it has one.
 * @property {string} key What it holds, pencil marks included.
 */

/** @typedef {{ places: Place[], fromCursor: boolean }} Reading The places that the keys would go to, in order. */

export class Typing {
  /**
   * @param {Place[]} places
   * @param {number} cursor The cell of the first key.
   */
  constructor(places, cursor) {
    this.places = places;
    this.start = places.findIndex(({ cell }) => cell === cursor);
    /** @type {string[]} */
    this.keys = [];
    /** @type {Map<number, string>} What each cell that the run has written in goes back to. */
    this.under = new Map();
    /** @type {Map<number, string>} What the run has written so far. */
    this.written = new Map();
    this.paused = false;
    /** Whether the word had no room for the latest key. */
    this.dropped = false;
    /** @type {number | undefined} When the player was shown that these keys shift, by the page's clock. */
    this.warnedAt = undefined;
  }

  /** The ways to read the keys so far, the likeliest first. */
  get readings() {
    const { places, start, keys } = this;
    const rest = places.slice(start);
    const free = (/** @type {Place[]} */ list) => list.filter(({ locked }) => !locked);
    const [next] = free(rest);
    const atHead = places.slice(0, start).every(({ shown }) => shown) && (!rest[0].shown || rest[0].locked);
    /** @type {(list: Place[], firm: (place: Place) => unknown) => Place[]} */
    const agreeing = (list, firm) =>
      list.every((place, i) => i >= keys.length || !firm(place) || place.shown.includes(keys[i])) ? list : [];
    const fromCursor = [
      atHead ? agreeing(places, ({ shown }) => shown) : [],
      agreeing(rest, ({ shown }) => shown),
      next?.shown ? [] : rest.filter(({ shown }) => !shown),
      agreeing(rest, ({ locked }) => locked),
      free(rest),
      next?.key ? [] : rest.filter(({ key }) => !key),
    ];
    const others = [agreeing(places, ({ locked }) => locked), free(places), this.mixed(atHead ? places : rest)];
    return [...fromCursor, ...others]
      .map((list, i) => ({ places: list, fromCursor: i < fromCursor.length }))
      .filter((reading) => reading.places.length >= Math.max(keys.length, 1));
  }

  /**
   * Reads a run that types some of the locked letters and skips others.
   * @param {Place[]} places
   */
  mixed(places) {
    /** @type {Place[]} */
    const taken = [];
    for (const place of places) if (!place.locked || place.shown.includes(this.keys[taken.length])) taken.push(place);
    return taken;
  }

  /** Whether the word is finished, however the keys are read. */
  get done() {
    return this.readings.every(({ places, fromCursor }) => !fromCursor || places.length === this.keys.length);
  }

  /** The reading that ends with the latest key, if there is one. */
  get ended() {
    return this.readings.find(({ places, fromCursor }) => fromCursor && places.length === this.keys.length);
  }

  /** Whether the word would be full if the typing stopped here. */
  get fills() {
    const { ended } = this;
    return ended !== undefined && this.places.every((place) => place.key || ended.places.includes(place));
  }

  /** Whether the keys so far fill the word, but in other cells than they went to as they were typed. */
  get shifts() {
    const [typed] = this.readings;
    const { ended } = this;
    /** @type {(reading: Reading) => string} */
    const spelt = ({ places }) =>
      this.places.map((place) => (!place.locked && this.keys[places.indexOf(place)]) || place.key).join();
    return ended !== undefined && this.fills && spelt(ended) !== spelt(typed);
  }

  /** Whether the next key begins a new run, as a pause has followed a finished word. */
  get spent() {
    return this.paused && this.readings[0]?.places.length === this.keys.length && this.done;
  }

  /** @param {string} key One that the word has no room for is dropped. */
  add(key) {
    this.warnedAt = undefined;
    this.keys.push(key);
    this.dropped = this.readings.length === 0;
    if (this.dropped) this.keys.pop();
  }

  /** Takes the last key back, with any older mark that it covered. */
  undo() {
    this.warnedAt = undefined;
    if (this.dropped) {
      this.dropped = false;
      return;
    }
    const { cell } = this.readings[0].places[this.keys.length - 1];
    if (this.under.has(cell)) this.under.set(cell, "");
    this.keys.pop();
  }

  /**
   * Says what to write, and where the cursor goes.
   * @param {boolean} paused Whether the typing has stopped, so that a reading which ends here wins.
   */
  lay(paused) {
    const { readings, keys } = this;
    this.paused = paused;
    const places = ((paused && this.ended) || readings[0])?.places ?? [this.places[this.start]];
    const writes = new Map(this.under);
    for (const [i, key] of keys.entries()) {
      const place = places[i];
      if (place.locked) continue;
      if (!this.under.has(place.cell)) this.under.set(place.cell, place.key);
      writes.set(place.cell, key);
    }
    const at = keys.length === 0 ? this.places[this.start] : places[Math.min(keys.length, places.length - 1)];
    // Only what has changed, so that a friend's correction of an earlier letter stands.
    const changes = [...writes].filter(([cell, key]) => this.written.get(cell) !== key);
    this.written = writes;
    return { writes: changes, cursor: at.cell };
  }
}
