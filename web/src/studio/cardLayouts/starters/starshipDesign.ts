import { CENTRED, type Drafting, MIDDLE, PORTRAIT, type Style, TIGHT } from "./drafting";

const NEON = ["#2de2e6", "#ff9f43", "#a6f750", "#ff5ea8", "#b18cff", "#ffe156"];

export function starship(card: Drafting): string {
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
