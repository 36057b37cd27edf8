import { CENTRED, DEEP, type Drafting, PORTRAIT, square, TIGHT } from "./drafting";

export function showcase(card: Drafting): string {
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
