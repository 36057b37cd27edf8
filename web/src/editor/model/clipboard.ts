/** Copy, cut, paste and duplicate. The browser keeps the clipboard, so it reaches from the Studio to a table and back. */

import { carried, ORIGIN, type Point, type Pose } from "../../geometry/pose";
import { tidyAngle } from "../../geometry/units";
import { browserMemory } from "../../platform/storage";
import { topCard } from "../../protocol/contents";
import { componentOf } from "../../protocol/picture";
import { MODIFIER } from "../../table/menus/entries";
import { startsWith, valueAt } from "../gameFile/form";
import { between, type Figure, shifted, uprightAround } from "../geometry/boxes";
import { unusedSpaceName } from "./actions";
import { checkDrop } from "./dropCheck";
import { asOne, movedTo, pairOf, type Step } from "./edits";
import { successorOf } from "./selection";
import type { EditSession } from "./session";
import type { Settings } from "./stamps";
import { carrierOf, isSpace, pieceIdsOf, type Thing } from "./things";

const KEPT_AS = "clipboard";
/** In millimetres, between a duplicate and its original. */
const BESIDE = 4;

interface CopiedSpace {
  readonly name: string;
  readonly settings: Settings;
  readonly pose: Pose;
  readonly figures: readonly Figure[];
}

interface CopiedPiece {
  readonly id: number;
  readonly component: string;
  readonly card: string | null;
  readonly pose: Pose;
  /** The step of the setup that placed it, on the files. */
  readonly step?: Settings;
}

interface Copied {
  /** The address of the page, since the ids of pieces mean nothing elsewhere. */
  readonly source: string;
  readonly centre: Point;
  readonly spaces: readonly CopiedSpace[];
  readonly pieces: readonly CopiedPiece[];
}

/** A layout's `at` is the middle of its spaces. */
function poseOf({ figures, box }: Thing): Pose {
  const mean = (axis: "x" | "y") => figures.reduce((sum, figure) => sum + figure[axis], 0) / figures.length;
  return { x: mean("x"), y: mean("y"), rotation: box.rotation };
}

function posed({ rotation: _, ...settings }: Settings, pose: Pose): Settings {
  const rotation = tidyAngle(pose.rotation);
  return { ...settings, at: pairOf(pose), ...(rotation && { rotation }) };
}

/** With the spaces inside it, also those that are declared beside it and only lie there. */
function settingsOf(session: EditSession, thing: Thing): Settings {
  const [things, { place = [] }] = [session.things(), thing];
  const settings = (place.length ? valueAt(session.form.game, place) : {}) as Settings;
  const inner = things.all.filter((each) => isSpace(each) && carrierOf(things, each) === thing);
  const lodgers = inner.filter((each) => each.place && !startsWith(each.place, place) && !settings?.layout);
  if (!lodgers.length) return settings ?? {};
  const entries = lodgers.map((it) => [
    it.name,
    posed(settingsOf(session, it), carried(poseOf(it), poseOf(thing), ORIGIN)),
  ]);
  return { ...settings, spaces: { ...(settings.spaces as Settings), ...Object.fromEntries(entries) } };
}

function copied(session: EditSession): Copied | null {
  const { picture } = session.stage;
  const spaces = session.movers.filter((thing) => isSpace(thing) && thing.place);
  const pieces = session.selection().filter((thing) => !isSpace(thing));
  if (!spaces.length && !pieces.length) return null;
  return {
    source: location.pathname,
    centre: uprightAround([...spaces, ...pieces].map(({ box }) => box)),
    spaces: spaces.map((thing) => {
      const { name, figures } = thing;
      return { name, figures, settings: settingsOf(session, thing), pose: poseOf(thing) };
    }),
    pieces: pieces.flatMap(({ pieces: members, figures, place }) => {
      const step = place && (valueAt(session.form.game, place) as Settings);
      return members.slice(0, step ? 1 : undefined).map((piece, index) => {
        const { component, card } = topCard(picture, piece);
        const { name } = componentOf(picture, component);
        // Of one that lies face down, only its step can tell which it is.
        const unseen = name in session.form.cards ? ((valueAt(step, ["place", "card"]) as string) ?? null) : "";
        const named = { component: name, card: piece.count ? null : (card ?? unseen) };
        return { id: piece.id, ...named, pose: figures[index] ?? ORIGIN, step };
      });
    }),
  };
}

export function copy(session: EditSession): boolean {
  const clip = copied(session);
  if (clip) markAsCut(session, null);
  if (clip) browserMemory.set(KEPT_AS, JSON.stringify(clip));
  if (clip) session.tell(`Copied. ${MODIFIER} V pastes it at the pointer.`, false, clip.centre);
  else if (session.selection().length) session.tell("A player area comes with its seat, and cannot be copied.", true);
  return clip !== null;
}

