import type { Picture } from "./picture";
import type { NoteView, PieceView } from "./wire.generated";

const NONE: readonly NoteView[] = [];
const indexes = new WeakMap<Picture["notes"], Map<string, NoteView[]>>();

/** A note is about a row of the catalogue, so it is on every copy whose face this viewer sees. */
export function notesOn({ notes, welcome }: Picture, piece: PieceView | undefined): readonly NoteView[] {
  if (!notes.length || !piece?.card) return NONE;
  let index = indexes.get(notes);
  if (!index) {
    index = new Map();
    for (const note of notes) if (!index.get(note.card)?.push(note)) index.set(note.card, [note]);
    indexes.set(notes, index);
  }
  return index.get(piece.card)?.filter((note) => note.component === welcome.components[piece.component]?.name) ?? NONE;
}
