/** The names and counts of spaces: upright, and never on another space or label, where they would seem to be its. */

import { Lookup } from "../../geometry/lookup";
import { corners, outlineCovers } from "../../geometry/outline";
import { around, type Bounds, overlap, type Point, toLocal, toTable, union } from "../../geometry/pose";
import { showsOnlyTop } from "../../prediction/model/poses";
import { countIn, piecesIn, totalIn } from "../../protocol/contents";
import type { Picture } from "../../protocol/picture";
import type { SpaceOutline } from "../../protocol/wire.generated";
import { token } from "../../styles/tokens";
import { isColored } from "../layout/boardShapes";
import { membersOf } from "../layout/layoutBuilder";
import type { Drawing } from "./layer";
import { type Pill, pillBounds, pillDrawing } from "./pill";
import { isOverfull, OVERFULL, type Sited, shutsOut, spaceBounds } from "./spaceDrawing";

/** In pixels. A space narrower than this goes without its label. */
const SMALLEST_LABELLED = 22;
/** A label beside its space would rather have no other space this near, or it could be read as either's. */
const UNMISTAKABLE = 32;
const SAMPLE_STEP = 12;
/** Tried in turn for a name that is wider than its space. */
const SMALLER_SIZES = [10, 9];
const CELL = 120;
/** A free space at least this many millimetres across has room for its label inside its edge. */
const ROOMY = 110;
/** How far a heap's thickness reaches down past its space, in millimetres. */
const HEAP_OVERHANG = 4;
const FRAME_OVERHANG = 8;
/** The sine of the angle. */
const SLIGHTEST_SLANT = 0.15;

type Spot = readonly [at: Point, outward: Point];

const CENTRED = { x: 0, y: 0 };

/** `noticed` is the space that is lit or pointed at, which is named even if it usually is not.
 * `obstacles` are other boxes that labels keep off. */
export function labelDrawings(
  picture: Picture,
  sites: readonly Sited[],
  noticed: number,
  obstacles: readonly Bounds[],
): Drawing[] {
  const neighbours = new Lookup<Sited>(CELL);
  const taken = new Lookup<Bounds>(CELL);
  for (const box of obstacles) taken.add(box, { x: box.left, y: box.top }, Math.min(diagonalOf(box), 20 * CELL));
  for (const site of sites) {
    const { left, right, top, bottom } = spaceBounds(site.space, site.at);
    // Zoomed far in, a space covers far more cells than the screen has.
    neighbours.add(site, site.at, Math.min(Math.max(right - left, bottom - top) / 2, 20 * CELL));
  }
  // The noticed one goes last, so that pointing at a space moves no other's label.
  const usual = sites.filter((site) => isUsuallyNamed(picture, site));
  const extra = sites.filter((site) => site.space.id === noticed && !usual.includes(site) && !site.space.board);
  const placed = (site: Sited, pill: Pill): Drawing[] => {
    const isClear = ([at, outward]: Spot, clearance: number) => {
      const own = inkOf(pill, pillBounds(pill, at, outward));
      const box = union(own, around({ x: at.x + outward.x * clearance, y: at.y + outward.y * clearance }, 0));
      const radius = box.right - box.left;
      const blocked = neighbours.near(at, radius).some((other) => intrudes(picture, box, site.space, other));
      return !blocked && !taken.near(at, radius).some((other) => overlap(other, box));
    };
    const { inside, outside } = spotsFor(picture, site, pill);
    const insists = site.space.id === noticed || pill.fill || pill.icon;
    // A face has its own printing, and little room to spare round its spaces.
    const spots = site.space.on && !insists ? inside : [...inside, ...outside];
    const spot =
      spots.find((each) => isClear(each, inside.includes(each) ? 0 : UNMISTAKABLE)) ??
      spots.find((each) => isClear(each, 0)) ??
      (insists ? spots[0] : undefined);
    // The name alone, and then a smaller one, is better than no label.
    if (!spot && pill.note) return placed(site, { ...pill, note: "" });
    const size = SMALLER_SIZES.find((each) => each < (pill.size ?? 0));
    if (!spot) return size ? placed(site, { ...pill, size }) : [];
    const box = pillBounds(pill, ...spot);
    taken.add(box, spot[0], box.right - box.left);
    const shade = site.space.id === noticed ? 1 : spot[1] === CENTRED && !pill.note ? 0.55 : 0.75;
    return [pillDrawing(`label ${site.space.id}`, { ...pill, opacity: pill.fill ? 1 : shade }, ...spot)];
  };
  return [...usual, ...extra].flatMap((site) => placed(site, pillFor(picture, site, site.space.id === noticed)));
}