/** As with files, nothing leaves until the paste. That moves the things themselves, with all that is in and on them. */
export function cut(session: EditSession): void {
  if (!copy(session)) return;
  markAsCut(session, { clip: browserMemory.get(KEPT_AS), things: session.movers });
  session.tell(
    `Cut. ${MODIFIER} V moves it to the pointer.`,
    false,
    uprightAround(session.movers.map(({ box }) => box)),
  );
}

function markAsCut(session: EditSession, cut: EditSession["cut"]): void {
  session.cut = cut;
  session.stage.interaction.update({ cut: new Set(pieceIdsOf(cut?.things ?? [])) });
}

function moveWhatWasCut(session: EditSession, cut: readonly Thing[], at: Point): void {
  markAsCut(session, null);
  session.pick(cut.map((old) => successorOf(session.things(), old)));
  const { movers } = session;
  if (!movers.length) {
    session.tell("What you cut is no longer there.", true);
    return;
  }
  const by = between(uprightAround(movers.map(({ box }) => box)), at);
  session.edit(movers.map((thing) => movedTo(thing, shifted(thing.box, by))));
}

export const canPaste = (): boolean => browserMemory.get(KEPT_AS) !== null;

export function paste(session: EditSession, at: Point): void {
  const kept = browserMemory.get(KEPT_AS);
  const to = { x: Math.round(at.x), y: Math.round(at.y) };
  if (session.cut?.clip === kept) moveWhatWasCut(session, session.cut.things, to);
  else if (kept) putDown(session, JSON.parse(kept), to);
  else session.tell("Copy something first.");
}

/** On the first side of the original where there is room. */
export function duplicate(session: EditSession): void {
  const clip = copied(session);
  if (!clip) return;
  if (!clip.spaces.length) {
    session.make({ do: "copy", pieces: pieceIdsOf(session.selection()) }, clip.centre);
    return;
  }
  const { width, height } = uprightAround(session.movers.map(({ box }) => box));
  const [right, down] = [
    { x: width + BESIDE, y: 0 },
    { x: 0, y: height + BESIDE },
  ];
  const fits = (by: Point) =>
    clip.spaces.every(({ figures }) => {
      const there = figures.map((figure) => shifted(figure, by));
      return !checkDrop(session.stage.picture, session.things(), there, []).refused;
    });
  const by = [right, down, between(right, ORIGIN), between(down, ORIGIN)].find(fits) ?? right;
  putDown(session, clip, shifted(clip.centre, by));
}

async function putDown(session: EditSession, clip: Copied, at: Point): Promise<void> {
  const { form } = session;
  const by = between(clip.centre, at);
  const names: string[] = [];
  const spaces = clip.spaces.map(({ name, settings, pose }): Step => {
    names.push(unusedSpaceName(session, name.replace(/_\d+$/, ""), names));
    const moved = posed(form.atTable ? withoutVariants(settings) : settings, shifted(pose, by));
    return { do: "addSpace", name: names.at(-1) ?? name, settings: JSON.stringify(moved), rename: true };
  });
  const asSteps = form.atTable ? [] : clip.pieces.filter(({ step }) => step?.place);
  const pieces = pieceCommands(session, clip, by).slice(0, asSteps.length ? 0 : undefined);
  const ghosts = clip.spaces.flatMap(({ figures }) => figures.map((figure) => shifted(figure, by)));
  const command = asOne([...spaces, ...pieces]);
  const older = session.identities();
  if ((command && !(await session.make(command, at, ghosts))) || !asSteps.length) return;
  const steps = asSteps.map(({ step, card, pose }) => {
    const { in: _in, seat: _seat, spot: _spot, spots: _spots, count, ...rest } = (step?.place ?? {}) as Settings;
    const counted = card === "" ? undefined : rest.card ? 1 : count;
    return { place: { ...rest, ...(counted !== undefined && { count: counted }), at: pairOf(shifted(pose, by)) } };
  });
  session.form.set(["setup"], [...((session.form.game.setup ?? []) as unknown[]), ...steps]);
  session.expectNew(older);
}

/** Pieces that are still there are copied whole, with their spaces. Others are made anew from their components. */
function pieceCommands({ stage, form }: EditSession, { source, pieces }: Copied, by: Point): Step[] {
  const ids = pieces.map(({ id }) => id);
  if (!ids.length) return [];
  if (form.atTable && source === location.pathname && ids.every((id) => stage.picture.pieces.has(id))) {
    const middle = uprightAround(pieces.map(({ pose }) => ({ ...pose, width: 0, height: 0 })));
    return [{ do: "paste", pieces: ids, at: pairOf(shifted(middle, by)) }];
  }
  return pieces.map(({ component, card, pose }) => {
    return { do: "add", component, card, at: pairOf(shifted(pose, by)), upright: tidyAngle(pose.rotation) };
  });
}

/** A table has its variant already. */
function withoutVariants({ variants: _, spaces, ...settings }: Settings): Settings {
  const inner = Object.entries((spaces ?? {}) as Record<string, Settings>).map(([name, it]) => [
    name,
    withoutVariants(it),
  ]);
  return { ...settings, ...(inner.length && { spaces: Object.fromEntries(inner) }) };
}
