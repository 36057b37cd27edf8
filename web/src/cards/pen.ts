import type { Point } from "../geometry/pose";
import { BOLD, cssFont, type Font, fallbacksVersion, fontReady, ITALIC, imitated } from "./assets";
import { segments } from "./segments";

export { BOLD };

export type Pen = CanvasRenderingContext2D;

/** Browsers round the metrics of very small fonts, so text is set large and scaled down. */
const TEXT_SCALE = 16;
const MEASURED_SIZE = 100;
/** In ems, for a family that has no bold or no italic. Print has the same two. */
const THICKENING = 0.02;
const SLANT = 0.2;
const STARTS_ON_THE_RIGHT = /^\P{L}*[\p{Script=Hebrew}\p{Script=Arabic}]/u;

export const REGULAR = 0;
export const LEADING = 1.25;

export function penOf(canvas: HTMLCanvasElement): Pen {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  return pen;
}

/** iOS caps the memory of all canvases together, and counts one that was dropped until it is collected. */
export function freeCanvas(canvas: HTMLCanvasElement): void {
  Object.assign(canvas, { width: 0, height: 0 });
}

export interface Run extends Font {
  readonly x: number;
  /** Its baseline. */
  readonly y: number;
  readonly text: string;
  readonly size: number;
  /** It is squeezed to this if it would be wider. */
  readonly width?: number;
  readonly color: string;
  /** After each letter, in ems. Only for text that is aligned left. */
  readonly spacing?: number;
  /** Without it, the first letter decides. */
  readonly rtl?: boolean;
  /** How far its ink reaches past the letters. */
  readonly spread?: number;
}

export function paintText(pen: Pen, run: Run, align: CanvasTextAlign = "left"): void {
  const [size, lacks] = [run.size * TEXT_SCALE, imitated(run)];
  const room = run.width ? run.width * TEXT_SCALE : undefined;
  pen.save();
  pen.transform(1 / TEXT_SCALE, 0, lacks & ITALIC ? -SLANT / TEXT_SCALE : 0, 1 / TEXT_SCALE, run.x, run.y);
  pen.font = cssFont(run, size);
  pen.fontKerning = "normal";
  pen.textRendering = "geometricPrecision";
  pen.direction = (run.rtl ?? STARTS_ON_THE_RIGHT.test(run.text)) ? "rtl" : "ltr";
  pen.fillStyle = pen.strokeStyle = run.color;
  pen.textAlign = align;
  const spread = (run.spread ?? 0) * TEXT_SCALE + (lacks & BOLD ? THICKENING * size : 0);
  if (spread) Object.assign(pen, { lineJoin: "round", lineWidth: 2 * spread });
  const paint = (text: string, x: number, widest?: number) => {
    pen.fillText(text, x, 0, widest);
    if (spread) pen.strokeText(text, x, 0, widest);
  };
  if (run.spacing) paintSpaced(pen, run.text, run.spacing * size, room ?? Infinity, paint);
  else paint(run.text, 0, room);
  pen.restore();
}

/** Letter by letter, since Safari's canvas has no `letterSpacing`. Pairs are still kerned, but not tied together. */
function paintSpaced(pen: Pen, text: string, gap: number, room: number, paint: (text: string, x: number) => void) {
  const [letters, isFromTheRight] = [segments(text, "grapheme"), pen.direction === "rtl"];
  const widthOf = (part: string) => pen.measureText(part).width;
  if (isFromTheRight) letters.reverse();
  const steps = letters.map((letter, at) => {
    const next = letters[at + 1] ?? "";
    return widthOf((isFromTheRight ? [next, letter] : [letter, next]).join("\u200c")) - widthOf(next) + gap;
  });
  const whole = steps.reduce((sum, step) => sum + step, 0);
  if (whole > room) pen.scale(room / whole, 1);
  let x = 0;
  for (const [at, letter] of letters.entries()) {
    paint(letter, x);
    x += steps[at] ?? 0;
  }
}

/** The baseline that centres capitals and digits on a height. */
export const baselineAt = (middle: number, size: number): number => middle + size * 0.35;

/** It grows as the fonts come for text that is written in play. Asking starts the fetches. */
export const writingFontsVersion = (): number =>
  [REGULAR, BOLD].filter((font) => fontReady({ font })).length + fallbacksVersion();

let ruler: Pen | undefined;

/** Gives the width of text in a font, as a multiple of its size. Good until the next call. */
export function rulerFor(font: number, own = ""): (text: string) => number {
  ruler ??= penOf(document.createElement("canvas"));
  const pen = ruler;
  pen.font = cssFont({ font, own }, MEASURED_SIZE);
  pen.fontKerning = "normal";
  pen.textRendering = "geometricPrecision";
  return (text) => pen.measureText(text).width / MEASURED_SIZE;
}

/** Clockwise, in degrees. */
export function turnAbout(pen: Pen, x: number, y: number, rotation: number): void {
  if (!rotation) return;
  pen.translate(x, y);
  pen.rotate((rotation * Math.PI) / 180);
  pen.translate(-x, -y);
}

export function tracePolygon(pen: Pen, points: readonly Point[]): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  pen.closePath();
}
