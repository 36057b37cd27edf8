/** Fills a face's slots with what changes in play. Slots are measured from the face's top left corner. */

import { KINDS } from "../protocol/kinds.generated";
import { type DetailsView, NO_DETAILS, type Slot } from "../protocol/wire.generated";
import { inkOn, seatColor } from "../styles/tokens";
import { paintStroke } from "./annotation";
import type { Look } from "./look";
import { BOLD, baselineAt, LEADING, type Pen, paintText, REGULAR, rulerFor, writingFontsVersion } from "./pen";
import { scoreIndex, totalOf } from "./sheetFields";
import { timerReading } from "./timerReading";
import { type Fitted, fitted } from "./wrapping";

const RUN_OUT = "#c8372b";
const COLUMN_RULE = "rgb(0 0 0 / 25%)";
const TICK_MARK = [
  [-0.3, 0.02],
  [-0.08, 0.26],
  [0.32, -0.28],
] as const;
const STANDING_OPACITY = 0.62;

export function paintSlots(pen: Pen, look: Look, now: number): void {
  const { face, kind } = look;
  const details = look.details ?? NO_DETAILS;
  const [slot] = face.slots;
  if (!slot) return;
  pen.save();
  pen.translate(-face.width / 2, -face.height / 2);
  if (KINDS[kind].counts) paintFigure(pen, slot, String(details.value).replace("-", "−"));
  else if (kind === "bag") paintFigure(pen, slot, String(details.inside));
  else if (KINDS[kind].keepsTime) paintTime(pen, slot, details, now);
  else if (KINDS[kind].keepsScore) paintScores(pen, look, details);
  else if (details.writing.length) paintWriting(pen, look, details);
  pen.restore();
}

function paintFigure(pen: Pen, slot: Slot, text: string, color = slot.color): void {
  const size = Math.min(slot.size, slot.width / rulerFor(BOLD)(text));
  const y = baselineAt(slot.y + slot.height / 2, size);
  paintText(pen, { x: slot.x + slot.width / 2, y, text, size, color, font: BOLD }, "center");
}

function paintTime(pen: Pen, slot: Slot, timing: DetailsView, now: number): void {
  const { text, runOut } = timerReading(timing, now);
  if (runOut) {
    const margin = slot.height * 0.07;
    pen.beginPath();
    pen.roundRect(slot.x - margin, slot.y, slot.width + 2 * margin, slot.height, 2 * margin);
    pen.fillStyle = RUN_OUT;
    pen.fill();
  } else if (!timing.since) pen.globalAlpha *= STANDING_OPACITY;
  paintFigure(pen, slot, text, runOut ? "white" : slot.color);
}

function paintTick(pen: Pen, { x, y, width, height, color }: Slot): void {
  const side = Math.min(width, height);
  const stroke = TICK_MARK.map(
    ([across, down]) => [x + width / 2 + across * side, y + height / 2 + down * side] as const,
  );
  paintStroke(pen, stroke, side * 0.16, color);
}

/** Each slot is a line across all the seats: the heading, then each row, then the totals. */
function paintScores(pen: Pen, { face: { slots }, seating }: Look, { writing }: DetailsView): void {
  for (let seat = 1; seating && seat <= seating.seats; seat++) {
    for (const [line, slot] of slots.entries()) {
      const width = slot.width / seating.seats;
      const cell = { ...slot, x: slot.x + (seat - 1) * width, width };
      const color = seatColor(seat, seating.colors);
      pen.fillStyle = line ? COLUMN_RULE : color;
      pen.fillRect(cell.x, cell.y, line ? 0.25 : width, cell.height);
      const score = line < slots.length - 1 ? writing[scoreIndex(line - 1, seat)] : totalOf(writing, seat);
      const room = { ...cell, x: cell.x + width * 0.08, width: width * 0.84 };
      if (line) paintFigure(pen, room, String(score ?? ""));
      else paintFigure(pen, { ...room, size: room.size * 0.7 }, `Seat ${seat}`, inkOn(color));
    }
  }
}

const fittings = new WeakMap<DetailsView, Map<Slot, Fitted & { readonly fonts: number }>>();

function fittedInto(slot: Slot, text: string, details: DetailsView): Fitted {
  const [known, fonts] = [fittings.get(details)?.get(slot), writingFontsVersion()];
  if (known?.fonts === fonts) return known;
  const fitting = { ...fitted(text, slot, rulerFor(REGULAR)), fonts };
  fittings.set(details, (fittings.get(details) ?? new Map()).set(slot, fitting));
  return fitting;
}

/** A sheet is written along its rules. A card is written in the middle, over whatever was printed there. */
function paintWriting(pen: Pen, { face, kind }: Look, details: DetailsView): void {
  const ruled = kind === "sheet";
  for (const [index, slot] of face.slots.entries()) {
    const writing = details.writing[index];
    if (!writing) continue;
    if (slot.holds !== "text") {
      if (slot.holds === "tick") paintTick(pen, slot);
      else paintFigure(pen, slot, writing);
      continue;
    }
    if (!ruled && face.paper) {
      pen.fillStyle = face.paper;
      pen.fillRect(slot.x, slot.y, slot.width, slot.height);
    }
    const { lines, size } = fittedInto(slot, writing, details);
    const step = size * LEADING;
    const top = slot.y + (ruled ? 0 : Math.max(0, slot.height - lines.length * step) / 2);
    const x = slot.x + (ruled ? 0 : slot.width / 2);
    for (const [line, text] of lines.slice(0, Math.round(slot.height / step)).entries()) {
      const y = baselineAt(top + (line + 0.5) * step, size);
      paintText(pen, { x, y, text, size, color: slot.color, font: REGULAR }, ruled ? "left" : "center");
    }
  }
}
