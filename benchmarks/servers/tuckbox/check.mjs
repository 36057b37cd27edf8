// Compares a picture with the model. Handles are each viewer's own, so pieces are matched by place and face.
import assert from "node:assert/strict";
import { handOf, SEATS, seenBy } from "../../harness/rules.mjs";
import { FACE_PATTERN } from "../../harness/workload.mjs";
import { boardAndRiders, fromCentre, seatNumber } from "./game-folder.mjs";
import { CARDS } from "./picture.mjs";
import { OPEN_TABLE, UNITS_PER_MILLIMETRE } from "./wire.mjs";

export function checkPicture(picture, model, seat) {
  const zones = new Map([[picture.spaceId("deck"), "deck"]]);
  for (let each = 0; each < SEATS; each++) zones.set(picture.spaceId("hand", seatNumber(each)), handOf(each));

  for (const [space, zone] of zones) {
    const count = model.pieces.filter((piece) => piece.zone === zone).length;
    assert.equal(picture.counts.get(space), count, `Seat ${seat} has the wrong count for ${zone}.`);
  }
  const { cards = [], others = [] } = Object.groupBy(picture.pieces.values(), (piece) =>
    piece.component === CARDS ? "cards" : "others",
  );
  const places = others.map(({ x, y }) => `${x / UNITS_PER_MILLIMETRE},${y / UNITS_PER_MILLIMETRE}`);
  const carried = model.board ? boardAndRiders(model.board).map(({ x, y }) => `${x},${y}`) : [];
  assertSame(places, carried, `Seat ${seat}'s board and riders`);

  const held = cards.map((piece) => describeHeld(piece, zones));
  assertSame(held, expectedPieces(model, seat), `Seat ${seat}'s pieces`);

  const allowed = model.everSeen[seat];
  assertSame([...picture.faces.keys()], [...allowed], `The faces sent to seat ${seat}`);
  assertSame([...picture.handles.keys()], [...allowed], `The cards named to seat ${seat}`);
  for (const face of picture.log.join("\n").match(FACE_PATTERN) ?? []) {
    assert(allowed.has(face), `Seat ${seat}'s log names ${face}, which it never saw.`);
  }
}

/** Loose cards, the seat's own hand and the deck's top card. The rest is only counted. */
function expectedPieces(model, seat) {
  const inZone = (zone) => model.pieces.filter((piece) => piece.zone === zone).map((piece) => seenBy(piece, seat));
  const loose = inZone("table").map((piece) => describeLoose({ ...piece, ...fromCentre(piece) }));
  const inSpaces = [...inZone(handOf(seat)), ...inZone("deck").slice(-1)];
  return [...loose, ...inSpaces.map((piece) => describeInSpace(piece.face, piece.zone))];
}

function describeHeld({ space, count, card, x, y, rotation, face_up }, zones) {
  if (count) return `a pile of ${count}`;
  if (space !== OPEN_TABLE) return describeInSpace(card, zones.get(space));
  const position = { x: x / UNITS_PER_MILLIMETRE, y: y / UNITS_PER_MILLIMETRE };
  return describeLoose({ ...position, face: card, rot: rotation, faceUp: face_up });
}

const describeLoose = ({ face, x, y, rot, faceUp }) => `${face} at ${x},${y} turned ${rot} ${faceUp ? "up" : "down"}`;

const describeInSpace = (face, zone) => `${face} in ${zone}`;

/** Names a few of the differences; a diff of two whole tables would bury them. */
function assertSame(held, expected, what) {
  const onlyIn = (these, those) => [...new Set(these).difference(new Set(those))].slice(0, 5);
  const [extra, missing] = [onlyIn(held, expected), onlyIn(expected, held)];
  assert(
    held.length === expected.length && !extra.length && !missing.length,
    `${what} are wrong: ${held.length} for ${expected.length}, with [${extra}] and without [${missing}].`,
  );
}
