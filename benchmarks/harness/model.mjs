// What the table must be after the actions that were sent, worked out without any server.
import assert from "node:assert/strict";
import { act, SEATS, seenBy, visible } from "./rules.mjs";
import { ACTOR } from "./workload.mjs";

/** `everSeen` holds, for each seat, the faces that it has had the right to see at some time. */
export function modelAfter(opening, actions) {
  const pieces = structuredClone(opening);
  const everSeen = Array.from({ length: SEATS }, () => new Set());
  const show = (piece) => {
    for (const [seat, faces] of everSeen.entries()) if (visible(piece, seat)) faces.add(piece.face);
  };
  pieces.forEach(show);
  for (const action of actions) {
    assert(act(pieces[action.id], ACTOR, action), `The workload broke its own rules: ${JSON.stringify(action)}`);
    show(pieces[action.id]);
  }
  return { pieces, everSeen };
}

/** For a client that knows every piece by the workload's own id. */
export function checkEveryPiece(held, model, seat) {
  assert.equal(held.length, model.pieces.length, `Seat ${seat} has the wrong number of pieces.`);
  const byId = new Map(held.map((piece) => [piece.id, piece]));
  for (const piece of model.pieces) assert.deepEqual(byId.get(piece.id), seenBy(piece, seat));
}
