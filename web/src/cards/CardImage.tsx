import { useLayoutEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { Picture } from "../protocol/picture";
import type { PieceView } from "../protocol/wire.generated";
import { assetArrived } from "./assets";
import { assetsVersion, type Look, withDetails } from "./look";
import { markingOf } from "./marking";
import { overhangOf, paintPiece } from "./paintPiece";
import { penOf, writingFontsVersion } from "./pen";
import { wordsOn } from "./words";

const OUTLINE_SHADOW = "drop-shadow(0 1px 2px rgb(0 0 0 / 40%))";

interface Props {
  /** A sprite's side already has its piece's number, writing and inlays. */
  readonly side: Look;
  /** Its longer edge, in CSS pixels. */
  readonly size: number;
  /** Together, these add the piece's number, writing and inlays to a bare side. */
  readonly piece?: PieceView;
  readonly picture?: Picture;
  /** The server's clock, for a running timer. */
  readonly now?: number;
}

/** One side of any piece in a panel, upright. */
export function CardImage({ side, size, piece, picture, now }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [visible, setVisible] = useState(false);
  const drawn = useRef<unknown[]>([]);
  const look = piece && picture ? withDetails(picture, side, piece.details) : side;
  const { face } = look;
  const scale = size / Math.max(face.width, face.height);

  // A search can list thousands of cards: each is drawn, and its art fetched, only once it scrolls into view.
  useLayoutEffect(() => {
    let turn = 0;
    const observer = new IntersectionObserver((entries) => {
      // In a task of its own, so that a key press need not wait for a whole grid of cards.
      turn = window.setTimeout(() => flushSync(() => setVisible(entries.some((entry) => entry.isIntersecting))));
    });
    if (canvas.current) observer.observe(canvas.current);
    return () => {
      clearTimeout(turn);
      observer.disconnect();
    };
  }, []);

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element || !visible) return;
    const draw = () => {
      const inputs = [
        look.face,
        look.details,
        look.radius,
        markingOf(look),
        scale,
        now,
        assetsVersion(look),
        writingFontsVersion(),
      ];
      if (inputs.every((input, index) => input === drawn.current[index])) return;
      drawn.current = inputs;
      render(element, look, scale * devicePixelRatio, now ?? Date.now());
    };
    draw();
    return assetArrived.subscribe(draw);
  }, [look, scale, now, visible]);

  // A box's shadow would show the corners that other forms leave clear.
  const boxed = face.paper && !face.cut.length && (look.form === "rectangle" || look.form === "block");
  const edge = boxed ? { borderRadius: look.radius * scale } : { boxShadow: "none", filter: OUTLINE_SHADOW };
  const style = { width: face.width * scale, height: face.height * scale, ...edge };
  const label = look.name || (look.seen ? `A ${look.kind}` : `A face-down ${look.kind}`);
  return (
    <canvas
      ref={canvas}
      className="card-image"
      width={1}
      height={1}
      style={style}
      role="img"
      aria-label={label}
      aria-description={wordsOn(look) || undefined}
    />
  );
}

function render(canvas: HTMLCanvasElement, look: Look, density: number, now: number): void {
  const { width, height } = look.face;
  canvas.width = Math.max(1, Math.round(width * density));
  canvas.height = Math.max(1, Math.round(height * density));
  const pen = penOf(canvas);
  const room = 1 + overhangOf(look);
  pen.translate(canvas.width / 2, canvas.height / 2);
  pen.scale(canvas.width / width / room, canvas.height / height / room);
  paintPiece(pen, look, now);
}
