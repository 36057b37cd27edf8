/** One piece under the draft, as the server would send it to the seats of a table. */

import { useEffect, useRef, useState } from "react";
import { type Look, lookOf } from "../../../cards/look";
import { NO_PICTURE, pictureAfter } from "../../../protocol/picture";
import { type Objection, post } from "../../model/api";
import { messagesIn } from "../../model/frames";
import type { CardSchema } from "../../model/schema";
import { askForFaces, facesRequest } from "./draftFaces";
import type { Card } from "./matching";

export type Way = "faceUp" | "faceDown" | "others";
export type Sample = number | string;

export interface Outcome extends Readonly<Record<Way, string>> {
  readonly name: string;
  readonly label: string;
  readonly kind: "counter" | "delta" | "replace";
  readonly sample: Sample;
}

export interface Question {
  readonly schema: CardSchema;
  readonly card: Card;
  /** They stand for the rest of the set. */
  readonly others: readonly Card[];
  /** A template to draw it with, although it does not claim it. */
  readonly force: number | null;
  readonly samples: Readonly<Record<string, Sample>>;
}

interface Reply {
  readonly objections: readonly Objection[];
  readonly notes: readonly string[];
  /** In base 64. There are none if the draft cannot be drawn. */
  readonly frames: Partial<Record<Way | "canvas", string[]>>;
  readonly outcomes: readonly Outcome[];
}

export interface Preview extends Omit<Reply, "frames"> {
  /** From the last draft that could be drawn. */
  readonly looks?: Readonly<Record<Way | "canvas", Look>>;
  /** Only a card is put on a table and turned over. Any other piece has its front as `canvas`, and its back for the rest. */
  readonly isPlayed?: boolean;
  readonly isStale: boolean;
}

const RETRY_MS = 3_000;
const TYPING_PAUSE_MS = 300;

function lookIn(frames: readonly string[]): Look {
  const picture = messagesIn(frames).reduce(pictureAfter, NO_PICTURE);
  const [card] = picture.pieces.values();
  if (!card) throw new Error("The preview came without its card.");
  return lookOf(picture, card);
}

/** A look that is the same as before stays the same object, and so is not painted again. */
function read({ frames, ...reply }: Reply, before: Partial<Record<string, Look>> = {}): Partial<Preview> {
  if (!frames.canvas) return { objections: reply.objections, notes: [], isStale: true };
  const kept = (look: Look, last?: Look) => (JSON.stringify(look) === JSON.stringify(last) ? last : look);
  const looks = Object.fromEntries(Object.entries(frames).map(([way, sent]) => [way, kept(lookIn(sent), before[way])]));
  return { ...reply, looks: looks as Preview["looks"], isPlayed: true, isStale: false };
}

function bodyOf({ card, others, ...rest }: Question): string {
  if (card.set.kind !== "card") return JSON.stringify(facesRequest(rest.schema, [card], others, rest.force));
  const cards = [card, ...others].map(({ cells }) => cells);
  return JSON.stringify({ ...rest, set: card.set.name, roles: card.set.roles, cards });
}

async function answerTo(body: string, before: Preview["looks"]): Promise<Partial<Preview>> {
  const request = JSON.parse(body);
  if (!request.faces) return read(await post<Reply>("preview", request), before);
  const { objections, notes, faces } = await askForFaces(request);
  const { front, back, faults = [] } = faces[0] ?? {};
  if (!front || !back) return { objections, notes: [], isStale: true };
  return {
    objections,
    notes: [...notes, ...faults.map((fault) => `On this piece, ${fault}`)],
    outcomes: [],
    looks: { canvas: front, faceUp: front, faceDown: back, others: back },
    isPlayed: false,
    isStale: false,
  };
}

/**
 * One request is under way at a time, so a drag asks only as fast as the server answers. While the templates'
 * `conditions` are being typed, each letter claims another card, so it waits for a pause. It asks again when `files` is a new object.
 */
export function usePreview(
  question: Question | null,
  conditions: string,
  files: object,
): Preview & { readonly isBehind: boolean } {
  const [preview, setPreview] = useState<Preview>({ objections: [], notes: [], outcomes: [], isStale: false });
  const [answered, setAnswered] = useState({ body: "", failed: false, files });
  const isAsking = useRef(false);
  const askedUnder = useRef(conditions);
  const body = question ? bodyOf(question) : answered.body;
  const isBehind = body !== answered.body || (!!question && files !== answered.files);

  useEffect(() => {
    if (isAsking.current || !body) return;
    if (!isBehind) {
      const retry = answered.failed && setTimeout(() => setAnswered({ body: "", failed: false, files }), RETRY_MS);
      return () => clearTimeout(retry || undefined);
    }
    const settle = (news: Partial<Preview>, failed: boolean) => {
      isAsking.current = false;
      setPreview((last) => ({ ...last, ...news }));
      setAnswered({ body, failed, files });
    };
    const ask = () => {
      isAsking.current = true;
      askedUnder.current = conditions;
      answerTo(body, preview.looks)
        .then((news) => settle(news, false))
        .catch(({ message }: Error) => settle({ objections: [{ message, place: [] }], isStale: true }, true));
    };
    // It waits until the change that led to it is on the screen.
    let timer = 0;
    const frame = requestAnimationFrame(() => {
      timer = window.setTimeout(ask, conditions === askedUnder.current ? 0 : TYPING_PAUSE_MS);
    });
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [body, answered, isBehind, preview.looks, conditions, files]);

  return { ...preview, isBehind };
}
