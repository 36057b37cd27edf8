import { CENTRED, type Drafting, PORTRAIT, square, TIGHT } from "./drafting";

const BRIGHT = ["#ff5d47", "#1fb2e7", "#57c84d", "#b06cf0", "#ff9a1f", "#ff6fb1"];

export function comic(card: Drafting): string {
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
