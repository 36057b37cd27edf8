// The Python floor, which sends whole pieces as JSON.
import { checkEveryPiece } from "../../harness/model.mjs";
import { launchPeer } from "../../harness/processes.mjs";
import { openSocket } from "../../harness/traffic.mjs";

export const start = (setting) => launchPeer("python", `${import.meta.dirname}/floor.py`, setting);

export function join({ port }, seat, applied) {
  const socket = openSocket(port, `/${seat}`);
  const pieces = new Map();
  socket.on("message", (data) => {
    const message = JSON.parse(data);
    for (const piece of message.pieces) pieces.set(piece.id, piece);
    applied(message.seq);
  });
  return {
    send: (action) => socket.send(JSON.stringify(action)),
    check: (model) => checkEveryPiece([...pieces.values()], model, seat),
  };
}
