// The real `tuckbox play`, on its durable store, and a client that sends the commands that the browser does.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { launch } from "../../harness/processes.mjs";
import { LOOPBACK, openSocket } from "../../harness/traffic.mjs";
import { checkPicture } from "./check.mjs";
import { fromCentre, seatNumber, writeGameFolder } from "./game-folder.mjs";
import { Picture } from "./picture.mjs";
import { messagesIn, PROTOCOL } from "./wire.mjs";

const ROOT = path.join(import.meta.dirname, "../../..");

export async function start({ opening, board, folder }) {
  const game = path.join(folder, "game");
  writeGameFolder(game, opening, board);
  const store = `sqlite:///${path.join(folder, "tables.db")}`;
  const flags = ["--listen", LOOPBACK, "--port", "0", "--no-browser", "--json", "--rate", "0", "--store", store];
  const server = launch("tuckbox", ["play", game, ...flags], folder, { TUCKBOX_DATA: path.join(folder, "data") });
  const [line] = await once(createInterface(server.stdout), "line");
  return { pid: server.pid, invite: new URL(JSON.parse(line).invite), opening };
}

/** With a mode, which is a number of nodes, they stand behind HAProxy and share PostgreSQL. */
export async function startMany({ opening, mode, folder }) {
  const data = path.join(folder, "data");
  fs.mkdirSync(path.join(data, "games"), { recursive: true });
  writeGameFolder(path.join(data, "games", "w"), opening);
  // PostgreSQL may run as another user.
  fs.chmodSync(folder, 0o755);
  const settings = { TUCKBOX_DATA: data, TUCKBOX_RATE: "0", TMPDIR: folder, PYTHONPATH: ROOT };
  const server = mode
    ? launch("python", ["-m", "scripts.cluster", "--port", "0", "--nodes", mode, "--json"], folder, settings)
    : launch("tuckbox", ["serve", "--listen", LOOPBACK, "--port", "0", "--json"], folder, settings);
  const [line] = await once(createInterface(server.stdout), "line");
  const lobby = new URL(JSON.parse(line).host);
  const ask = async (route, method) =>
    (await fetch(new URL(route, lobby), { method, headers: { Authorization: `Bearer ${lobby.hash.slice(1)}` } })).json();
  const [{ id }] = (await ask("/api/lobby", "GET")).games;
  const table = async () => ({ invite: new URL((await ask(`/api/tables?game=${id}`, "POST")).link, lobby), opening });
  return { pid: server.pid, table };
}

export function join({ invite, opening }, seat, applied) {
  const socket = openSocket(invite.port, `${invite.pathname}/socket`);
  const request = (fields) => socket.send(JSON.stringify(fields));
  const picture = new Picture();
  let sent = 0;
  let acknowledged = 0;
  // The first change is the table itself.
  let changes = -1;

  const handlers = {
    Welcome: (welcome) => assert.equal(welcome.seat, seatNumber(seat)),
    Faces: (faces) => picture.addFaces(faces),
    Patch(patch) {
      if (picture.patch(patch)) changes++;
    },
    Done: ({ number }) => assert.equal(number, ++acknowledged),
    Refusal: ({ reason }) => assert.fail(`Seat ${seat} was refused: ${reason}`),
    Closed: ({ reason }) => assert.fail(`Seat ${seat} was shut out: ${reason}`),
  };
  socket.on("open", () => {
    const identity = { token: randomUUID(), client: randomUUID(), name: `Player ${seatNumber(seat)}` };
    request({ type: "hello", protocol: PROTOCOL, key: invite.hash.slice(1), seat: seatNumber(seat), ...identity });
  });
  socket.on("message", (frame) => {
    for (const [kind, message] of messagesIn(frame)) handlers[kind]?.(message);
    if (acknowledged === sent) applied(changes);
  });
  return {
    send: (action) => request({ type: "act", number: ++sent, command: commandFor(action, opening, picture, seat) }),
    pickUp: ({ id }) => request({ type: "hold", grips: [{ piece: picture.handles.get(opening[id].face) }] }),
    point: (at) => request({ type: "point", at: Object.values(fromCentre(at)) }),
    check: (model) => checkPicture(picture, model, seat),
  };
}

function commandFor(action, opening, picture, seat) {
  const piece = action.ofBoard ? picture.board : picture.handles.get(opening[action.id].face);
  if (action.t === "flip") return { do: "flip", pieces: [piece] };
  if (action.t === "draw") {
    const deck = picture.spaceId("deck");
    if (picture.counts.get(deck)) return { do: "draw", space: deck };
    return { do: "send", pieces: [piece], space: picture.spaceId("hand", seatNumber(seat)) };
  }
  // A move or a play. The mode is the usual one, so the server pays for looking for a card beneath.
  return { do: "move", drops: [{ piece, ...fromCentre(action) }], mode: "pile", turn: 0, upright: 0 };
}
