/** What is drawn besides the table and its pieces: the strip's trays, pointers and pings. */

import type { Ripple } from "../../connection/presence";
import { around, type Bounds, middleOf, type Point } from "../../geometry/pose";
import { countIn, totalIn } from "../../protocol/contents";
import { seatName, seatsOf, spaceName } from "../../protocol/roster";
import type { Roster } from "../../protocol/wire.generated";
import { seatColor, token } from "../../styles/tokens";
import type { Drawing } from "../drawing/layer";
import { pillDrawing } from "../drawing/pill";
import { toScreen, type View } from "../layout/camera";
import type { Tray } from "../layout/handStrip";
import { facesViewer } from "../layout/seats";
import type { Stage } from "../stage/stage";

export const RIPPLE_MS = 1_400;
const RIPPLE_RADIUS = 56;
const ROOM_FOR_A_NOTE = 240;
const ARROW = "M0 0 L0 16 L4.4 12.2 L11.4 11.6 Z";

const grown = (bounds: Bounds, by: number): Bounds => ({
  left: bounds.left - by,
  top: bounds.top - by,
  right: bounds.right + by,
  bottom: bounds.bottom + by,
});

function boxDrawing(
  key: string,
  box: Bounds,
  radius: number,
  fill: string,
  edge: string,
  { fillOpacity = 1, edgeWidth = 1.5 } = {},
): Drawing {
  return {
    key,
    bounds: grown(box, edgeWidth),
    inputs: [box.left, box.top, box.right, box.bottom, edge],
    paint(pen) {
      pen.beginPath();
      pen.roundRect(box.left, box.top, box.right - box.left, box.bottom - box.top, radius);
      pen.lineWidth = edgeWidth;
      pen.strokeStyle = edge;
      pen.stroke();
      pen.globalAlpha = fillOpacity;
      pen.fillStyle = fill;
      pen.fill();
    },
  };
}

export function trayDrawings(stage: Stage, tray: Tray): Drawing[] {
  const { id, label, role } = tray.space;
  const destination = stage.interaction.state.carry?.destination;
  const lit = (destination?.kind === "strip" || destination?.kind === "seat") && destination.space.id === id;
  const count = countIn(stage.picture, id);
  const isHand = role === "hand" && tray.space.name === "hand";
  const other = facesViewer(stage.picture, tray.space) ? tray.space.seat : 0;
  const { roster } = stage.client.state;
  const name = other
    ? isHand
      ? seatName(roster, other)
      : spaceName(roster, tray.space)
    : isHand
      ? "Your hand"
      : label;
  const edge = lit ? token("accent") : "rgb(255 255 255 / 14%)";
  const back = boxDrawing(`tray ${id}`, tray, 16, token("tray"), edge, { edgeWidth: lit ? 6 : 1.5 });
  if (count && tray.space.arrangement !== "bag") {
    const unseen = tray.right - tray.left < ROOM_FOR_A_NOTE ? "Others see it" : "Only the others see these";
    const note = other ? "" : tray.space.view === "othersOnly" ? unseen : String(count);
    const total = totalIn(stage.picture, id);
    const pill = {
      text: name,
      note: [note, total].filter(Boolean).join(" · "),
      size: 11,
      fill: token("plate"),
      ...(other ? { dot: seatColor(other) } : {}),
    };
    return [back, pillDrawing(`tray name ${id}`, pill, { x: tray.left + 12, y: tray.top - 1 }, { x: 1, y: 0 })];
  }
  const isPrivate = role === "hand" && tray.space.view === "owner";
  const note = count ? `${count} inside` : isPrivate ? "Only you see the cards you put here" : "";
  const middle = middleOf(tray);
  return [back, pillDrawing(`tray name ${id}`, { text: name, note, size: 13, opacity: 0.62 }, middle)];
}

export const marqueeDrawing = (box: Bounds): Drawing =>
  boxDrawing("marquee", box, 3, token("accent"), token("accent"), { fillOpacity: 0.14 });

export function pointerDrawings(roster: Roster, person: number, at: Point): Drawing[] {
  const color = seatColor(seatsOf(roster, person)[0] ?? 0);
  const text = roster.people.find(({ id }) => id === person)?.name ?? "";
  const arrow: Drawing = {
    key: `pointer ${person}`,
    bounds: around(at, 20),
    inputs: [at.x, at.y, color],
    paint(pen) {
      const shape = new Path2D(ARROW);
      pen.translate(at.x, at.y);
      pen.lineJoin = "round";
      pen.lineWidth = 2.5;
      pen.strokeStyle = token("plate");
      pen.stroke(shape);
      pen.fillStyle = color;
      pen.fill(shape);
    },
  };
  const pill = { text, fill: color, color: token("plate"), size: 11 };
  return [arrow, pillDrawing(`pointer name ${person}`, pill, { x: at.x + 9, y: at.y + 14 }, { x: 1, y: 1 })];
}

export function rippleDrawings(roster: Roster, ripple: Ripple, view: View, progress: number): Drawing[] {
  const at = toScreen(view, ripple);
  const name = {
    text: roster.people.find(({ id }) => id === ripple.person)?.name ?? "",
    fill: token("plate"),
    size: 11,
  };
  const rings: Drawing = {
    key: `ripple ${ripple.person} ${ripple.startedAt}`,
    bounds: around(at, RIPPLE_RADIUS + 4),
    inputs: [at.x, at.y, progress],
    paint(pen) {
      pen.strokeStyle = seatColor(seatsOf(roster, ripple.person)[0] ?? 0);
      pen.lineWidth = 3.5;
      for (const lag of [0, 0.2, 0.4]) {
        const part = (progress - lag) / 0.6;
        if (part <= 0 || part >= 1) continue;
        pen.globalAlpha = 1 - part;
        pen.beginPath();
        pen.arc(at.x, at.y, RIPPLE_RADIUS * (1 - (1 - part) ** 2), 0, 2 * Math.PI);
        pen.stroke();
      }
    },
  };
  return [
    rings,
    pillDrawing(`ping name ${ripple.person} ${ripple.startedAt}`, name, { x: at.x, y: at.y - RIPPLE_RADIUS }),
  ];
}
