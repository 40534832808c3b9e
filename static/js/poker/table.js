// The poker table's page. The server draws it; these modules only let a player
// compose a move, and add keys and sounds.

import { onUpdate } from "../live/page.js";
import { handleChoices, showChoices } from "./choices.js";
import { handleKeys } from "./keys.js";
import { handleLedger, refreshLedger } from "./ledger.js";
import { playSound } from "./sounds.js";

handleChoices();
handleKeys();
handleLedger();
onUpdate(() => {
  showChoices();
  refreshLedger();
  playSound();
});
showChoices();
