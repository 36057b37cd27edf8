/** The starting templates. Each lays itself out round the columns that a set has, and needs no picture files. */

import type { Look } from "../../../cards/look";
import type { Size } from "../../../geometry/pose";
import type { Layout } from "../../model/schema";
import type { CardSet } from "../../model/tabs";
import { columnsOf } from "./columns";
import { type Box, CENTRED, Drafting, type Style } from "./drafting";

/** It answers with the colour of the paper. */
type Design = (card: Drafting) => string;

const DEEP = ["#8f3327", "#2b5c8f", "#2f6b4f", "#6a4a8f", "#9a7420", "#4d5a66"];
const BRIGHT = ["#ff5d47", "#1fb2e7", "#57c84d", "#b06cf0", "#ff9a1f", "#ff6fb1"];
const NEON = ["#2de2e6", "#ff9f43", "#a6f750", "#ff5ea8", "#b18cff", "#ffe156"];
const MODERN = ["#12776f", "#c4462a", "#3558a8", "#7d4196", "#96680a", "#44525e"];

const MIDDLE = { verticalAlign: "middle" } as const;
const TIGHT = { padding: [0, 0] } as const;
/** Heads are near the top of most pictures. */
const PORTRAIT = { focus: [0.5, 0.25] } as const;
const square = (x: number, y: number, side: number): Box => [x - side / 2, y - side / 2, side, side];

function classic(card: Drafting): string {
  const { width, height, columns } = card;
  const { title, art, cost, costIs, stats } = columns;
  const [ink, gold] = ["#241a10", "#d9b65f"];
  const plate: Style = { gradient: { colors: ["#fbf3dc", "#e6d3a3"] }, border: { color: ink, width: 0.3 } };
  card.accent(card.inset(2.6), DEEP, (background) => ({ background, radius: 2.6 }));
  card.backdrop("Sheen", card.inset(2.6), {
    radius: 2.6,
    gradient: { colors: ["#ffffff38", "#ffffff00", "#00000066"], angle: 160 },
    border: { color: gold, width: 0.35 },
  });
  const foot = height - (stats.length ? 10.5 : 5.4);
  const waist = art ? height * (columns.body.length || columns.flavour ? 0.545 : 0.76) : 14;
  if (art)
    card.add(art, card.across(5.6, 12.5, waist - 12), {
      bind: { field: art },
      ...PORTRAIT,
      background: "#00000055",
      border: { color: ink, width: 0.4 },
    });
  card.backdrop("Text box", card.across(5.6, waist, foot - waist), {
    gradient: { colors: ["#fdf8e8", "#eee0bb"] },
    border: { color: ink, width: 0.3 },
    radius: 0.8,
  });
  const forCost = !cost ? 0 : costIs === "long" ? 15 : 8.5;
  card.backdrop("Title plate", card.across(4.4, 4.6, 8.4), { ...plate, radius: 2.4 });
  card.field(title, [6.4, 4.8, width - 12.8 - forCost, 8], {
    font: "classical",
    bold: true,
    size: 10,
    color: ink,
    lineHeight: 0.95,
    ...MIDDLE,
    ...TIGHT,
  });
  if (costIs === "long")
    card.field(cost, [width - 21, 4.8, 15, 8], {
      size: 9,
      bold: true,
      color: ink,
      align: "right",
      ...MIDDLE,
      ...TIGHT,
    });
  else {
    card.field(cost, square(width - 9, 8.8, 10), {
      ...{ font: "serif", bold: true, size: 13, color: ink, shape: "ellipse", ...CENTRED, ...TIGHT },
      gradient: { colors: ["#fff0b8", gold, "#9c7627"], angle: 160 },
      border: { color: ink, width: 0.4 },
    });
  }
  card.kind(card.across(4.4, waist - 1, 5.6), {
    ...plate,
    radius: 1.8,
    font: "classical",
    bold: true,
    size: 7,
    color: ink,
    padding: [2, 0],
    ...MIDDLE,
  });
  const top = waist + (card.hasKind ? 5.6 : 2);
  card.rules(
    card.across(7.4, top, foot - top - (stats.length ? 4 : 1.4)),
    { font: "serif", size: 8.5, color: ink, lineHeight: 1.15, ...MIDDLE, ...TIGHT },
    { font: "serif", italic: true, color: "#5c4a30", ...MIDDLE, ...TIGHT },
  );
  card.stats(5, width - 10, (field, middle, room, shared) => {
    card.field(field, [middle - 5.5, foot - 3.4, 11, 7], {
      ...plate,
      radius: 2.2,
      font: "serif",
      bold: true,
      size: 11,
      color: ink,
      ...CENTRED,
      ...TIGHT,
      ...shared,
    });
    card.label(field, [middle - room / 2, foot + 3.8, room, 3], {
      font: "classical",
      bold: true,
      size: 5,
      color: "#fbf3dc",
      ...shared,
    });
  });
  return "#15110d";
}

