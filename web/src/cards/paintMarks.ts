/** Draws a card's live values and counters, from the top left corner of its face. */

import type { Text } from "../protocol/wire.generated";
import { artVersion } from "./artTiles";
import { fallbacksVersion, fontReady } from "./assets";
import type { Marking, Reading } from "./marking";
import { canShowArt, paintArt } from "./paintArt";
import { paintHalo } from "./paintHalo";
import { BOLD, baselineAt, type Pen, paintText, rulerFor, tracePolygon, turnAbout } from "./pen";
import type { Disc, Figure, Token } from "./tokenLayout";

const BUBBLE = "#f28c1b";
const DARK = "#1f2328";
const GROUNDS = { raised: "#1c7a3c", lowered: "#bf2c24", written: "#2459b3" };
/** These are parts of the text's size. */
const ARROW = 0.5;
const PADDING = 0.2;
/** Of a token's size, so that neighbours do not touch. */
const FILLED = 0.94;

export function paintMarks(pen: Pen, { readings, tokens, overflows }: Marking): void {
  for (const reading of readings.filter(({ text }) => text)) {
    const { x, y, width, height, rotation, opacity } = reading.region;
    pen.save();
    turnAbout(pen, x + width / 2, y + height / 2, rotation);
    pen.globalAlpha *= opacity;
    (reading.isSet ? paintAsSet : paintReading)(pen, reading);
    pen.restore();
  }
  for (const token of tokens) paintToken(pen, token);
  for (const more of overflows) {
    paintDisc(pen, more, DARK);
    paintAcross(pen, more, more.text, "white", 0.46);
  }
  for (const { bubble, ink } of tokens) if (bubble) paintBubble(pen, bubble, ink ?? DARK);
}

export function assetsVersionOfMarks({ readings, tokens, overflows }: Marking): number {
  let version = (tokens.length || overflows.length) && fontReady({ font: BOLD }) ? 1 : 0;
  for (const { region, isSet } of readings) if (!isSet) version += Number(fontReady(region)) + fallbacksVersion();
  for (const { counter } of tokens) if (counter.art !== null) version += artVersion(counter.art);
  return version;
}

/** What was written is underlined, in two colours, since no one ink shows on every card. */
function paintAsSet(pen: Pen, { region, change }: Reading): void {
  for (const item of region.items) {
    if (item.type === "halo") paintHalo(pen, item);
    else if (item.type === "picture") paintArt(pen, item.art, item);
    else {
      if (change) underline(pen, item);
      paintText(pen, item);
    }
  }
}

function underline(pen: Pen, { x, y, width, size }: Text): void {
  pen.fillStyle = "white";
  pen.fillRect(x, y + size * 0.09, width, size * 0.14);
  pen.fillStyle = GROUNDS.written;
  pen.fillRect(x, y + size * 0.12, width, size * 0.08);
}

/** A changed value gets a ground of its own, since no one ink shows on every card, and an arrow or an underline. */
function paintReading(pen: Pen, { region, text, change, isTag }: Reading): void {
  const ground = change ? GROUNDS[change] : isTag && DARK;
  const way = change === "raised" ? 1 : change === "lowered" ? -1 : 0;
  const letters = rulerFor(region.font, region.own)(text) + region.spacing * (text.length - 1);
  const padding = ground ? PADDING : 0;
  const span = letters + Math.abs(way) * ARROW + 2 * padding;
  const size = Math.min(region.size, region.width / span, region.height);
  const [width, height] = [span * size, Math.min(region.height, size * 1.25)];
  const left = region.x + (region.width - width) * { left: 0, center: 0.5, right: 1 }[region.align];
  const top = region.y + (region.height - height) * { top: 0, middle: 0.5, bottom: 1 }[region.verticalAlign];
  const [x, middle] = [left + padding * size, top + height / 2];
  if (ground) {
    pen.beginPath();
    pen.roundRect(left, top, width, height, size * 0.25);
    pen.fillStyle = ground;
    pen.fill();
  }
  const color = ground ? "white" : region.color;
  const { font, own, spacing } = region;
  const run = { x, y: baselineAt(middle, size), text, size, color, font, own, spacing };
  for (const effect of ground ? [] : region.effects)
    paintHalo(pen, { ...run, ...effect, x: x + effect.x, y: run.y + effect.y, width: (letters + spacing) * size });
  paintText(pen, run);
  pen.fillStyle = color;
  if (change === "written") pen.fillRect(x, middle + size * 0.43, letters * size, size * 0.06);
  if (!way) return;
  const [across, half] = [x + (letters + ARROW * 0.6) * size, ARROW * size * 0.42];
  const base = middle + way * half;
  tracePolygon(pen, [
    { x: across - half, y: base },
    { x: across + half, y: base },
    { x: across, y: middle - way * half },
  ]);
  pen.fill();
}

function paintToken(pen: Pen, token: Token): void {
  const { x, y, size, counter, label, ink } = token;
  if (counter.art !== null) {
    const side = size * FILLED;
    paintArt(pen, counter.art, { x: x - side / 2, y: y - side / 2, width: side, height: side }, "contain");
    if (canShowArt(counter.art)) return;
  }
  paintDisc(pen, token, counter.color);
  if (label) paintAcross(pen, token, label, ink ?? (isLight(counter.color) ? DARK : "white"), label[1] ? 0.34 : 0.6);
}

function isLight(color: string): boolean {
  const digits = color.length < 7 ? color.replace(/\w/g, "$&$&") : color;
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => Number.parseInt(digits.slice(at, at + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue > 150;
}

function paintDisc(pen: Pen, { x, y, size }: Disc, color: string): void {
  pen.beginPath();
  pen.arc(x, y, (size * FILLED) / 2 - size * 0.03, 0, 2 * Math.PI);
  fillWithRim(pen, color, size * 0.06);
}

function fillWithRim(pen: Pen, color: string, rim: number): void {
  pen.fillStyle = color;
  pen.fill();
  pen.lineWidth = rim;
  pen.strokeStyle = "white";
  pen.stroke();
}

function paintAcross(pen: Pen, disc: Disc, text: string, color: string, part: number): void {
  const size = disc.size * Math.min(part, 0.74 / rulerFor(BOLD)(text));
  paintText(pen, { x: disc.x, y: baselineAt(disc.y, size), text, size, color, font: BOLD }, "center");
}

/** A long count widens it to the left, where the card still is. */
function paintBubble(pen: Pen, { x, y, size, text }: Figure, color: string): void {
  const letters = size * 0.74;
  const width = Math.max(size, (rulerFor(BOLD)(text) + 0.4) * letters);
  const left = x + size / 2 - width;
  pen.beginPath();
  pen.roundRect(left, y - size / 2, width, size, size / 2);
  fillWithRim(pen, BUBBLE, size * 0.07);
  paintText(pen, { x: left + width / 2, y: baselineAt(y, letters), text, size: letters, color, font: BOLD }, "center");
}
