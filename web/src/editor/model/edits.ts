/** From where things are to go, to the commands that take them there. */

import { carried, distance, type Point, turnBetween } from "../../geometry/pose";
import { tidy, tidyAngle } from "../../geometry/units";
import { isFree } from "../../prediction/model/poses";
import type { Command, MoveSpace, Together } from "../../protocol/wire.generated";
import { type Form, type Place, valueAt } from "../gameFile/form";
import { type Box, boxAround, type Figure, tiled } from "../geometry/boxes";
import type { Preview } from "./preview";
import { carrierOf, isSpace, type Thing, type Things } from "./things";

export type Step = Together["commands"][number];

export interface Edit {
  readonly thing: Thing;
  /** One for each of its own. */
  readonly figures: readonly Figure[];
}

const HAIR = 0.004;
const USUAL_CELL = 50;

export const pairOf = ({ x, y }: Point): [number, number] => [tidy(x), tidy(y)];

export const tidyPoints = ({ points }: Figure): [number, number][] => points.map(([x, y]) => [tidy(x), tidy(y)]);

export const asOne = (commands: readonly Step[]): Command | null =>
  commands.length > 1 ? { do: "together", commands } : (commands[0] ?? null);

export function movedTo(thing: Thing, box: Box): Edit {
  return { thing, figures: thing.figures.map((figure) => ({ ...figure, ...carried(figure, thing.box, box) })) };
}

/** What is inside it stays where it is, although its centre moves. */
export function reshaping(things: Things, thing: Thing, figures: readonly Figure[]): Edit[] {
  const isFreeSpace = thing.spaces.every(isFree);
  const inner = things.all.filter((each) => carrierOf(things, each) === thing && (isFreeSpace || isSpace(each)));
  return [{ thing, figures }, ...inner.map((each) => ({ thing: each, figures: each.figures }))];
}

export function resizedTo(things: Things, thing: Thing, box: Box): Edit[] {
  const [first] = thing.figures;
  return first ? reshaping(things, thing, tiled(first, box, thing.tiling)) : [];
}

export function previewOf(edits: readonly Edit[]): Preview {
  const each = (kind: "spaces" | "pieces") =>
    new Map(
      edits.flatMap(({ thing, figures }) =>
        thing[kind].flatMap(({ id }, index) => (figures[index] ? [[id, figures[index]] as const] : [])),
      ),
    );
  return { spaces: each("spaces"), pieces: each("pieces"), part: 1 };
}

/** A board is resized by the setting of its cells. Null for any other edit. */
export function cellSizeFor(edit: Edit | undefined, { game }: Form): [Place, unknown] | null {
  const [from, to, place] = [edit?.thing.figures[0], edit?.figures[0], edit?.thing.place];
  if (!edit?.thing.spaces[0]?.board || !from || !to || !place || Math.abs(to.width - from.width) <= HAIR) return null;
  const setting = [...place, "grid", "cell"];
  const cell = (valueAt(game, setting) ?? USUAL_CELL) as number | number[];
  const scaled = (length: number) => Math.max(1, Math.round((2 * length * to.width) / from.width) / 2);
  return [setting, Array.isArray(cell) ? cell.map(scaled) : scaled(cell)];
}

/** Null if nothing would change. */
export function commandFor(edits: readonly Edit[], atTable: boolean): Command | null {
  return asOne([...edits.flatMap(spaceMove), ...pieceMoves(edits, atTable)]);
}

const hasMoved = (from: Point, to: Point): boolean => distance(from, to) > HAIR;

/** The first space of a layout speaks for it, by where it would go if the others kept their distance. */
function spaceMove({ thing, figures }: Edit): MoveSpace[] {
  const [[space], [from], [to]] = [thing.spaces, thing.figures, figures];
  if (!space || !from || !to) return [];
  const turns = Math.abs(turnBetween(from.rotation, to.rotation)) > HAIR;
  const grows = Math.abs(from.width - to.width) + Math.abs(from.height - to.height) > HAIR;
  const bends = tidyPoints(from).join() !== tidyPoints(to).join();
  const size: [number, number] = [tidy(to.width), tidy(to.height)];
  const outline = bends ? { points: tidyPoints(to) } : grows && { size };
  const goal = figures.length > 1 ? carried(from, thing.box, boxAround(figures)) : to;
  const pose = {
    ...(hasMoved(from, goal) && { to: pairOf(goal) }),
    ...(turns && { rotation: tidyAngle(to.rotation) }),
  };
  return hasMoved(from, goal) || turns || outline ? [{ do: "moveSpace", space: space.id, ...pose, ...outline }] : [];
}

function pieceMoves(edits: readonly Edit[], atTable: boolean): Step[] {
  const changes = edits.flatMap(({ thing, figures }) =>
    thing.pieces.flatMap(({ id }, index) => {
      const [from, to] = [thing.figures[index], figures[index]];
      return from && to
        ? [{ id, to, moves: hasMoved(from, to), by: tidy(turnBetween(from.rotation, to.rotation)) }]
        : [];
    }),
  );
  const turns = [...Map.groupBy(changes, ({ by }) => by)]
    .filter(([by]) => by)
    .map(([by, some]): Step => ({ do: "rotate", pieces: some.map(({ id }) => id), by }));
  const drops = changes.filter(({ moves }) => moves).map(({ id, to }) => ({ piece: id, x: tidy(to.x), y: tidy(to.y) }));
  // At a table they slide, and so keep their order and fire no trigger by being put down again.
  const move: Step = atTable ? { do: "flick", drops } : { do: "move", drops, mode: "over", attach: false };
  return drops.length ? [...turns, move] : turns;
}