function showcase(card: Drafting): string {
  const { width, height, columns, all } = card;
  const { title, art, cost, costIs, stats } = columns;
  const hasWords = columns.body.length > 0 || columns.flavour;
  const foot = height - (stats.length ? 15 : 6);
  const top = !art ? height * 0.22 : hasWords ? foot - (columns.flavour ? 37 : 32) : foot - 15;
  card.accent(all, DEEP);
  card.backdrop("Glow", square(width * 0.75, height * 0.16, width * 1.5), {
    gradient: { colors: ["#ffffff66", "#ffffff00"], radial: true },
  });
  if (art) card.field(art, [all[0], all[1], all[2], top + 18 - all[1]], PORTRAIT);
  card.backdrop("Fade", [all[0], top - 14, all[2], 30.2], {
    gradient: { colors: ["#0d101700", "#0d1017b0", "#0d1017"] },
  });
  card.backdrop("Shade", [all[0], top + 16, all[2], height - top - 16 - all[1]], { background: "#0d1017" });
  card.backdrop("Keyline", card.inset(3), { radius: 2.4, border: { color: "#ffffff70", width: 0.25 } });
  card.field(title, card.across(5, top, 10.5), {
    ...{
      font: "condensed",
      bold: true,
      capitals: true,
      size: 16,
      letterSpacing: 0.03,
      lineHeight: 1,
      color: "#ffffff",
      ...CENTRED,
      ...TIGHT,
    },
    shadow: { color: "#000000cc", offset: [0, 0.4], blur: 0.6 },
  });
  card.kind(card.across(6, top + 10, 4.4), {
    font: "condensed",
    capitals: true,
    size: 7,
    letterSpacing: 0.25,
    color: "#f0c869",
    ...CENTRED,
    ...TIGHT,
  });
  if (hasWords)
    card.add("Rule", [width / 2 - 7, top + 15.2, 14, 0.9], {
      gradient: { colors: ["#f0c86900", "#f0c869", "#f0c86900"], angle: 90 },
      shape: "diamond",
    });
  card.rules(
    card.across(7, top + 16.8, foot - top - 17.4),
    { size: 8.5, color: "#f1f3f7", ...CENTRED, ...TIGHT },
    { font: "serif", italic: true, color: "#aab2c2", ...CENTRED, ...TIGHT },
  );
  card.field(cost, [5, 5, costIs === "long" ? 19 : 10.5, costIs === "long" ? 7.5 : 10.5], {
    ...{
      font: "condensed",
      bold: true,
      size: costIs === "long" ? 10 : 15,
      color: "#ffffff",
      radius: 6,
      ...CENTRED,
      ...TIGHT,
    },
    background: "#0d1017dd",
    border: { color: "#f0c869", width: 0.45 },
  });
  card.stats(5, width - 10, (field, middle, room, shared) => {
    card.field(field, [middle - room / 2, foot, room, 7.6], {
      font: "condensed",
      bold: true,
      size: 13,
      color: "#ffffff",
      ...CENTRED,
      ...TIGHT,
      ...shared,
    });
    card.label(field, [middle - room / 2, foot + 7.2, room, 3.2], {
      font: "condensed",
      size: 5.5,
      letterSpacing: 0.15,
      color: "#f0c869",
      ...shared,
    });
  });
  return "#0d1017";
}

