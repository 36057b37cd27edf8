/** Tints a face in a seat's colour. The server's faces/model/tinting.py does the same for print. */

import { componentOf, type Picture, type Side } from "../protocol/picture";
import type { Face } from "../protocol/wire.generated";
import { seatColor } from "../styles/tokens";

const tints = new WeakMap<Face, Map<string, Face>>();

function multiplied(color: string, tint: string): string {
  if (!color) return color;
  const whole = color.length === 4 ? color.replace(/[^#]/g, "$&$&") : color;
  const level = (hex: string, at: number) => Number.parseInt(hex.slice(at, at + 2), 16);
  const bands = [1, 3, 5].map((at) => Math.round((level(whole, at) * level(tint, at)) / 255));
  return `#${bands.map((band) => band.toString(16).padStart(2, "0")).join("")}${whole.slice(7)}`;
}

function tintedFace(face: Face, tint: string): Face {
  const items = face.items.map((item) => {
    if (item.type === "picture") return { ...item, tint: multiplied(item.tint || "#fff", tint) };
    if (item.type === "shading") return { ...item, colors: item.colors.map((color) => multiplied(color, tint)) };
    return "color" in item ? { ...item, color: multiplied(item.color, tint) } : item;
  });
  return { ...face, paper: multiplied(face.paper, tint), items };
}

/** The same face for the same colour, since whatever has been drawn is kept by identity. */
export function inSeatColor<Shown extends Side>(
  picture: Picture,
  component: number,
  whose: number,
  side: Shown,
): Shown {
  const tint = whose && componentOf(picture, component).seatColored && seatColor(whose, picture.welcome.colors);
  if (!tint) return side;
  const known = tints.get(side.face) ?? new Map<string, Face>();
  const face = known.get(tint) ?? tintedFace(side.face, tint);
  tints.set(side.face, known.set(tint, face));
  return { ...side, face };
}