/** Of a space that each seat has, only the viewer's own is named: the others are known by place and colour. */
function isUsuallyNamed(picture: Picture, { space, at }: Sited): boolean {
  if (isOverfull(picture, space) || totalIn(picture, space.id)) return true;
  if (Math.min(space.width, space.height) * at.scale < SMALLEST_LABELLED) return false;
  if (shutsOut(picture, space) || space.arrangement === "bag") return true;
  // A coloured board speaks for itself.
  if (space.board && isColored(space.board)) return false;
  return space.listed && (!space.perSeat || space.seat === (picture.welcome.seat || 1));
}

function pillFor(picture: Picture, { space, at, ink: color }: Sited, inFull: boolean): Pill {
  const count = countIn(picture, space.id);
  const mine = space.seat === picture.welcome.seat;
  // The colour of its edge is not enough to say whose it is.
  const label = inFull && space.seat && !mine ? `${space.label} · seat ${space.seat}` : space.label;
  const text = space.playerArea ? (mine ? "Your area" : `Seat ${space.seat}'s area`) : label;
  const size = at.scale > 1.2 ? 13 : 11;
  const outOf = `${count} of ${space.capacity}`;
  if (isOverfull(picture, space)) return { text, note: outOf, size, fill: OVERFULL, color: token("plate") };
  const total = totalIn(picture, space.id);
  if (total) return { text: total, note: text, size: 13, fill: token("plate") };
  if (shutsOut(picture, space)) {
    const counted = picture.counts.get(space.id)?.count != null;
    const note = counted ? `${count} ${count === 1 ? "piece" : "pieces"}` : "";
    const whole: Pill = { text, note, icon: "padlock", size, color };
    const fits = widthOf(pillBounds(whole, at)) < widthOf(spaceBounds(space, at));
    return fits || inFull ? whole : { ...whole, text: counted ? String(count) : "", note: "" };
  }
  // A stack has its badge, and a few pieces are counted at a glance.
  const worthCounting = space.arrangement === "bag" || (!showsOnlyTop(picture, space) && !space.board && count > 7);
  const note = space.listed && (space.capacity ?? 0) > 1 ? outOf : space.listed && worthCounting ? String(count) : "";
  const room = spaceBounds(space, at);
  const sized = [size, ...SMALLER_SIZES].map((each): Pill => ({ text, note, size: each, color }));
  const fitting = sized.find((pill) => widthOf(inkOf(pill, pillBounds(pill, at))) < widthOf(room) - 4);
  return fitting ?? { text, note, size, color };
}

