import { CENTRED, DEEP, type Drafting, PORTRAIT, type Style, square, TIGHT } from "./drafting";

export function storybook(card: Drafting): string {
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
