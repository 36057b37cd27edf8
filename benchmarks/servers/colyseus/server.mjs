// Workload W on Colyseus. usage: node server.mjs PORT OPENING_FILE tick|now
import fs from "node:fs";
import { Room, Server } from "@colyseus/core";
import { Encoder, StateView, schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { act, handOf, SEATS } from "../../harness/rules.mjs";

const [port, openingFile, mode] = process.argv.slice(2);
const opening = JSON.parse(fs.readFileSync(openingFile, "utf8"));
const faces = opening.map((piece) => piece.face);

// It must hold the whole state.
Encoder.BUFFER_SIZE = 65536 + 128 * opening.length;

// A piece's face is public, and empty unless it is face up. Faces in a hand go only to that seat's StateView.
const Piece = schema(
  {
    id: t.number(),
    x: t.number(),
    y: t.number(),
    rot: t.number(),
    faceUp: t.boolean(),
    zone: t.string(),
    face: t.string(),
  },
  "Piece",
);
const Hand = schema({ faces: t.map("string") }, "Hand");
const State = schema({ seq: t.number(), pieces: t.map(Piece), hands: t.map(Hand).view() }, "State");

class Table extends Room {
  onCreate() {
    const state = new State();
    state.seq = 0;
    for (let seat = 0; seat < SEATS; seat++) state.hands.set(handOf(seat), new Hand());
    for (const piece of opening) {
      state.pieces.set(`${piece.id}`, new Piece({ ...piece, face: piece.faceUp ? piece.face : "" }));
      state.hands.get(piece.zone)?.faces.set(`${piece.id}`, piece.face);
    }
    this.state = state;
    this.onMessage("act", (client, action) => {
      const key = `${action.id}`;
      const piece = state.pieces.get(key);
      const seat = client.userData;
      if (!act(piece, seat, action)) return;
      piece.face = piece.faceUp ? faces[action.id] : "";
      if (action.t === "draw") state.hands.get(handOf(seat)).faces.set(key, faces[action.id]);
      if (action.t === "play") state.hands.get(handOf(seat)).faces.delete(key);
      state.seq++;
      if (mode === "now") this.broadcastPatch();
    });
  }

  onJoin(client, { seat }) {
    client.userData = seat;
    client.view = new StateView();
    client.view.add(this.state.hands.get(handOf(seat)));
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("table", Table).filterBy(["number"]);
await server.listen(Number(port), "127.0.0.1");
