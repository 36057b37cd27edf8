// One client's copy of what tuckbox has told it.
import assert from "node:assert/strict";
import { read } from "./wire.mjs";

// Components are numbered in the game file's order.
export const CARDS = 0;
const BOARD = 1;

export class Picture {
  pieces = new Map();
  spaces = new Map();
  counts = new Map();
  faces = new Map();
  log = [];
  /** By card. A card that turns face down keeps its handle, so this is how the actor names it later. */
  handles = new Map();

  addFaces({ faces }) {
    for (const face of faces.map(read.CardFace)) if (face.card) this.faces.set(face.card, face);
  }

  /** False for a patch that only adds to the log, as when someone sits down. */
  patch({ gone, slides, pieces, spaces, counts, log }) {
    for (const id of gone) assert(this.pieces.delete(id), `Piece ${id} went, but was never there.`);
    for (const slide of slides.map(read.Slide)) Object.assign(this.pieces.get(slide.id), slide);
    for (const piece of pieces.map(read.PieceView)) {
      this.pieces.set(piece.id, piece);
      if (piece.card) this.handles.set(piece.card, piece.id);
      if (piece.component === BOARD) this.board = piece.id;
    }
    for (const space of spaces.map(read.SpaceOutline)) this.spaces.set(space.id, space);
    for (const { space, count } of counts.map(read.SpaceCount)) this.counts.set(space, count);
    for (const line of log.map(read.Line)) this.log.push(line.text);
    return gone.length + slides.length + pieces.length + counts.length > 0;
  }

  spaceId(name, seat = 0) {
    const space = this.spaces.values().find((each) => each.name === name && each.seat === seat);
    assert(space, `There is no ${name} for seat ${seat}.`);
    return space.id;
  }
}
