/** What a component's pieces are like, as far as `game.yaml` alone can tell. */

import { KINDS, type Kind, type Traits } from "../../protocol/kinds.generated";
import { isKeys } from "./form";
import { CARD_SIZES, USUAL_PIECES } from "./gameSchema.generated";
import { type Keys, keysOf, listOf, pairOf, wordsOf } from "./schema";

export interface Piece {
  readonly form: string;
  readonly size: readonly [number, number];
  readonly color: string | null;
}

export const COMPONENT_KINDS = Object.keys(USUAL_PIECES).filter((key) => !key.includes(" "));
export const KIND_NAMES = [...COMPONENT_KINDS, "pile"];

/** `kind` is as the file has it, and so can be anything. */
export const hasTrait = (kind: unknown, trait: keyof Traits): boolean => !!KINDS[kind as Kind]?.[trait];

const UNKNOWN: Piece = { form: "rectangle", size: [50, 50], color: null };

export const usualPiece = ({ kind, shape }: Keys): Piece =>
  USUAL_PIECES[`${kind} ${shape}`] ?? USUAL_PIECES[kind === "pile" ? "card" : String(kind)] ?? UNKNOWN;

/** Letter case, spaces and dashes are forgiven. */
export function sizeName(size: unknown): string | undefined {
  const letters = String(size).replace(/[-_ ]/g, "").toLowerCase();
  return Object.keys(CARD_SIZES).find((name) => name.toLowerCase() === letters);
}

export function pieceOf(component: Keys): Piece {
  const { form, size, color } = usualPiece(component);
  const own = pairOf(component.size) ?? CARD_SIZES[sizeName(component.size) ?? ""];
  const [[width, height], rows] = [own ?? size, wordsOf(component.footprint)];
  const [across, down] = [Math.max(1, ...rows.map(({ length }) => length)), rows.length || 1];
  return {
    form,
    size: [width * across, height * down],
    color: typeof component.color === "string" ? component.color : color,
  };
}

const hasCatalogue = ({ kind, sheet, cards }: Keys): boolean => kind === "card" || !!sheet || !!cards;

export function hasTwoSides(component: Keys): boolean {
  if (component.kind === "token") return !!component.back || hasCatalogue(component);
  return hasTrait(component.kind, "flips");
}

export const stem = (path: string): string => path.replace(/^.*[/\\]|\.[^./\\]*$/g, "");

export function faceName(face: unknown): string {
  const { name, text, art } = isKeys(face) ? face : { name: "", text: face, art: "" };
  return String(name || String(text ?? "").trim() || stem(String(art ?? "")) || "blank");
}

export function statesOf({ kind, states, faces, sides, pages }: Keys): string[] {
  const numbers = (length: number) => Array.from({ length }, (_, index) => index + 1);
  if (hasTrait(kind, "rolls")) return [...new Set((faces ? listOf(faces) : numbers(Number(sides ?? 6))).map(faceName))];
  if (hasTrait(kind, "hasPages")) {
    const last = listOf(pages).length || 2;
    const lefts = numbers(last).filter((page) => page % 2);
    return ["cover", ...lefts.map((left) => (left < last ? `${left}-${left + 1}` : String(left)))];
  }
  const declared = listOf(states).map((state) => String(keysOf(state).name ?? state));
  return kind === "card" ? [...declared, "exhausted"] : declared;
}
