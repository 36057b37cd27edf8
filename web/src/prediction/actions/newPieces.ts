/** New pieces: copied, pasted, added or drawn. The server's table/actions/new_pieces.py has the same rules. */

import { type Point, reach } from "../../geometry/pose";
import { tidy } from "../../geometry/units";
import { spacesOn, topCard } from "../../protocol/contents";
import { componentOf, kindOf, type Picture, traitsOf } from "../../protocol/picture";
import type { Add, Annotate, Copy, MakeBowl, Paste, PieceView } from "../../protocol/wire.generated";
import { NO_DETAILS } from "../../protocol/wire.generated";
import { type Draft, need } from "../model/draft";
import { inSpace, inside, isTwoSided, type Place, seesFace, UNPLACED, veilAt } from "../model/places";
import { asRuled, outermost, ownAngle, publicOutlineOf } from "../model/poses";
import { bottomFirst } from "../model/scene";
import { putDown } from "../placement/putDown";
import { grasp, graspUppermost, namedSpace } from "../placement/selection";
import { beside, CASCADE, cascade, GAP, insideTheEdge, landAt } from "../placement/targets";

const STOCK_BOWL = "@bowl";
const USUAL_LETTERS = 12;
const USUAL_LINE = 1.5;

type Bound = readonly [original: PieceView, Point];

/** Copies land right of the originals, in the same arrangement. Off the table they stay with them. */
export function copy(draft: Draft, { pieces, count = 1 }: Copy): void {
  const { before } = draft;
  const originals = bottomFirst(before, grasp(draft, pieces)).map((piece) => {
    const { x, y, rotation } = asRuled(before).poseOf(piece);
    const across = (angle: number) => reach(publicOutlineOf(before, piece), angle).x;
    return { piece, x, y, right: x + across(rotation), left: x - across(ownAngle(before, piece)) };
  });
  const shift = Math.max(...originals.map(({ right }) => right)) + GAP - Math.min(...originals.map(({ left }) => left));
  const steps = Array.from({ length: count }, (_, step) => step * CASCADE);
  const bound = steps.flatMap((by) =>
    originals.map(({ piece, x, y }): Bound => [piece, { x: x + shift + by, y: y + by }]),
  );
  landTwins(draft, bound, true);
}

export function paste(draft: Draft, { pieces, at: [x, y] }: Paste): void {
  landTwins(draft, centredOn(draft.before, grasp(draft, pieces, null), { x, y }), false);
}

/** Bottom first, in the arrangement that they have. Those from off the table cascade. */
export function centredOn(picture: Picture, pieces: readonly PieceView[], at: Point): Bound[] {
  const originals = bottomFirst(picture, pieces).map((piece, step) => {
    const { x, y } = isOffTable(picture, piece)
      ? { x: step * CASCADE, y: step * CASCADE }
      : asRuled(picture).poseOf(piece);
    return { piece, x, y };
  });
  const middle = (along: number[]) => (Math.min(...along) + Math.max(...along)) / 2;
  const dx = at.x - middle(originals.map(({ x }) => x));
  const dy = at.y - middle(originals.map(({ y }) => y));
  return originals.map(({ piece, x, y }): Bound => [piece, { x: x + dx, y: y + dy }]);
}

/** What the game starts a piece with (its spaces, a counter's value) waits, and so does the size of a whole set. */
export function add(draft: Draft, command: Add): void {
  const { before } = draft;
  const { card = "", count = 1, at: [x, y] = [0, 0], space, upright } = command;
  const component = indexOfComponent(before, command.component);
  const { kind, front, seatColored } = componentOf(before, component);
  need(kind !== "annotation" && (card ? !front && before.welcome.host : card === "" || front));
  const model = {
    ...UNPLACED,
    component,
    card: card ?? "",
    faceUp: front !== null,
    whose: seatColored ? before.welcome.seat : 0,
  };
  const pieces = Array.from({ length: count }, () => draft.create(model));
  if (space) {
    need(namedSpace(draft, space).reachable);
    putDown(draft, pieces, inSpace(space));
  } else cascade(draft, pieces, { x, y }, { faceUp: card === "" ? true : null, turn: upright });
}

