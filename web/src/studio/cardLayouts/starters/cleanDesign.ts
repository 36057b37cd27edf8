import { CENTRED, type Drafting, MIDDLE, PORTRAIT, TIGHT } from "./drafting";

const MODERN = ["#12776f", "#c4462a", "#3558a8", "#7d4196", "#96680a", "#44525e"];

export function clean(card: Drafting): string {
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
