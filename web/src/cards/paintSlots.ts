/** Fills a face's slots with what changes in play. Slots are measured from the face's top left corner. */

import { KINDS } from "../protocol/kinds.generated";
import { type DetailsView, NO_DETAILS, type Slot } from "../protocol/wire.generated";
import type { Look } from "./look";
import { BOLD, baselineAt, LEADING, type Pen, paintText, REGULAR, rulerFor, writingFontsVersion } from "./pen";
import { timerReading } from "./timerReading";
import { type Fitted, fitted } from "./wrapping";

const RUN_OUT = "#c8372b";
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
