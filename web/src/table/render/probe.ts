/** A read-only account of what is drawn where, for tests and tools. It holds only this viewer's own picture. */

import { artStatus } from "../../cards/artTiles";
import { middleOf } from "../../geometry/pose";
import { centreOf, frameOf } from "../../prediction/model/poses";
import { countIn } from "../../protocol/contents";
import { badgeBounds, dispenses } from "../drawing/badges";
import { pillBounds } from "../drawing/pill";
import { fromScreen, reframed, toScreen } from "../layout/camera";
import { edgeOf, SEAT_DEPTH, seatZone } from "../layout/seats";
import { pieceOf } from "../layout/sprite";
import { dropPreviewOf, litBy } from "../stage/interaction";
import { platesOf } from "../stage/namePlates";
import type { Stage } from "../stage/stage";
import { captionOf } from "./landingMarks";
import type { Renderer } from "./renderer";

function describe(stage: Stage, renderer: Renderer) {
  const { view } = stage.camera;
  const { picture, roster, unanswered, interrupted } = stage.client.state;
  const { selection, carry } = stage.interaction.state;
  const current = stage.motion.shown.filter((shown) => shown.remainingMs === null && !shown.sprite.isBody);
  const { trays } = stage.strip();
  const lit = litBy(carry);
  const plates = platesOf(stage);
  return {
    idle: renderer.idle,
    art: artStatus(),
    framesDrawn: renderer.framesDrawn,
    unanswered,
    interrupted,
    seat: picture.welcome.seat,
    view,
    middle: toScreen(view, { x: 0, y: 0 }),
    lit: lit?.name ?? null,
    litSpace: lit ? { id: lit.id, name: lit.name, seat: lit.seat, on: lit.on } : null,
    litSpots: [...(dropPreviewOf(carry)?.lying.values() ?? [])].flatMap(({ spot }) => spot?.name ?? []),
    caption: carry && captionOf(stage, carry),
    /** Every kind of piece, from the bottom. */
    cards: current.map(({ sprite, at: placed }) => {
      const at = reframed(view, placed, "screen");
      const badge = (sprite.heap || dispenses(sprite)) && badgeBounds(sprite, at);
      return {
        id: sprite.card?.id ?? null,
        pile: sprite.heap?.pile?.id ?? null,
        component: picture.welcome.components[sprite.card?.component ?? -1]?.name ?? null,
        kind: sprite.side.kind,
        state: sprite.card?.state ?? 0,
        details: sprite.side.details ?? null,
        marks: sprite.side.marks ?? null,
        host: sprite.card?.link?.host ?? null,
        key: sprite.side.seen ? (sprite.card?.card ?? null) : null,
        name: sprite.side.name || null,
        space: sprite.space?.name ?? null,
        spot: pieceOf(sprite)?.spot ?? "",
        spaceId: sprite.space?.id ?? 0,
        seat: sprite.space?.seat ?? 0,
        inStrip: sprite.frame === "screen" && !sprite.lift,
        held: Boolean(sprite.lift),
        selected: selection.has(pieceOf(sprite)?.id ?? 0),
        locked: pieceOf(sprite)?.locked ?? false,
        count: sprite.heap?.count ?? 1,
        x: at.x,
        y: at.y,
        rotation: ((at.rotation % 360) + 360) % 360,
        /** In millimetres, and from the table's own axes. */
        onTable: { ...fromScreen(view, at), rotation: (((at.rotation + view.angle) % 360) + 360) % 360 },
        width: sprite.side.face.width * at.scale,
        badge: badge ? middleOf(badge) : null,
      };
    }),
    spaces: [...picture.spaces.values()].map((space) => {
      const tray = trays.find((each) => each.space.id === space.id);
      const at = tray ? middleOf(tray) : toScreen(view, centreOf(picture, space));
      return {
        id: space.id,
        name: space.name,
        seat: space.seat,
        on: space.on,
        count: countIn(picture, space.id),
        parent: picture.spaces.get(space.parent)?.name ?? null,
        /** In millimetres, and from the table's own axes. */
        onTable: { ...frameOf(picture, space), width: space.width, height: space.height, corners: space.points.length },
        ...at,
      };
    }),
    seats: roster.seats.map(
      (place, index) =>
        plates.find(({ seat, adrift }) => adrift && seat === index + 1)?.at ??
        toScreen(view, seatZone(edgeOf(place, picture.welcome), SEAT_DEPTH / 2)),
    ),
    plates: plates.map(({ seat, pill, at }) => ({ seat, hasTurn: pill.icon === "turn", ...pillBounds(pill, at) })),
    /** The keys of all that is painted, from the bottom, and where. */
    painted: renderer.painted(),
    pointers: [...renderer.pointers].map(([person, at]) => ({
      name: roster.people.find(({ id }) => id === person)?.name,
      ...toScreen(view, at),
    })),
    pings: stage.client.presence.ripples.length,
  };
}

export function exposeProbe(stage: Stage, renderer: Renderer): void {
  Object.assign(window, { tuckboxDrawn: () => structuredClone(describe(stage, renderer)) });
}
