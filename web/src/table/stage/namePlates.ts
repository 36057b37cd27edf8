/** The seats' name plates, which also bear the turn marker. They keep clear of each other, and always stay in sight. */

import { type Bounds, clamp, middleOf, overlap, type Point, turned, within } from "../../geometry/pose";
import { isNarrow, isShort } from "../../platform/screens";
import { countIn, handOf } from "../../protocol/contents";
import { personAt, seatName } from "../../protocol/roster";
import { seatColor, token } from "../../styles/tokens";
import type { Drawing } from "../drawing/layer";
import { type Pill, pillBounds, pillDrawing } from "../drawing/pill";
import { toScreen } from "../layout/camera";
import { edgeOf, plateAnchor, RAIL, seatZone } from "../layout/seats";
import type { Stage } from "./stage";

const MARGIN = 4;
const NARROW_NAME = 10;
const MOST_STEPS_ASIDE = 20;

export interface Plate {
  readonly seat: number;
  readonly pill: Pill;
  readonly at: Point;
  /** The seat itself is out of sight, and the plate stands for it at the edge of the screen. */
  readonly adrift: boolean;
}

export function platesOf(stage: Stage): Plate[] {
  const { picture, roster } = stage.client.state;
  const { view } = stage.camera;
  const { width, height } = view.viewport;
  const room = {
    left: 0,
    top: 0,
    right: width,
    bottom: Math.min(height, ...stage.strip().trays.map(({ top }) => top)),
  };
  const taken = [...stage.coveredAreas];
  return roster.seats.flatMap((place, index) => {
    const seat = index + 1;
    const mine = seat === picture.welcome.seat;
    const edge = edgeOf(place, picture.welcome);
    const adrift = !within(room, toScreen(view, seatZone(edge, RAIL)));
    if (mine && (adrift || roster.seats.length === 1) && picture.turn !== seat) return [];
    const pill = pillFor(stage, seat);
    const holdsCards = !mine && countIn(picture, handOf(picture, seat)?.id ?? 0) > 0;
    const outward = turned(0, mine ? 0 : 1, edge.rotation - view.angle);
    const wanted = pillBounds(pill, toScreen(view, plateAnchor(edge, holdsCards)), outward);
    const at = clearPlace(pill, middleOf(wanted), room, taken);
    taken.push(pillBounds(pill, at));
    return [{ seat, pill, at, adrift }];
  });
}

export const plateDrawings = (stage: Stage): Drawing[] =>
  platesOf(stage).map(({ seat, pill, at }) => pillDrawing(`plate ${seat}`, pill, at));

function pillFor(stage: Stage, seat: number): Pill {
  const { picture, roster } = stage.client.state;
  const destination = stage.interaction.state.carry?.destination;
  const person = personAt(roster, seat);
  const [mine, hasTurn] = [seat === picture.welcome.seat, seat === picture.turn];
  const narrow = isNarrow(stage.camera.view.viewport) || isShort(stage.camera.view.viewport);
  const held = mine ? undefined : picture.counts.get(handOf(picture, seat)?.id ?? 0);
  const allCards = held?.backs.length && held.backs.every(([it]) => picture.welcome.components[it]?.kind === "card");
  const noun = allCards ? (held.count === 1 ? " card" : " cards") : " in hand";
  const notes = [
    mine && (hasTurn ? "your turn" : "you"),
    !mine && hasTurn && !narrow && "to play",
    !person && !narrow && "free",
    person?.away && "away",
    held?.count && `${held.count}${narrow ? "" : noun}`,
  ];
  const lit = destination?.kind === "seat" && destination.space.seat === seat;
  return {
    text: seatName(roster, seat),
    longest: narrow ? NARROW_NAME : undefined,
    note: notes.filter(Boolean).join(" · "),
    dot: seatColor(seat),
    icon: hasTurn ? "turn" : undefined,
    edge: hasTurn ? token("accent") : undefined,
    fill: token(lit ? "accent" : "plate"),
    color: lit ? token("on-accent") : person && !person.away ? token("on-table") : token("seat-0"),
    size: narrow ? 11 : 13,
  };
}

/** The nearest place that is in the room and free, straight above or below the one that is wanted. */
function clearPlace(pill: Pill, wanted: Point, room: Bounds, taken: readonly Bounds[]): Point {
  const { right: across, bottom: down } = pillBounds(pill, { x: MARGIN, y: MARGIN });
  const inRoom = (y: number) => ({
    x: clamp(wanted.x, room.left + across, room.right - across),
    y: clamp(y, room.top + down, room.bottom - down),
  });
  const first = inRoom(wanted.y);
  for (let steps = 0; steps <= MOST_STEPS_ASIDE; steps++) {
    const places = [1, -1].map((way) => inRoom(first.y + way * steps * down));
    const free = places.find((at) => !taken.some((other) => overlap(other, pillBounds(pill, at))));
    if (free) return free;
  }
  return first;
}
