// Plays at every table as fast as the server answers, and prints the count of moves.

const { Client } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");
const game = require("./game.js");

const [server, tables] = process.argv.slice(2);
let moves = 0;
let seated = 0;

for (let table = 0; table < Number(tables); table++) {
  for (const playerID of ["0", "1"]) {
    const multiplayer = SocketIO({ server, socketOpts: { transports: ["websocket"], forceNew: true } });
    const client = Client({ game, multiplayer, matchID: `table-${table}`, playerID, debug: false });
    let answered = -1;
    client.subscribe((/** @type {{ _stateID: number, isActive: boolean } | null} */ state) => {
      if (!state?.isActive || state._stateID === answered) return;
      if (answered < 0) seated++;
      answered = state._stateID;
      moves++;
      setImmediate(client.moves.call);
    });
    client.start();
  }
}

setInterval(() => seated === 2 * Number(tables) && console.log(String(moves)), 20);
