import type { Look } from "../../../cards/look";
import type { Size } from "../../../geometry/pose";
import type { Layout } from "../../model/schema";
import type { CardSet } from "../../model/tabs";
import { CENTRED, TIGHT } from "./drafting";

/** For a token, a die's face or a small tile, in its own colour and shape. */
export function medallion(set: CardSet, { width, height }: Size, form: Look["form"], art: string | undefined): Layout {
  const side = Math.min(width, height);
  const shape = form === "hexagon" ? "hexagon" : form === "rectangle" || form === "block" ? "rectangle" : "ellipse";
  const field = set.cards.some(({ text }) => text?.trim() && text.length <= 12) ? "text" : (set.roles.title ?? "name");
  const longest = Math.max(
    2,
    ...set.cards.slice(0, 100).flatMap((cells) => (cells[field] ?? "").split(" ").map(({ length }) => length)),
  );
  const rim = { shape, ...(shape === "rectangle" && { radius: Math.round(side) / 10 }) } as const;
  const line = (share: number) => Math.round(side * share * 100) / 100;
  const size = Math.max(4, Math.round(side * Math.min(art ? 0.5 : 1, 3 / longest)));
  const words = {
    font: "condensed",
    bold: true,
    size,
    color: "#ffffff",
    outline: { color: "#2a2118", width: line(size / side / 45) },
    ...CENTRED,
    ...TIGHT,
  };
  return {
    name: "Medallion",
    regions: [
      {
        name: "Sheen",
        rect: [0, 0, 1, 1],
        gradient: { colors: ["#ffffff55", "#ffffff00", "#00000044"], angle: 160 },
        ...rim,
        locked: true,
      },
      {
        name: "Rim",
        rect: [0.08, 0.08, 0.84, 0.84],
        background: "#00000022",
        border: { color: "#ffffffcc", width: line(0.025) },
        ...rim,
      },
      ...(art ? [{ rect: [0.27, 0.16, 0.46, 0.44], bind: { field: art }, fit: "contain" } as const] : []),
      { rect: art ? [0.18, 0.57, 0.64, 0.27] : [0.16, 0.2, 0.68, 0.6], bind: { field }, ...words },
    ],
  };
}