function clean(card: Drafting): string {
  const { width, height, columns, all } = card;
  const { title, art, cost, costIs, stats } = columns;
  const [band, ink] = [card.hasKind || cost ? 18.5 : 15, "#1f2a30"];
  card.accent([all[0], all[1], all[2], band - all[1]], MODERN);
  card.field(title, card.across(5, 4.2, 8.4), {
    bold: true,
    size: 12,
    lineHeight: 1,
    color: "#ffffff",
    ...MIDDLE,
    ...TIGHT,
  });
  card.kind([5, 12.2, width - (cost ? 33 : 10), 4], {
    bold: true,
    capitals: true,
    size: 6,
    letterSpacing: 0.14,
    color: "#ffffffdd",
    ...MIDDLE,
    ...TIGHT,
  });
  if (cost && costIs === "pips") {
    card.add(cost, [width - 27, 12.6, 22, 3.2], {
      repeat: cost,
      gap: 0.6,
      shape: "ellipse",
      background: "#ffffff",
      align: "right",
    });
  } else
    card.field(cost, [width - 23, 11.6, 18, 5.2], {
      bold: true,
      size: 8,
      color: ink,
      background: "#ffffff",
      radius: 2.6,
      ...CENTRED,
      ...TIGHT,
    });
  const foot = height - (stats.length ? 17 : 5);
  const waist = !art ? band : columns.body.length || columns.flavour ? band + (foot - band) * 0.56 : foot - 2;
  if (art)
    card.add(art, [all[0], band, all[2], waist - band], { bind: { field: art }, ...PORTRAIT, background: "#e9edee" });
  card.rules(
    card.across(5.5, waist + 2, foot - waist - 3),
    { size: 9, color: ink, lineHeight: 1.25, ...MIDDLE, ...TIGHT },
    { italic: true, color: "#66747c", ...MIDDLE, ...TIGHT },
  );
  card.stats(4.2, width - 8.4, (field, middle, room, shared) => {
    card.field(field, [middle - room / 2 + 0.8, foot + 0.5, room - 1.6, 11.5], {
      bold: true,
      size: 13,
      color: ink,
      background: "#edf1f2",
      radius: 2,
      align: "center",
      padding: [0.5, 1],
      ...shared,
    });
    card.label(field, [middle - room / 2 + 1, foot + 7.8, room - 2, 3], {
      bold: true,
      size: 4.5,
      letterSpacing: 0.08,
      color: "#56646c",
      ...shared,
    });
  });
  return "#ffffff";
}

function starship(card: Drafting): string {
  const { width, height, columns } = card;
  const { title, art, cost, costIs, stats } = columns;
  const [hull, steel, ice] = ["#080d1a", "#3b5178", "#e6f3ff"];
  card.accent(card.inset(3), NEON, (background) => ({ background, radius: 2.4 }));
  card.backdrop("Hull", [4.8, 3.35, width - 8.15, height - 6.7], {
    gradient: { colors: ["#1a2a4a", hull, "#111c33"], angle: 170 },
    radius: 2.1,
  });
  const forCost = !cost ? 0 : costIs === "long" ? 17.5 : 12;
  card.field(title, [7, 4.8, width - 12.5 - forCost, 8], {
    font: "scifi",
    bold: true,
    capitals: true,
    size: 8.5,
    lineHeight: 1.05,
    color: ice,
    ...MIDDLE,
    ...TIGHT,
  });
  card.kind([7, 12.4, width - 12.5 - forCost, 3.4], {
    font: "scifi",
    capitals: true,
    size: 5,
    letterSpacing: 0.18,
    color: "#8fb4e8",
    ...MIDDLE,
    ...TIGHT,
  });
  const plate: Style = {
    gradient: { colors: ["#2a4170", hull] },
    border: { color: "#8fb4e8", width: 0.3 },
    font: "scifi",
    bold: true,
    color: ice,
    ...CENTRED,
    ...TIGHT,
  };
  if (costIs === "long") card.field(cost, [width - 21, 6.4, 15.6, 7], { ...plate, size: 8, radius: 1 });
  else card.field(cost, [width - 16.4, 5.4, 11, 9.6], { ...plate, size: 12, shape: "hexagon" });
  const foot = height - (stats.length ? 17.5 : 5.6);
  const waist = !art ? 16 : columns.body.length || columns.flavour ? 17 + (foot - 17) * 0.56 : foot;
  const panel = { border: { color: steel, width: 0.3 }, radius: 1 };
  if (art)
    card.add(art, [7, 17, width - 12.6, waist - 17], {
      bind: { field: art },
      ...PORTRAIT,
      background: "#0e1830",
      ...panel,
    });
  if (waist < foot)
    card.backdrop("Screen", [7, waist + 1.4, width - 12.6, foot - waist - 1.4], { background: "#8fb4e81a", ...panel });
  card.rules(
    [9, waist + 2.4, width - 16.6, foot - waist - 3.4],
    { size: 8, color: ice, ...MIDDLE, ...TIGHT },
    { italic: true, color: "#8fb4e8", ...MIDDLE, ...TIGHT },
  );
  card.stats(7, width - 12.6, (field, middle, room, shared) => {
    card.field(field, [middle - 5.6, foot + 1.5, 11.2, 8], { ...plate, size: 9, shape: "hexagon", ...shared });
    card.label(field, [middle - room / 2, foot + 9.9, room, 3], {
      font: "scifi",
      size: 4.5,
      letterSpacing: 0.1,
      color: "#8fb4e8",
      ...shared,
    });
  });
  return hull;
}

