// Workload W: the opening table and the seeded actions, the same for every server.
import { handOf, SEATS } from "./rules.mjs";
import { Spots } from "./spots.mjs";

export const MIN_PIECES = 100;
export const MAX_PIECES = 25_000;
export const ACTOR = 0;
export const FACE_PATTERN = /card-\d+/g;

const HAND_SIZE = 7;
const DECK_SHARE = 0.4;
const SEED = 12345;

/** Made ahead of the run, so that the generator takes no time between actions. */
export function workload(size, actionCount) {
  const random = seeded(SEED);
  const spots = new Spots(random);
  const opening = deal(size, spots);
  return { opening, actions: actionsOn(opening, actionCount, random, spots) };
}

/** A piece's id is its index. The deck's top card is its last. */
function deal(size, spots) {
  const held = SEATS * HAND_SIZE;
  const deckEnd = held + Math.floor(size * DECK_SHARE);
  return Array.from({ length: size }, (_, id) => {
    const zone = id < held ? handOf(Math.floor(id / HAND_SIZE)) : id < deckEnd ? "deck" : "table";
    const { x, y } = zone === "table" ? spots.takeOne() : { x: 0, y: 0 };
    return { id, x, y, rot: 0, faceUp: zone === "table", zone, face: `card-${id}` };
  });
}

/** Draws and plays alternate. Once the deck is empty, a draw picks up a card from the table. */
function actionsOn(opening, count, random, spots) {
  const idsIn = (zone) => opening.filter((piece) => piece.zone === zone).map((piece) => piece.id);
  const [table, deck, hand] = ["table", "deck", handOf(ACTOR)].map(idsIn);
  const spotOf = new Map(table.map((id) => [id, opening[id]]));

  function lift(id) {
    if (spotOf.has(id)) spots.release(spotOf.get(id));
    spotOf.delete(id);
  }
  function drop(t, id) {
    const spot = spots.takeOne();
    lift(id);
    spotOf.set(id, spot);
    return { t, id, ...spot };
  }
  return Array.from({ length: count }, () => {
    const roll = random(10);
    if (roll < 8) return drop("move", table[random(table.length)]);
    if (roll === 8) return { t: "flip", id: table[random(table.length)] };
    if (hand.length > HAND_SIZE) {
      table.push(hand.shift());
      return drop("play", table.at(-1));
    }
    const id = deck.length ? deck.pop() : table.pop();
    lift(id);
    hand.push(id);
    return { t: "draw", id };
  });
}

export function seeded(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}
