/** Cuts text into words, or into letters as a reader counts them. */

const segmenters: Partial<Record<"word" | "grapheme", Intl.Segmenter>> = {};

export function segments(text: string, granularity: "word" | "grapheme"): string[] {
  // Firefox before 125.
  if (!Intl.Segmenter) return text.match(/\P{M}\p{M}*/gu) ?? [];
  segmenters[granularity] ??= new Intl.Segmenter(undefined, { granularity });
  return Array.from(segmenters[granularity].segment(text), ({ segment }) => segment);
}