function storybook(card: Drafting): string {
  const { width, height, columns } = card;
  const { title, art, cost, costIs, stats } = columns;
  const [ink, gold, cream] = ["#3a2814", "#a67c2e", "#fff6df"];
  card.backdrop("Parchment", card.inset(-14), {
    gradient: { colors: ["#fffaea", "#f8edcf", "#d9bd85"], radial: true },
  });
  card.backdrop("Outer rule", card.inset(3.2), { border: { color: ink, width: 0.45 }, radius: 2.2 });
  card.backdrop("Inner rule", card.inset(4.2), { border: { color: gold, width: 0.2 }, radius: 1.4 });
  const foot = height - (stats.length ? 18 : 7);
  const waist = !art ? 16 : columns.body.length || columns.flavour ? foot * 0.56 : foot - 12;
  if (art) {
    const across = Math.min(width - 16, (waist - 3) * 1.3);
    card.add(art, [(width - across) / 2, 6.6, across, waist - 2], {
      bind: { field: art },
      ...PORTRAIT,
      shape: "ellipse",
      background: "#e8d6a8",
      border: { color: gold, width: 0.9 },
    });
  }
  card.accent(card.across(5.4, waist, 8.6), DEEP, (background) => ({
    background,
    shape: "banner",
    border: { color: ink, width: 0.3 },
  }));
  card.field(title, card.across(9.4, waist, 8.6), {
    font: "medieval",
    size: 12,
    lineHeight: 0.95,
    color: cream,
    shadow: { offset: [0.15, 0.2] },
    ...CENTRED,
    ...TIGHT,
  });
  card.kind(card.across(8, waist + 9, 4), {
    font: "classical",
    bold: true,
    size: 6,
    letterSpacing: 0.18,
    color: "#7a5718",
    ...CENTRED,
    ...TIGHT,
  });
  const top = waist + (card.hasKind ? 13 : 10);
  card.rules(
    card.across(7.6, top, foot - top),
    { font: "serif", size: 8.5, lineHeight: 1.15, color: ink, ...CENTRED, ...TIGHT },
    { font: "handwritten", size: 9, lineHeight: 0.9, color: "#7a5718", ...CENTRED, ...TIGHT },
  );
  const seal: Style = {
    font: "medieval",
    color: cream,
    gradient: { colors: ["#b8402f", "#741d15"] },
    border: { color: ink, width: 0.3 },
    ...CENTRED,
    ...TIGHT,
  };
  if (costIs === "long")
    card.field(cost, [5.6, 5.6, 16, 6.4], {
      ...seal,
      size: 9,
      radius: 3.2,
      color: ink,
      gradient: { colors: [cream, "#e8d6a8"] },
    });
  else card.field(cost, square(10.4, 10.4, 9.4), { ...seal, size: 14, shape: "ellipse" });
  card.stats(6, width - 12, (field, middle, room, shared) => {
    card.field(field, [middle - 4.4, foot + 0.6, 8.8, 9.2], {
      ...seal,
      font: "serif",
      bold: true,
      size: 10,
      padding: [0.4, 0],
      shape: "shield",
      gradient: { colors: ["#6b5230", ink] },
      ...shared,
    });
    card.label(field, [middle - room / 2, foot + 10, room, 3], {
      font: "classical",
      bold: true,
      size: 5,
      color: ink,
      ...shared,
    });
  });
  return "#e6d0a0";
}