/** In each list, the best first. */
function spotsFor(picture: Picture, { space, at }: Sited, pill: Pill): { inside: Spot[]; outside: Spot[] } {
  const onScreen = ({ x, y }: Point) => toTable(at, { x: x * at.scale, y: y * at.scale, rotation: 0 });
  const rim = corners(space).map(onScreen);
  const box = rim.map((corner) => around(corner, 0)).reduce(union);
  // On a space that is seen at a slant, these are the middles of its sides and not the corners of its box.
  const ends = space.shape === "rectangle" ? midpoints(rim) : sidesOf(box);
  const furthest = (x: number, y: number) => ends.reduce((a, b) => (b.x * x + b.y * y > a.x * x + a.y * y ? b : a));
  const [low, high] = [furthest(0, 1), furthest(0, -1)];
  const overhang = space.board ? FRAME_OVERHANG : space.arrangement === "stack" ? HEAP_OVERHANG : 0;
  const sides: Spot[] = [
    [
      { x: low.x, y: low.y + overhang * at.scale },
      { x: 0, y: 1 },
    ],
    [high, { x: 0, y: -1 }],
    [furthest(-1, 0), { x: -1, y: 0 }],
    [furthest(1, 0), { x: 1, y: 0 }],
  ];
  const outside = space.shape === "rectangle" ? sides.map((side) => offASlant(side, at)) : sides;
  const middle: Spot = [onScreen({ x: space.heart[0], y: space.heart[1] }), CENTRED];
  const ink = inkOf(pill, pillBounds(pill, ...middle));
  const fits = widthOf(ink) < widthOf(box) - 4 && space.shape !== "point";
  const bare = !space.board && !piecesIn(picture, space.id).length && !membersOf(picture, space).length;
  const roomy = space.arrangement === "free" && Math.min(space.width, space.height) > ROOMY;
  if (fits && bare && (!roomy || !space.listed)) return { inside: [middle], outside };
  // The seat's plate lies along the near edge of a player area.
  const farEdge = onScreen({ x: 0, y: (pill.size ?? 0) / at.scale - space.height / 2 });
  const alongEdge: Spot = space.playerArea ? [farEdge, { x: 0, y: 0 }] : [low, { x: 0, y: -1 }];
  return { inside: fits && roomy && space.shape === "rectangle" ? [alongEdge] : [], outside };
}

/** A label that is centred on a slanting side would cross it, so it touches that side with a corner. */
function offASlant([point, outward]: Spot, centre: Point): Spot {
  const [across, down] = [point.x - centre.x, point.y - centre.y];
  const isSlanted = Math.min(Math.abs(across), Math.abs(down)) > Math.hypot(across, down) * SLIGHTEST_SLANT;
  return [point, isSlanted ? { x: Math.sign(across), y: Math.sign(down) } : outward];
}

const widthOf = ({ left, right }: Bounds): number => right - left;

const diagonalOf = ({ left, top, right, bottom }: Bounds): number => Math.hypot(right - left, bottom - top);

function midpoints(rim: readonly Point[]): Point[] {
  return rim.map((from, index) => {
    const to = rim[(index + 1) % rim.length] ?? from;
    return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  });
}

function sidesOf({ left, top, right, bottom }: Bounds): Point[] {
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  return [...[left, right].map((side) => ({ x: side, y })), ...[top, bottom].map((side) => ({ x, y: side }))];
}

/** Bare text may come closer to things than its pill's padding would let it. */
function inkOf({ fill, size = 0 }: Pill, { left, top, right, bottom }: Bounds): Bounds {
  const [across, down] = fill ? [0, 0] : [size * 0.6, size * 0.35];
  return { left: left + across, top: top + down, right: right - across, bottom: bottom - down };
}

/** A label must lie wholly within the spaces round its own, and wholly off any other. */
function intrudes(picture: Picture, box: Bounds, labelled: SpaceOutline, { space, at }: Sited): boolean {
  if (space.id === labelled.id) return false;
  const steps = Math.ceil((box.right - box.left) / SAMPLE_STEP);
  const columns = Array.from({ length: steps + 1 }, (_, step) => box.left + ((box.right - box.left) * step) / steps);
  const covered = columns
    .flatMap((x) => [box.top, box.bottom].map((y) => toLocal(at, { x, y })))
    .map(({ x, y }) => outlineCovers({ x: 0, y: 0, rotation: 0 }, space, { x: x / at.scale, y: y / at.scale }));
  return covered.includes(!isInside(picture, labelled, space));
}

function isInside(picture: Picture, inner: SpaceOutline, outer: SpaceOutline): boolean {
  const parent = picture.spaces.get(inner.parent);
  return parent !== undefined && (parent.id === outer.id || isInside(picture, parent, outer));
}