export function annotate(draft: Draft, command: Annotate): void {
  const { at, text = "", stroke = [], size, color = "#ffffff", upright } = command;
  const hasWords = text.trim() !== "";
  need(hasWords !== stroke.length > 1);
  const details = {
    ...NO_DETAILS,
    writing: hasWords ? [text] : [],
    stroke: hasWords ? [] : stroke.map(([x, y]) => [tidy(x), tidy(y)] as const),
    size: tidy(size || (hasWords ? USUAL_LETTERS : USUAL_LINE)),
    color,
  };
  const component = draft.before.welcome.components.findIndex(({ kind }) => kind === "annotation");
  landAt(draft, draft.create({ ...UNPLACED, component, card: "", details }), { x: at[0], y: at[1] }, { turn: upright });
}

export function makeBowl(draft: Draft, { pieces }: MakeBowl): void {
  const { before } = draft;
  for (const original of graspUppermost(draft, pieces)) {
    need(traitsOf(before, original).isSupply);
    const { component, card, state, whose } = original;
    const hidden = veilAt(before, original) && isTwoSided(before, original);
    const details = {
      ...NO_DETAILS,
      inlays: [hidden ? { component, card: null, state: 0, whose: 0 } : { component, card, state, whose }],
    };
    const bowl = draft.create({ ...UNPLACED, component: indexOfComponent(before, STOCK_BOWL), card: "", details });
    landAt(draft, bowl, beside(draft, original, bowl));
  }
}

function indexOfComponent({ welcome }: Picture, name: string): number {
  const index = welcome.components.findIndex((component) => component.name === name);
  need(index >= 0);
  return index;
}

const isOffTable = (picture: Picture, { space }: Place): boolean => picture.spaces.get(space)?.onTable === false;

/** It starts where the original is, behind any veil. A copy of a bag is empty. */
function twinOf(draft: Draft, original: PieceView): PieceView {
  const { space, rotation } = outermost(draft.now, original);
  const details = kindOf(draft.now, original) === "bag" ? null : original.details;
  const cards = original.count ? draft.cardsIn([original]) : [];
  const twin = draft.create({ ...original, ...inSpace(space), rotation, locked: false, on: [], details, link: null });
  for (const card of cards) draft.create({ ...card, ...inside(twin) });
  return twin;
}

function landTwins(draft: Draft, bound: readonly Bound[], stayOffTheTable: boolean): void {
  const { before } = draft;
  const twins = new Map<number, PieceView>();
  for (const [original, point] of insideTheEdge(before, bound)) {
    const seen = seesFace(before, topCard(before, original));
    const twin = twinOf(draft, original);
    const top = topCard(draft.now, twin);
    const lay = before.spaces.get(original.space);
    const bearer = twins.get(lay?.on ?? 0);
    const slot = bearer && spacesOn(draft.now, bearer.id).find(({ name }) => name === lay?.name);
    twins.set(original.id, twin);
    if (slot && draft.inPlay(slot)) {
      const at = new Map([twin, ...draft.cardsIn([twin])].map(({ id }) => [id, point]));
      putDown(draft, [twin], inSpace(slot.id), { at, depth: 0, faceUp: twin.count ? null : twin.faceUp });
    } else if (stayOffTheTable && isOffTable(before, original)) putDown(draft, [twin], inSpace(original.space));
    else landAt(draft, twin, point, { faceUp: seen ? null : false });
    need(seen || !traitsOf(before, top).isPanel || !seesFace(draft.now, draft.current(top)));
  }
  // Each twin left its original's place, which is as it was before.
  draft.uncovered.clear();
}
