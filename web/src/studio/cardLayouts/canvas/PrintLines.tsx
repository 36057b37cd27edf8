/** What lies past the piece's edge, and the lines that a printer goes by. */

import { useLayoutEffect, useRef } from "react";
import { assetArrived } from "../../../cards/assets";
import type { Look } from "../../../cards/look";
import { paintSide, traceOutline } from "../../../cards/paintSide";
import { type Pen, penOf } from "../../../cards/pen";
import { BLEED, safeMarginOf } from "../model/snapping";

const LINES = { bleed: "#ff7a7a", cut: "#ffffff", safe: "#35c8ff" };

/** How far round the piece is shown, in millimetres. */
export const marginOf = ({ face }: Look): number => BLEED + Math.min(face.width, face.height) * 0.03;

interface Props {
  look: Look;
  /** In pixels to the millimetre. */
  scale: number;
}

function Layer({
  look,
  scale,
  className,
  paint,
}: Props & { className: string; paint: (pen: Pen, props: Props) => void }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const margin = marginOf(look);
  const [width, height] = [(look.face.width + 2 * margin) * scale, (look.face.height + 2 * margin) * scale];
  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element || !scale) return;
    const draw = () => {
      [element.width, element.height] = [width * devicePixelRatio, height * devicePixelRatio];
      const pen = penOf(element);
      pen.translate(element.width / 2, element.height / 2);
      pen.scale(scale * devicePixelRatio, scale * devicePixelRatio);
      paint(pen, { look, scale });
    };
    draw();
    return assetArrived.subscribe(draw);
  }, [look, scale, width, height, paint]);
  return <canvas ref={canvas} className={className} style={{ width, height }} />;
}

function paintOverspill(pen: Pen, { look }: Props): void {
  traceOutline(pen, look, BLEED);
  pen.fillStyle = look.face.paper || "transparent";
  pen.fill();
  // An image has no outline to be cut to.
  paintSide(pen, { ...look, form: "image", face: { ...look.face, paper: "" } });
}

function paintLines(pen: Pen, { look, scale }: Props): void {
  const places = { bleed: BLEED, cut: 0, safe: -safeMarginOf(look.face) };
  pen.lineWidth = 1 / scale;
  for (const line of ["bleed", "cut", "safe"] as const) {
    traceOutline(pen, look, places[line]);
    pen.setLineDash(line === "cut" ? [] : [5 / scale, 4 / scale]);
    pen.strokeStyle = LINES[line];
    pen.stroke();
  }
}

export const Overspill = (props: Props) => <Layer {...props} className="overspill" paint={paintOverspill} />;

export const PrintLines = (props: Props) => <Layer {...props} className="print-lines" paint={paintLines} />;

export const PrintLegend = () => (
  <p className="print-legend">
    <span style={{ borderColor: LINES.bleed }}>Bleed</span>
    <span style={{ borderColor: LINES.cut, borderTopStyle: "solid" }}>Cut</span>
    <span style={{ borderColor: LINES.safe }}>Safe</span>
  </p>
);
