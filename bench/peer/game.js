// A game with no rules to speak of: two seats take turns, and each gets an update of about 1.4 kB.

/** @typedef {{ hands: string[], pot: number, seats: object[] }} Table */

module.exports = {
  name: "calls",
  disableUndo: true,
  /** @returns {Table} */
  setup: () => ({
    hands: ["AsKd", "7h7c"],
    pot: 0,
    seats: Array.from({ length: 6 }, (_, seat) => ({ name: `Player ${seat}`, stack: 10_000, bet: 0, folded: false })),
  }),
  turn: { minMoves: 1, maxMoves: 1 },
  /** @param {{ G: Table, playerID: string }} context */
  playerView: ({ G, playerID }) => ({ ...G, hands: G.hands.map((hand, seat) => (`${seat}` === playerID ? hand : "")) }),
  moves: {
    call: {
      client: false,
      /** @param {{ G: Table }} context */
      move: ({ G }) => {
        G.pot += 1;
      },
    },
  },
};