function comic(card: Drafting): string {
  const { width, height, columns } = card;
  const { title, art, cost, costIs, stats } = columns;
  const [ink, yellow] = ["#17141f", "#ffe23d"];
  const inked = { border: { color: ink, width: 0.6 } };
  const words = { font: "comic", bold: true, color: ink, ...CENTRED, ...TIGHT };
  card.accent(card.inset(3), BRIGHT, (background) => ({ background, radius: 2.4 }));
  card.backdrop("Light", card.inset(3), {
    gradient: { colors: ["#ffffff80", "#ffffff00"], radial: true },
    radius: 2.4,
    ...inked,
  });
  const foot = height - (stats.length ? 18.5 : 7);
  const hasWords = columns.body.length > 0 || columns.flavour;
  const waist = !art ? 20 : hasWords ? 17 + (foot - 17) * (columns.flavour ? 0.5 : 0.58) : foot - 2;
  if (art) {
    card.backdrop("Picture shadow", [8, 18, width - 14, waist - 16], { background: ink, rotation: -2 });
    card.add(art, [7, 17, width - 14, waist - 16], {
      bind: { field: art },
      ...PORTRAIT,
      background: "#ffffff",
      rotation: -2,
      ...inked,
    });
  }
  if (hasWords) {
    card.backdrop("Bubble shadow", [7, waist + 3.8, width - 12.4, foot - waist - 3], { background: ink, radius: 3.5 });
    card.backdrop("Bubble", [6.2, waist + 3, width - 12.4, foot - waist - 3], {
      background: "#ffffff",
      radius: 3.5,
      ...inked,
    });
  }
  card.rules(
    card.across(8.4, waist + 5.2, foot - waist - 6.6),
    { ...words, bold: false, size: 9.5, lineHeight: 1.05 },
    { ...words, italic: true, color: "#5d5870" },
  );
  card.kind([8, waist - 0.6, 27, 5.4], {
    ...words,
    capitals: true,
    size: 7,
    background: yellow,
    rotation: -2,
    padding: [1, 0],
    border: { color: ink, width: 0.45 },
  });
  const forCost = !cost ? 0 : costIs === "long" ? 16 : 12;
  card.field(title, [5.5, 4, width - 11 - forCost, 12.8], {
    ...{
      ...words,
      capitals: true,
      size: 14,
      lineHeight: 0.9,
      color: "#ffffff",
      rotation: -2,
      padding: [0.6, 0] as const,
    },
    outline: { color: ink, width: 0.5 },
    shadow: { color: ink, offset: [0.45, 0.55] },
  });
  if (costIs === "long")
    card.field(cost, [width - 21.4, 6.4, 16.4, 7], {
      ...words,
      size: 9,
      background: "#ffffff",
      radius: 3.5,
      rotation: 5,
      ...inked,
    });
  else
    card.field(cost, [width - 19, 3.8, 15, 14.4], {
      ...words,
      size: 15,
      padding: [3, 2],
      shape: "star",
      background: yellow,
      rotation: 10,
      ...inked,
    });
  card.stats(5, width - 10, (field, middle, room, shared) => {
    card.field(field, square(middle, foot + 6.6, 9), {
      ...words,
      size: 12,
      shape: "ellipse",
      background: yellow,
      ...inked,
      ...shared,
    });
    card.label(field, [middle - room / 2, foot + 11.4, room, 3.2], { ...words, size: 5.5, ...shared });
  });
  return "#ffffff";
}

/** For a token, a die's face or a small tile, in its own colour and shape. */
function medallion(set: CardSet, { width, height }: Size, form: Look["form"], art: string | undefined): Layout {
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

const DESIGNS: Record<string, Design> = {
  Classic: classic,
  Showcase: showcase,
  Clean: clean,
  Starship: starship,
  Storybook: storybook,
  Comic: comic,
};
/** In millimetres. */
const SMALLEST_CARD = 40;

export function startersFor(
  set: CardSet,
  isPicture: (field: string) => boolean,
  size: Size,
  form: Look["form"],
): Layout[] {
  const columns = columnsOf(set, isPicture);
  const isCardLike =
    set.kind === "card" || (form === "rectangle" && Math.min(size.width, size.height) >= SMALLEST_CARD);
  const cards = Object.entries(isCardLike ? DESIGNS : {}).map(([name, design]) => {
    const card = new Drafting(columns, size);
    return { name, background: design(card), regions: card.regions };
  });
  return set.kind === "card" || (set.kind === "sheet" && cards.length)
    ? cards
    : [medallion(set, size, form, columns.art), ...cards];
}
