/** What buttons, keys and menus do to the selection. */

import type { Point } from "../../geometry/pose";
import { annotate, INKS } from "../../table/menus/annotating";
import { pieceCommands } from "../../table/menus/commands";
import { freeSpaceName } from "../gameFile/names";
import { type Arrangement, arranged } from "../geometry/arrange";
import { type Figure, polygonThrough, turnedAbout, uprightAround } from "../geometry/boxes";
import { rimOf } from "../geometry/relation";
import { clearPoint } from "../geometry/room";
import { asOne, movedTo, reshaping, type Step } from "./edits";
import { isPickable, polygonOf } from "./picking";
import type { EditSession } from "./session";
import { figuresOf, HAND, type Settings, type Stamp, settingsOf, wholeSize } from "./stamps";
import { outermost, pieceIdsOf } from "./things";

export function unusedSpaceName({ stage }: EditSession, wanted: string, alsoTaken: readonly string[] = []): string {
  const names = [...stage.picture.spaces.values()].map(({ name }) => name);
  return freeSpaceName(wanted, [...names, ...alsoTaken]);
}

export function addSpace(session: EditSession, name: string, settings: Settings, at: Point, ghosts: readonly Figure[]) {
  const named = unusedSpaceName(session, name);
  return session.make({ do: "addSpace", name: named, settings: JSON.stringify(settings), rename: true }, at, ghosts);
}

export function addWhereThereIsRoom(session: EditSession, stamp: Stamp): void {
  const [table, size] = [session.stage.picture.welcome, wholeSize(stamp)];
  const taken = session.things().all.map(({ box }) => uprightAround([box]));
  const [x, y] = clearPoint(taken, [table.width, table.height], [size.width, size.height]);
  const box = { x, y, rotation: 0, ...size };
  const figures = figuresOf(stamp, box);
  addSpace(session, stamp.name, settingsOf(stamp, box, figures), box, figures);
}

/** It lies off the table, so there is nowhere to click for it. */
export async function addHand(session: EditSession): Promise<void> {
  const name = unusedSpaceName(session, "hand");
  if (await session.act({ do: "addSpace", name, settings: JSON.stringify(HAND) })) session.show(["spaces", name]);
}

export function annotateWith({ stage }: EditSession, tool: "pen" | "text"): void {
  annotate(stage, { with: tool, color: stage.overlays.state.annotating?.color ?? INKS.White });
}

export function arrange(session: EditSession, how: Arrangement): void {
  const { movers } = session;
  const boxes = movers.map(({ box }) => box);
  const placed = arranged(boxes, how, session.stage.camera.heading);
  session.edit(movers.map((thing, index) => movedTo(thing, placed[index] ?? thing.box)));
}

export function turn(session: EditSession, by: number): void {
  const { movers } = session;
  if (!movers.length) return;
  const centre = uprightAround(movers.map(({ box }) => box));
  session.edit(movers.map((thing) => movedTo(thing, turnedAbout(thing.box, centre, by))));
}

export function selectAll(session: EditSession): void {
  const things = session.things();
  session.pick(
    outermost(
      things,
      things.all.filter((thing) => isPickable(session, thing)),
    ),
  );
}

export async function trash(session: EditSession): Promise<void> {
  const { movers } = session;
  const pieces = pieceIdsOf(session.selection());
  const ids = movers.flatMap(({ spaces: [first] }) => first?.id ?? []);
  if (session.target.mayTrash && !(await session.target.mayTrash(ids))) return;
  const spaces = ids.map((space): Step => ({ do: "trashSpace", space }));
  const command = asOne([...(pieces.length ? [{ do: "trash", pieces } as const] : []), ...spaces]);
  if (command && (await session.act(command))) session.pick([]);
}

export function removeCorner(session: EditSession, index: number): void {
  const thing = polygonOf(session);
  if (!thing) return;
  const rim = thing.figures.flatMap(rimOf).toSpliced(index, 1);
  if (rim.length < 3) session.tell("A polygon needs three corners or more.", true);
  else session.edit(reshaping(session.things(), thing, [polygonThrough(rim, thing.box.rotation)]));
}

/** The table's own, for the selected pieces. */
export function selectedPieceCommands(session: EditSession) {
  return pieceCommands(
    session.stage.picture,
    session.selection().flatMap(({ pieces }) => pieces),
  );
}

export function undo(session: EditSession, way: "undo" | "redo"): void {
  session.act({ do: way });
}
