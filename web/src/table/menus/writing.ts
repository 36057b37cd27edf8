/** Opening and closing the editor for words on a sheet, a blank card or the felt. */

import { scoreIndex, TICK } from "../../cards/sheetFields";
import { clamp, type Point } from "../../geometry/pose";
import { topCard } from "../../protocol/contents";
import type { Picture } from "../../protocol/picture";
import type { Command, PieceView } from "../../protocol/wire.generated";
import type { Writing } from "../stage/overlays";
import type { Stage } from "../stage/stage";
import { componentShown, isSeen, pieceName, sideShown } from "./kinds";
import { type CardValue, writingOver } from "./values";

const TEXT_ALONE = ["text"];

function open({ overlays }: Stage, writing: Omit<Writing, "drafts" | "problem" | "found"> & Partial<Writing>): void {
  const opened = { drafts: new Map(), problem: "", ...writing, found: writing.written() };
  overlays.update({ writings: [...overlays.state.writings, opened] });
}

/** The index of the field of a sheet or a score pad at `local`, from its face's top left, or -1. */
export function fieldAt(picture: Picture, piece: PieceView, { x, y }: Point): number {
  const { fields, rows } = componentShown(picture, piece);
  const { slots } = sideShown(picture, piece).face;
  const index = slots.findLastIndex((it) => x >= it.x && x <= it.x + it.width && y >= it.y && y <= it.y + it.height);
  const slot = slots[index];
  if (!slot || !fields.length) return -1;
  if (!rows.length) return index;
  const seat = Math.min(Math.floor(((x - slot.x) / slot.width) * picture.welcome.seats) + 1, picture.welcome.seats);
  return scoreIndex(clamp(index - 1, 0, rows.length - 1), seat);
}

/** What ticks or clears the box at `local`, if there is one. */
export function ticking(picture: Picture, piece: PieceView, local: Point): Command | null {
  const index = fieldAt(picture, piece, local);
  const field = componentShown(picture, piece).fields[index];
  if (!field || sideShown(picture, piece).face.slots[index]?.holds !== "tick") return null;
  return { do: "write", piece: piece.id, field, text: piece.details?.writing[index] ? "" : TICK };
}

/** What opens the editor on a piece, or null if it has no place to write. `local` is where it was clicked. */
export function writerFor(stage: Stage, whole: PieceView, local?: Point): (() => void) | null {
  const { picture } = stage;
  const piece = topCard(picture, whole);
  const component = componentShown(picture, piece);
  const isAnnotation = component.kind === "annotation";
  const hasText = isAnnotation ? piece.details?.writing.length : sideShown(picture, piece).blank;
  const fields = hasText ? TEXT_ALONE : component.fields;
  if (!fields.length || !isSeen(picture, piece)) return null;
  return () =>
    open(stage, {
      title: isAnnotation ? "Write on the table" : pieceName(picture, piece),
      fields,
      rows: component.rows,
      slots: sideShown(picture, piece).face.slots,
      first: Math.max(local ? fieldAt(picture, piece, local) : -1, 0),
      written: () => (stage.picture.pieces.get(piece.id) ?? piece).details?.writing ?? [],
      commandFor: (field, text, was) =>
        isAnnotation && !text.trim()
          ? { do: "trash", pieces: [piece.id] }
          : { do: "write", piece: piece.id, field, text, was },
    });
}

export function writeOver(stage: Stage, value: CardValue): void {
  open(stage, {
    title: "Write over it",
    fields: [value.rule.label],
    isOneLine: true,
    written: () => [value.reads ?? ""],
    commandFor: (_, text) => writingOver(value, text),
  });
}

export function writeOnTable(stage: Stage, { x, y }: Point, color: string): void {
  open(stage, {
    title: "Write on the table",
    fields: TEXT_ALONE,
    written: () => [],
    commandFor: (_, text) => ({ do: "annotate", at: [x, y], text, color, upright: stage.upright }),
  });
}

export function discardWriting({ overlays }: Stage): void {
  overlays.update({ writings: overlays.state.writings.slice(1) });
}

/** Closes the editor at once. If the table refuses some of the words, it opens again with them. */
export async function finishWriting(stage: Stage, writing: Writing): Promise<void> {
  discardWriting(stage);
  const { fields, found, written } = writing;
  const of = (texts: readonly string[], field: string) => texts[fields.indexOf(field)] ?? "";
  const isOvertaken = (field: string) => of(written(), field) !== of(found, field);
  const changed = [...writing.drafts].filter(([field, text]) => text !== of(written(), field));
  const problems = await Promise.all(
    changed.map(async ([field, text]) => {
      const overtaken = () =>
        `Someone else wrote here while you were typing: “${of(written(), field)}”. Done puts your words in place of that.`;
      if (isOvertaken(field)) return overtaken();
      const commands = [writing.commandFor(field, text, of(found, field))].flat();
      const refusal = (await Promise.all(commands.map((command) => stage.client.attempt(command)))).find(Boolean);
      return refusal?.code === "conflict" ? overtaken() : refusal?.reason;
    }),
  );
  const problem = problems.filter(Boolean).join(" ");
  if (problem) open(stage, { ...writing, problem, drafts: new Map(changed.filter((_, index) => problems[index])) });
}
