/** The table as a tree: the viewer's hand, the spaces, what lies on the open table, and last the other seats. */

import { attachedTo, hostOf } from "../prediction/model/attachedCards";
import { showsOnlyTop, takesEachAlone } from "../prediction/model/poses";
import { piecesIn, spacesOn, topCard } from "../protocol/contents";
import { OPEN_TABLE, type Picture } from "../protocol/picture";
import { personAt, seatName, seatNumbers } from "../protocol/roster";
import type { PieceView, SpaceOutline } from "../protocol/wire.generated";
import type { Focused } from "../table/stage/interaction";
import type { Stage } from "../table/stage/stage";
import { counted } from "../text/counted";
import { nameOf, pieceFacts, placeName, spaceFacts } from "./describing";

/** A longer list is parted into runs of this many. */
const RUN = 50;

export interface Branch {
  /** The same from one picture to the next, for as long as this viewer can follow the thing. */
  readonly key: string;
  readonly name: string;
  /** Worked out only for the rows that are shown. */
  readonly facts: () => string;
  readonly thing: Focused;
  readonly children: readonly Branch[];
}

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

export function outlineOf(stage: Stage): Branch[] {
  const { picture, roster } = stage.client.state;
  const mine = picture.welcome.seat;
  const outermost = spacesOn(picture, 0).filter((space) => !picture.spaces.has(space.parent));
  const spacesOf = (seat: number) =>
    outermost
      .filter((space) => space.seat === seat)
      .sort((a, b) => Number(b.role === "hand") - Number(a.role === "hand"))
      .map((space) => spaceBranch(stage, space));
  const loose = piecesIn(picture, OPEN_TABLE);
  const table: Branch = {
    key: "table",
    name: "The open table",
    facts: () => (loose.length ? counted(loose.length, "piece") : "empty"),
    thing: {},
    children: inRuns("table", {}, pieceBranches(stage, loose, "by name")),
  };
  const others = seatNumbers(roster).filter((seat) => seat !== mine);
  const seats = [...others.filter((seat) => seat > mine), ...others.filter((seat) => seat < mine)].map((seat) => {
    const children = spacesOf(seat);
    const name = seatName(roster, seat);
    const number = name === personAt(roster, seat)?.name ? `seat ${seat}` : "";
    const facts = () => [number, picture.turn === seat && "to play"].filter(Boolean).join(", ");
    return { key: `seat ${seat}`, name, facts, thing: children[0]?.thing ?? {}, children };
  });
  return [...(mine ? spacesOf(mine) : []), ...spacesOf(0), table, ...seats.filter(({ children }) => children.length)];
}

function spaceBranch(stage: Stage, space: SpaceOutline): Branch {
  const { picture } = stage;
  // By name, since a table that is set up anew numbers its spaces anew.
  const key = `space ${space.on} ${space.seat} ${space.name}`;
  const thing = { space: space.id };
  const members = piecesIn(picture, space.id);
  const isStack = showsOnlyTop(picture, space);
  const order = takesEachAlone(space) ? "by name" : "as they lie";
  const pieces = pieceBranches(stage, isStack ? members.slice(-1) : members, order);
  const top = isStack && pieces[0];
  return {
    key,
    name: placeName(stage, space),
    facts: () => spaceFacts(picture, space) + (top ? `, ${top.name} on top` : ""),
    thing,
    children: inRuns(key, thing, [...inner(picture, space).map((each) => spaceBranch(stage, each)), ...pieces]),
  };
}

const nested = new WeakMap<Picture["spaces"], Map<number, SpaceOutline[]>>();

function inner({ spaces }: Picture, { id }: SpaceOutline): readonly SpaceOutline[] {
  const byParent = nested.get(spaces) ?? Map.groupBy(spaces.values(), ({ parent }) => parent);
  nested.set(spaces, byParent);
  return byParent.get(id) ?? [];
}

/** Where pieces lie freely, their rank changes with every touch, and a list in that order would never hold still. */
function pieceBranches(stage: Stage, pieces: readonly PieceView[], order: "by name" | "as they lie"): Branch[] {
  const own = pieces.filter((piece) => !hostOf(stage.picture, piece));
  if (order === "as they lie") return own.map((piece) => pieceBranch(stage, piece));
  const branches = own.sort((a, b) => a.id - b.id).map((piece) => pieceBranch(stage, piece));
  return branches.sort((a, b) => byName(a.name, b.name));
}

function pieceBranch(stage: Stage, piece: PieceView): Branch {
  const { picture } = stage;
  const top = topCard(picture, piece);
  const borne = spacesOn(picture, piece.id).filter(({ parent }) => picture.spaces.get(parent)?.on !== piece.id);
  const held = [...(top === piece ? [] : [top]), ...attachedTo(picture, piece.id)];
  return {
    key: `piece ${piece.id}`,
    name: nameOf(picture, piece),
    facts: () => pieceFacts(stage, piece),
    thing: { piece: piece.id },
    children: [...held.map((each) => pieceBranch(stage, each)), ...borne.map((space) => spaceBranch(stage, space))],
  };
}

function inRuns(key: string, thing: Focused, all: readonly Branch[]): readonly Branch[] {
  if (all.length <= RUN) return all;
  return Array.from({ length: Math.ceil(all.length / RUN) }, (_, run) => {
    const children = all.slice(run * RUN, (run + 1) * RUN);
    const name = [...new Set([children[0]?.name, children.at(-1)?.name])].join(" to ");
    const facts = () => `${run * RUN + 1} to ${run * RUN + children.length}`;
    return { key: `${key} run ${run}`, name, facts, thing, children };
  });
}
