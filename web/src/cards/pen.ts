import type { Point } from "../geometry/pose";
import { cssFont, fontReady } from "./assets";

export type Pen = CanvasRenderingContext2D;

/** Browsers round the metrics of very small fonts, so text is set large and scaled down. */
const TEXT_SCALE = 16;
const MEASURED_SIZE = 100;

export const REGULAR = 0;
export const BOLD = 1;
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

export interface Run {
  readonly x: number;
  /** Its baseline. */
  readonly y: number;
  readonly text: string;
  readonly size: number;
  /** It is squeezed to this if it would be wider. */
  readonly width?: number;
  readonly color: string;
  readonly font: number;
}

export function paintText(pen: Pen, run: Run, align: CanvasTextAlign = "left"): void {
  pen.save();
  pen.scale(1 / TEXT_SCALE, 1 / TEXT_SCALE);
  pen.font = cssFont(run.font, run.size * TEXT_SCALE);
  pen.fontKerning = "none";
  pen.textRendering = "geometricPrecision";
  pen.fillStyle = run.color;
  pen.textAlign = align;
  pen.fillText(run.text, run.x * TEXT_SCALE, run.y * TEXT_SCALE, run.width ? run.width * TEXT_SCALE : undefined);
  pen.restore();
}

/** The baseline that centres capitals and digits on a height. */
export const baselineAt = (middle: number, size: number): number => middle + size * 0.35;

/** Whether text that is written in play has its real fonts yet. Asking starts the fetches. */
export const writingFontsReady = (): boolean => [REGULAR, BOLD].map(fontReady).every(Boolean);

let ruler: Pen | undefined;

/** Gives the width of text in a font, as a multiple of its size. Good until the next call. */
export function rulerFor(font: number): (text: string) => number {
  ruler ??= penOf(document.createElement("canvas"));
  const pen = ruler;
  pen.font = cssFont(font, MEASURED_SIZE);
  pen.fontKerning = "none";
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
