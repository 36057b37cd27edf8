/** What is drawn besides the table and its pieces: the strip's trays, pointers, pings and what a drag will do. */

import { countIn } from "../../connection/contents";
import { componentOf } from "../../connection/picture";
import type { Ripple } from "../../connection/presence";
import { seatName, seatsOf } from "../../connection/roster";
import type { Roster } from "../../connection/wire.generated";
import { around, type Bounds, type Point, radians, reach } from "../../geometry/pose";
import type { Tray } from "../../hand/strip";
import { frameOf } from "../../prediction/poses";
import { seatColor, token } from "../../styles/tokens";
import type { Carry } from "../interaction";
import type { Stage } from "../stage";
import { reframed, toScreen, type View } from "./camera";
import type { Drawing } from "./layer";
import { paintRing } from "./pieceDrawing";
import { pillDrawing } from "./pill";
import { litEdgeDrawing } from "./spaceDrawing";
import { onTable, spritesOf } from "./sprite";

export const RIPPLE_MS = 1_400;
const RIPPLE_RADIUS = 56;
const ARROW = "M0 0 L0 16 L4.4 12.2 L11.4 11.6 Z";

const grown = (bounds: Bounds, by: number): Bounds => ({
  left: bounds.left - by,
  top: bounds.top - by,
  right: bounds.right + by,
  bottom: bounds.bottom + by,
});

function boxDrawing(key: string, box: Bounds, radius: number, fill: string, edge: string, fillOpacity = 1): Drawing {
  return {
    key,
    bounds: grown(box, 2),
    inputs: [box.left, box.top, box.right, box.bottom, edge],
    paint(pen) {
      pen.beginPath();
      pen.roundRect(box.left, box.top, box.right - box.left, box.bottom - box.top, radius);
      pen.lineWidth = 1.5;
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
  const lit = destination?.kind === "strip" && destination.space.id === id;
  const count = countIn(stage.picture, id);
  const name = role === "hand" && tray.space.name === "hand" ? "Your hand" : label;
  const back = boxDrawing(`tray ${id}`, tray, 16, token("tray"), lit ? token("accent") : "rgb(255 255 255 / 14%)");
  if (count && tray.space.arrangement !== "bag") {
    const pill = { text: name, note: String(count), size: 11, fill: token("plate") };
    return [back, pillDrawing(`tray name ${id}`, pill, { x: tray.left + 12, y: tray.top - 1 }, { x: 1, y: 0 })];
  }
  const isPrivate = role === "hand" && tray.space.view === "owner";
  const note = count ? `${count} inside` : isPrivate ? "Only you see the cards you put here" : "";
  const middle = { x: (tray.left + tray.right) / 2, y: (tray.top + tray.bottom) / 2 };
  return [back, pillDrawing(`tray name ${id}`, { text: name, note, size: 13, opacity: 0.62 }, middle)];
}

export const marqueeDrawing = (box: Bounds): Drawing =>
  boxDrawing("marquee", box, 3, token("accent"), token("accent"), 0.14);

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

export function rippleDrawing(roster: Roster, ripple: Ripple, view: View, progress: number): Drawing {
  const at = toScreen(view, ripple);
  return {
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
}

const MODE_NAMES = { pile: "", under: "Underneath", over: "Loose, no pile" };

function carryNote(stage: Stage, { destination, mode, faceUp }: Carry): string {
  if (destination.kind === "seat") return `Give to ${seatName(stage.client.state.roster, destination.space.seat)}`;
  if (destination.kind !== "table") return "";
  if (!destination.landing) return "Cannot go here";
  const { onto, into } = destination.landing;
  const holder = into && componentOf(stage.picture, into.component).kind;
  const joining = holder === "token" ? "On the pawn" : holder ? `Into the ${holder}` : onto ? "On top" : "";
  const how = MODE_NAMES[mode] || joining;
  return [how, faceUp === null ? "" : faceUp ? "Face up" : "Face down"].filter(Boolean).join(" · ");
}

/** Says what letting go will do, where that is not obvious. */
export function carryNoteDrawings(stage: Stage, carry: Carry): Drawing[] {
  const text = carryNote(stage, carry);
  const { key } = carry.drawnOut ?? carry.held[0]?.sprites.at(-1) ?? {};
  const lead = text && stage.motion.shown.find(({ sprite }) => sprite.pin && sprite.key === key);
  if (!lead) return [];
  const at = { x: lead.at.x, y: lead.at.y - reach(lead.sprite.side.face, lead.at.rotation).y * lead.at.scale - 10 };
  return [pillDrawing("carry note", { text, fill: token("accent"), color: token("on-accent") }, at, { x: 0, y: -1 })];
}

/** Rings the space that a drop will land in, and the piece that it will join or go into. */
export function landingDrawings(stage: Stage, { destination }: Carry): Drawing[] {
  const { view } = stage.camera;
  const { space, onto, into } = (destination.kind === "table" && destination.landing) || {};
  const frame = space && !into && reframed(view, onTable(frameOf(stage.picture, space)), "screen");
  const edges = frame ? [litEdgeDrawing(space, frame)] : [];
  const sprite = spritesOf(stage.layout(), (into ?? onto)?.id ?? 0).at(-1);
  if (!sprite) return edges;
  const at = reframed(view, sprite, "screen");
  const { width, height } = sprite.side.face;
  const drawing: Drawing = {
    key: "onto",
    bounds: around(at, Math.hypot(width, height) * at.scale + 6),
    inputs: [at.x, at.y, at.rotation, at.scale, sprite.side.face],
    paint(pen) {
      pen.translate(at.x, at.y);
      pen.rotate(radians(at.rotation));
      pen.scale(at.scale, at.scale);
      paintRing(pen, sprite.side, token("accent"), at.scale);
    },
  };
  return [...edges, drawing];
}
