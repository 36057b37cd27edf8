/** Fits what a player wrote into the room that a face leaves for it. */

import type { Slot } from "../protocol/wire.generated";
import { LEADING } from "./pen";
import { segments } from "./segments";

const SHRINK = 0.92;
/** A word too long for a line is made smaller down to this part of the slot's size, and then broken. */
const SMALLEST_UNBROKEN = 0.6;
const SMALLEST = 0.05;
/** Slots are whole numbers of lines high, but rounded to a hundredth. */
const ROUNDING = 0.05;

const UNSPACED = /[\p{Script=Thai}\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;

/** The words of a script that has no spaces, each with the punctuation after it. */
function piecesOf(word: string): string[] {
  if (!UNSPACED.test(word)) return [word];
  return segments(word, "word")
    .join("\n")
    .split(/\n(?!\p{P})/u)
    .map((piece) => piece.replaceAll("\n", ""));
}

export interface Fitted {
  readonly lines: readonly string[];
  readonly size: number;
}

/** `measure` gives the width of text as a multiple of its size. */
export function fitted(text: string, slot: Pick<Slot, "width" | "height" | "size">, measure: (text: string) => number) {
  const widths = new Map<string, number>();
  const widthOf = (part: string) => widths.get(part) ?? widths.set(part, measure(part)).get(part) ?? 0;
  const paragraphs = text.split("\n").map((paragraph) => paragraph.split(" "));
  const longest = Math.max(...paragraphs.flat().flatMap(piecesOf).map(widthOf));
  const unbroken = Math.min(slot.size, (slot.width / longest) * 0.999);
  for (let size = unbroken >= slot.size * SMALLEST_UNBROKEN ? unbroken : slot.size; ; size *= SHRINK) {
    const lines = paragraphs.flatMap((words) => wrapped(words, slot.width / size, widthOf));
    const fits = lines.length * size * LEADING <= slot.height + ROUNDING;
    if (fits || size < slot.size * SMALLEST) return { lines, size } satisfies Fitted;
  }
}

function wrapped(words: readonly string[], room: number, widthOf: (text: string) => number): string[] {
  const lines: string[] = [];
  let line = "";
  let used = 0;
  const add = (part: string, joint: string) => {
    if (line && used + widthOf(joint) + widthOf(part) > room) {
      lines.push(line);
      [line, used] = [part, widthOf(part)];
    } else {
      line += joint + part;
      used += widthOf(joint) + widthOf(part);
    }
  };
  for (const [index, word] of words.entries()) {
    const parts = piecesOf(word).flatMap((piece) => (widthOf(piece) > room ? segments(piece, "grapheme") : [piece]));
    for (const [place, part] of parts.entries()) add(part, index && !place ? " " : "");
  }
  return [...lines, line];
}
