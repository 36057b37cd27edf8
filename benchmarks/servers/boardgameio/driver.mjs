// Speaks boardgame.io's Socket.IO protocol directly, so that its client-side store adds no latency.
import { checkEveryPiece } from "../../harness/model.mjs";
import { launchPeer } from "../../harness/processes.mjs";
import { SEATS, visible } from "../../harness/rules.mjs";
import { openSocket } from "../../harness/traffic.mjs";

const [OPEN, PING, PONG, CONNECT, EVENT] = ["0", "2", "3", "40/table,", "42/table,"];
const MATCH = "m";

export const start = (setting) => launchPeer(process.execPath, `${import.meta.dirname}/server.mjs`, setting);

export function join({ port }, seat, applied) {
  const socket = openSocket(port, "/socket.io/?EIO=4&transport=websocket");
  const emit = (...args) => socket.send(EVENT + JSON.stringify(args));
  const playerID = `${seat}`;
  let state;
  const client = {
    leakedOnJoining: false,
    send(action) {
      const move = { type: "MAKE_MOVE", payload: { type: "act", args: [action], playerID } };
      emit("update", move, state._stateID, MATCH, playerID);
    },
    check: (model) => checkEveryPiece(Object.values(state.G.pieces), model, seat),
  };
  socket.on("message", (data) => {
    const text = data.toString();
    if (text.startsWith(OPEN)) return socket.send(CONNECT);
    if (text === PING) return socket.send(PONG);
    if (text.startsWith(CONNECT)) return emit("sync", MATCH, playerID, undefined, SEATS);
    const [type, , ...args] = JSON.parse(text.slice(EVENT.length));
    if (type === "sync") {
      state = args[0].state;
      const firstTable = Object.values(args[0].initialState.G.pieces);
      client.leakedOnJoining = firstTable.some((piece) => piece.face && !visible(piece, seat));
    } else if (type === "update") state = args[0];
    else if (type === "patch") applyJsonPatch(state, args[2]);
    else return;
    applied(state._stateID);
  });
  return client;
}

function applyJsonPatch(state, operations) {
  for (const { op, path, value } of operations) {
    const keys = path.split("/").slice(1);
    const last = keys.pop();
    const owner = keys.reduce((object, key) => object[key], state);
    if (op === "remove") delete owner[last];
    else owner[last] = value;
  }
}
