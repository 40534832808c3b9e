// Serves the game from memory, on a free loopback port.

const { Server } = require("boardgame.io/server");

const { app, db } = Server({ games: [require("./game.js")], origins: [] });
db.connect();
const listener = app.listen(0, "127.0.0.1", () => console.log(`127.0.0.1:${listener.address().port}`));
