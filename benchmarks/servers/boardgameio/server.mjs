// Workload W on boardgame.io, set up to be as quick as it can. usage: node server.mjs PORT OPENING_FILE full|delta
import fs from "node:fs";
import { createRequire } from "node:module";
import { act, seenBy } from "../../harness/rules.mjs";

const require = createRequire(import.meta.url);
const { Server } = require("boardgame.io/server");
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const [port, openingFile, mode] = process.argv.slice(2);

const game = {
  name: "table",
  deltaState: mode === "delta",
  // The undo stack would keep every past state.
  disableUndo: true,
  // Keyed by id, so that the JSON-patch differ does not have to align arrays.
  setup: () => ({
    pieces: Object.fromEntries(JSON.parse(fs.readFileSync(openingFile, "utf8")).map((piece) => [piece.id, piece])),
  }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    act: {
      client: false,
      move: ({ G, playerID }, action) => (act(G.pieces[action.id], playerID, action) ? undefined : INVALID_MOVE),
    },
  },
  playerView({ G, playerID }) {
    const pieces = {};
    for (const piece of Object.values(G.pieces)) pieces[piece.id] = seenBy(piece, playerID);
    return { pieces };
  },
};
await Server({ games: [game], origins: [] }).run({ port: { port: Number(port), host: "127.0.0.1" } });
