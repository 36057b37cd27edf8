/** Some pieces of one set under the draft, each with what is wrong with it. */

import { backOf, type Look } from "../../../cards/look";
import { NO_PICTURE, pictureAfter, sideOf } from "../../../protocol/picture";
import { type Objection, post } from "../../model/api";
import { messagesIn } from "../../model/frames";
import type { CardSchema } from "../../model/schema";
import type { Card } from "./matching";

export interface Report {
  /** Each is the end of a sentence. */
  readonly faults: readonly string[];
  /** The parts whose text is smaller than it was asked to be. */
  readonly shrunk: readonly string[];
  readonly cut: boolean;
}

export interface DraftFace extends Report {
  readonly front?: Look;
  readonly back?: Look;
}

interface Answer<Face> {
  readonly objections: readonly Objection[];
  readonly notes: readonly string[];
  /** None if the draft cannot be drawn. */
  readonly faces: readonly Face[];
}

interface Reply extends Answer<{ card: string; state: number; back: number; report: Report }> {
  readonly component: number;
  readonly frames: readonly string[];
}

const sourceOf = ({ set, at }: Card) => set.faces?.[at] ?? ([at, 0] as const);

/** `others` stand for the rest of the set. `force` is a template to draw with, although it does not claim them. */
export function facesRequest(
  schema: CardSchema,
  cards: readonly Card[],
  others: readonly Card[] = [],
  force: number | null = null,
) {
  const rows = others.map((card) => sourceOf(card)[0]);
  return { schema, set: cards[0]?.set.name, faces: cards.map(sourceOf), others: rows, force, drawn: true };
}

export async function askForFaces(request: ReturnType<typeof facesRequest>): Promise<Answer<DraftFace>> {
  const { component, frames, faces, ...rest } = await post<Reply>("faces", request);
  const picture = messagesIn(frames).reduce(pictureAfter, NO_PICTURE);
  const drawn = faces.map(({ card, state, back, report }) =>
    frames.length
      ? { ...report, front: sideOf(picture, component, card, state), back: backOf(picture, component, back) }
      : report,
  );
  return { ...rest, faces: drawn };
}
