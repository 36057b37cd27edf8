/** This viewer's picture of the table: all that the server has shown them, and nothing else. */

import { KINDS, type Kind, type Traits } from "./kinds.generated";
import type {
  CardFace,
  ComponentView,
  Face,
  LookView,
  MarksView,
  Message,
  NoteView,
  Onlooker,
  Patch,
  PieceView,
  QuestionView,
  RewrittenFace,
  SpaceCount,
  SpaceOutline,
  Welcome,
} from "./wire.generated";

export const OPEN_TABLE = 0;
export const TRASH = -1;
export const BOX = -2;

export interface Picture {
  readonly welcome: Welcome;
  readonly pieces: ReadonlyMap<number, PieceView>;
  readonly spaces: ReadonlyMap<number, SpaceOutline>;
  readonly counts: ReadonlyMap<number, SpaceCount>;
  readonly looks: ReadonlyMap<string, LookView>;
  readonly onlookers: readonly Onlooker[];
  /** What triggers are waiting to hear from this viewer. */
  readonly questions: ReadonlyMap<number, QuestionView>;
  readonly faces: ReadonlyMap<string, CardFace>;
  readonly rewritten: ReadonlyMap<string, RewrittenFace>;
  readonly notes: readonly NoteView[];
  /** The seat that has the turn marker, or 0. */
  readonly turn: number;
}

/** The side of a piece that this viewer sees. */
export interface Side {
  readonly face: Face;
  /** Empty for a back. */
  readonly name: string;
  /** The corners' radius. */
  readonly radius: number;
  /** False for a back. */
  readonly seen: boolean;
  /** A card that players may write on. */
  readonly blank: boolean;
  readonly form: ComponentView["form"];
  readonly kind: ComponentView["kind"];
}

export const NO_PICTURE: Picture = emptyPicture({
  type: "welcome",
  person: 0,
  seat: 0,
  host: false,
  mayEdit: false,
  allSeeing: false,
  game: "",
  width: 1,
  height: 1,
  grid: 0,
  felt: "",
  seats: 0,
  components: [],
  rules: "",
  rulesArt: [],
  fonts: [],
  colors: [],
  art: null,
  cardRules: { counters: [], live: [], attachments: [] },
});

function emptyPicture(welcome: Welcome): Picture {
  return {
    welcome,
    pieces: new Map(),
    spaces: new Map(),
    counts: new Map(),
    looks: new Map(),
    onlookers: [],
    questions: new Map(),
    faces: new Map(),
    rewritten: new Map(),
    notes: [],
    turn: 0,
  };
}

const pairKey = (seat: number, by: number): string => `${seat}:${by}`;

const faceKey = ({ component, card, state }: Pick<CardFace, "component" | "card" | "state">): string =>
  `${component}:${state}:${card}`;

const rewritingKey = ({ component, card, state, values }: Omit<RewrittenFace, "face">): string =>
  JSON.stringify([component, card, state, values]);

/** The same map if nothing changes, so that whatever was derived from it stays good. */
function revised<Key, Value>(
  map: ReadonlyMap<Key, Value>,
  removed: readonly Key[],
  added: readonly Value[],
  keyOf: (value: Value) => Key,
): ReadonlyMap<Key, Value> {
  if (!removed.length && !added.length) return map;
  const next = new Map(map);
  for (const key of removed) next.delete(key);
  for (const value of added) next.set(keyOf(value), value);
  return next;
}

function patched(picture: Picture, patch: Patch): Picture {
  const slid = patch.slides.flatMap((slide) => {
    const piece = picture.pieces.get(slide.id);
    return piece ? [{ ...piece, ...slide }] : [];
  });
  const ended = patch.looksEnded.map(([seat, by]) => pairKey(seat, by));
  return {
    ...picture,
    pieces: revised(picture.pieces, patch.gone, [...slid, ...patch.pieces], (piece) => piece.id),
    spaces: revised(picture.spaces, patch.spacesGone, patch.spaces, (space) => space.id),
    counts: revised(picture.counts, patch.spacesGone, patch.counts, (count) => count.space),
    looks: revised(picture.looks, ended, patch.looks, (look) => pairKey(look.seat, look.by)),
    questions: revised(picture.questions, patch.questionsEnded, patch.questions, (question) => question.id),
    onlookers: patch.onlookers ?? picture.onlookers,
    turn: patch.turn ?? picture.turn,
  };
}

export function pictureAfter(picture: Picture, message: Message): Picture {
  switch (message.type) {
    case "welcome":
      return emptyPicture(message);
    case "patch":
      return patched(picture, message);
    case "tabletop":
      return { ...picture, welcome: { ...picture.welcome, ...message, type: "welcome" } };
    case "faces":
      return {
        ...picture,
        faces: revised(picture.faces, [], message.faces, faceKey),
        rewritten: revised(picture.rewritten, [], message.rewritten, rewritingKey),
      };
    case "notes":
      return { ...picture, notes: [...picture.notes, ...message.notes] };
    default:
      return picture;
  }
}

export function componentOf(picture: Picture, index: number): ComponentView {
  const component = picture.welcome.components[index];
  if (!component) throw new Error(`The table has no component ${index}.`);
  return component;
}

export const traitsOf = (picture: Picture, piece: PieceView): Traits => KINDS[kindOf(picture, piece)];

export function kindOf(picture: Picture, piece: PieceView): Kind {
  return piece.count > 0 ? "pile" : componentOf(picture, piece.component).kind;
}

export function faceSent(picture: Picture, component: number, card: string | null, state = 0): CardFace | undefined {
  if (card === null) return undefined;
  const faceIn = (state: number) => picture.faces.get(faceKey({ component, card, state }));
  return faceIn(state) ?? faceIn(0);
}

/** The side with what was written on it set as text, once the server has sent that. */
export function rewrittenFace(
  picture: Picture,
  component: number,
  card: string | null,
  state: number,
  marks: MarksView,
): Face | undefined {
  if (!picture.rewritten.size) return undefined;
  const isWrittenOver = (name: string) =>
    picture.welcome.cardRules.live.some((field) => field.name === name && field.kind === "replace");
  const values = marks.values
    .filter(([name, , way]) => (way || card === null) && isWrittenOver(name))
    .map(([name, value]) => [name, value] as const);
  return picture.rewritten.get(rewritingKey({ component, card, state, values }))?.face;
}

export const cornerRadius = ({ width, height }: Face, rounding: number): number =>
  (Math.min(width, height) * rounding) / 100;

/** The corners of a piece that is cut to a shape of its own, from its centre. */
export const rimOf = ({ cut, width, height }: Face) => cut.map(([x, y]) => [x - width / 2, y - height / 2] as const);

/** A face that has not come yet is stood in for by its first state, by the front that all its like share, or by its back. */
export function sideOf(picture: Picture, component: number, card: string | null, state = 0): Side {
  const { back, front, label, cornerRounding, form, kind } = componentOf(picture, component);
  const sent = faceSent(picture, component, card, state);
  const shown = sent ?? (card === "" && front ? { face: front, name: label, blank: kind === "card" } : undefined);
  const face = shown?.face ?? back;
  const radius = cornerRadius(face, sent?.cornerRounding ?? cornerRounding);
  return { face, name: shown?.name ?? "", radius, seen: shown !== undefined, blank: shown?.blank ?? false, form, kind };
}
