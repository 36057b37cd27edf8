// Colyseus through its own client.
import { checkEveryPiece } from "../../harness/model.mjs";
import { launchPeer } from "../../harness/processes.mjs";
import { LOOPBACK } from "../../harness/traffic.mjs";

// It picks its WebSocket class as it loads, which must be after traffic.mjs has.
const { Client } = await import("@colyseus/sdk");

export const start = (setting) => launchPeer(process.execPath, `${import.meta.dirname}/server.mjs`, setting);

export async function startMany(setting) {
  const server = await start(setting);
  return { ...server, table: (number) => ({ ...server, number }) };
}

export async function join({ port, number = 0 }, seat, applied) {
  const room = await new Client(`ws://${LOOPBACK}:${port}`).joinOrCreate("table", { seat, number });
  room.onStateChange((state) => applied(state.seq));
  return {
    send: (action) => room.send("act", action),
    check(model) {
      const { pieces, hands } = room.state.toJSON();
      const inHands = Object.assign({}, ...Object.values(hands).map((hand) => hand.faces));
      const held = Object.values(pieces).map((piece) => ({ ...piece, face: piece.face || inHands[piece.id] || null }));
      checkEveryPiece(held, model, seat);
    },
  };
}
