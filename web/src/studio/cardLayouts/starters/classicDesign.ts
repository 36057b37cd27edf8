import { CENTRED, DEEP, type Drafting, MIDDLE, PORTRAIT, type Style, square, TIGHT } from "./drafting";

export function classic(card: Drafting): string {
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
