/** From where things are to go, to the commands that take them there. */

import type { Command, MoveSpace, Together } from "../connection/wire.generated";
import { carried, distance, type Point, turnBetween } from "../geometry/pose";
import { tidy, tidyAngle } from "../geometry/units";
import { type Box, type Figure, tiled } from "./geometry/boxes";
import type { Preview } from "./preview";
import { isSpace, type Thing, type Things } from "./things";

export type Step = Together["commands"][number];

export interface Edit {
  readonly thing: Thing;
  /** One for each of its own. */
  readonly figures: readonly Figure[];
}

const HAIR = 0.004;

export const pairOf = ({ x, y }: Point): [number, number] => [tidy(x), tidy(y)];

export const tidyPoints = ({ points }: Figure): [number, number][] => points.map(([x, y]) => [tidy(x), tidy(y)]);

export const asOne = (commands: readonly Step[]): Command | null =>
  commands.length > 1 ? { do: "together", commands } : (commands[0] ?? null);

export function movedTo(thing: Thing, box: Box): Edit {
  return { thing, figures: thing.figures.map((figure) => ({ ...figure, ...carried(figure, thing.box, box) })) };
}

/** The spaces inside it stay where they are, although its centre moves. */
export function reshaping(things: Things, thing: Thing, figures: readonly Figure[]): Edit[] {
  const inner = things.all.filter(({ spaces: [first] }) => first && things.bySpace.get(first.parent) === thing);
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

/** Null if nothing would change. */
export function commandFor(edits: readonly Edit[], atTable: boolean): Command | null {
  const moves = edits.filter(({ thing }) => isSpace(thing)).flatMap(spaceMove);
  const isIdle = ({ size, points, rotation }: MoveSpace) => !size && !points && rotation === undefined;
  const anyShifts = edits.some(({ thing, figures }) => isSpace(thing) && hasMoved(thing.figures[0], figures[0]));
  const needed = anyShifts ? moves : moves.filter((move) => !isIdle(move)).map(({ to: _, ...rest }) => rest);
  return asOne([...needed, ...pieceMoves(edits, atTable)]);
}

const hasMoved = (from: Point | undefined, to: Point | undefined): boolean => !!from && !!to && distance(from, to) > HAIR;

/** The first space of a layout speaks for it. */
function spaceMove({ thing, figures: [to] }: Edit): MoveSpace[] {
  const [[space], [from]] = [thing.spaces, thing.figures];
  if (!space || !from || !to) return [];
  const turns = Math.abs(turnBetween(from.rotation, to.rotation)) > HAIR;
  const grows = Math.abs(from.width - to.width) + Math.abs(from.height - to.height) > HAIR;
  const bends = tidyPoints(from).join() !== tidyPoints(to).join();
  const size: [number, number] = [tidy(to.width), tidy(to.height)];
  const outline = bends ? { points: tidyPoints(to) } : grows && { size };
  return [{ do: "moveSpace", space: space.id, to: pairOf(to), ...(turns && { rotation: tidyAngle(to.rotation) }), ...outline }];
}

function pieceMoves(edits: readonly Edit[], atTable: boolean): Step[] {
  const changes = edits.flatMap(({ thing, figures }) =>
    thing.pieces.flatMap(({ id }, index) => {
      const [from, to] = [thing.figures[index], figures[index]];
      return from && to ? [{ id, to, moves: hasMoved(from, to), by: tidy(turnBetween(from.rotation, to.rotation)) }] : [];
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
