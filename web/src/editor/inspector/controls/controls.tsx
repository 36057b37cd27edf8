/** The controls of single values, and of short lists of them. */

import { X } from "lucide-react";
import { asOptions, COLOUR_FAULT, hexOf, type Options, Pick, Swatch } from "../../../ui/inputs";
import type { Offers } from "../../gameFile/offers";
import { listOf, pairOf, type Shape, shapeOf, typeOf, wordsOf } from "../../gameFile/schema";
import type { Slot } from "../../gameFile/slot";
import { readable } from "../../gameFile/words";
import { AddMenu, Tool } from "./buttons";
import { type ControlProps, type Look, said } from "./design";
import { useInspecting } from "./inspecting";
import { Typed, TypedNumber } from "./Typed";

function useHint({ slot, look }: ControlProps): string | undefined {
  const { default: usual } = slot.shape;
  return said(look.hint, slot, useInspecting().offers) ?? (typeof usual === "object" ? undefined : usual?.toString());
}

export function TextControl(props: ControlProps & { lines?: number }) {
  const { slot, label, look, lines } = props;
  const { offers } = useInspecting();
  const { maxLength = Infinity } = slot.shape;
  const onFinish = (text: string) => {
    const isNeeded = slot.isRequired || look.needed?.(slot.owner ?? slot, offers);
    if (!text.trim() && isNeeded) return "It cannot be blank.";
    if (text.length > maxLength) return `That is ${text.length} characters, and the limit is ${maxLength}.`;
    slot.set((lines ? text : text.trim()) || undefined);
    return "";
  };
  const suggestions = look.suggestions?.(slot.owner ?? slot, offers);
  return <Typed {...{ label, lines, suggestions, onFinish }} value={String(slot.value ?? "")} hint={useHint(props)} />;
}

export const LongText = (props: ControlProps) => <TextControl {...props} lines={3} />;

export function NumberControl(props: ControlProps) {
  const { slot, label, look } = props;
  const box = { label, unit: look.unit, hint: useHint(props), isNeeded: slot.isRequired };
  return <TypedNumber {...box} schema={slot.shape} value={slot.value} onChange={(value) => slot.set(value)} />;
}

interface PairProps extends ControlProps {
  /** What holds while it is empty, if the schema cannot say. */
  usual?: readonly [number, number];
}

export function PairControl({ slot, label, look, usual = pairOf(slot.shape.default) }: PairProps) {
  const pair = pairOf(slot.value);
  const items = [slot.shape, ...slot.shape.others].find(({ items }) => items)?.items ?? {};
  return (look.parts ?? ["x", "y"]).map((part, axis) => (
    <TypedNumber
      key={part}
      label={`${label} ${part}`}
      mark={part.charAt(0).toUpperCase()}
      unit={look.unit}
      schema={items}
      hint={usual?.[axis]?.toString()}
      value={pair?.[axis]}
      isNeeded={!!pair && !usual}
      onChange={(number) =>
        slot.change((old) => (pairOf(old) ?? usual ?? [0, 0]).with(axis, number ?? usual?.[axis] ?? 0))
      }
    />
  ));
}

export function TickControl({ slot, label }: ControlProps) {
  return <Check label={label} value={!!slot.effective} onChange={(value) => slot.set(value)} />;
}

export function Check({ label, value, onChange }: { label: string; value: boolean; onChange: (on: boolean) => void }) {
  return (
    <label className="check">
      <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}

function optionsOf(shape: Shape, look: Look, owner: Slot, offers: Offers): Options<string> | undefined {
  if (look.choices) return look.choices(owner, offers);
  const values = shape.enum?.map(String) ?? (typeOf(shape) === "boolean" ? ["true", "false"] : undefined);
  const words = { true: "Yes", false: "No", ...look.words } as Record<string, string>;
  const ordered =
    values && new Set([...Object.keys(look.words ?? {}).filter((each) => values.includes(each)), ...values]);
  return ordered && [...ordered].map((value) => [value, words[value] ?? readable(value)]);
}

/** A picker's values are text, and the file's may not be. */
function typedAs(shape: Shape, text: string): unknown {
  if (typeOf(shape) === "boolean") return text === "true";
  return /^\d+$/.test(text) && [shape, ...shape.others].some(({ type }) => type === "integer") ? Number(text) : text;
}

interface ChoiceProps extends ControlProps {
  /** In place of the slot's, where one setting implies another. */
  value?: string;
  onChange?: (value: string) => void;
}

export function ChoiceControl({ slot, label, look, value = String(slot.effective ?? ""), onChange }: ChoiceProps) {
  const { offers } = useInspecting();
  const owner = slot.owner ?? slot;
  const offered = optionsOf(slot.shape, look, owner, offers) ?? [];
  const isNeeded = slot.isRequired || look.needed?.(owner, offers);
  const nothing = isNeeded ? "Choose…" : (said(look.hint, slot, offers) ?? "None");
  const hasNothing = !value || (!isNeeded && slot.shape.default === undefined);
  const options = hasNothing ? [["", nothing] as const, ...offered] : offered;
  const set = (chosen: string) => slot.set(chosen ? typedAs(slot.shape, chosen) : undefined);
  return <Pick {...{ label, value, options }} onChange={onChange ?? set} />;
}

export function ColourControl(props: ControlProps) {
  const { slot, label } = props;
  const hint = useHint(props);
  const onFinish = (typed: string) => {
    const text = typed.trim();
    if (text && !hexOf(text)) return COLOUR_FAULT;
    slot.set(text || undefined);
    return "";
  };
  return (
    <>
      <Swatch label={label} value={String(slot.value ?? hint ?? "")} onChange={(colour) => slot.set(colour)} />
      <Typed {...{ label, onFinish }} hint={hint ?? "None"} value={String(slot.value ?? "")} />
    </>
  );
}

interface ChipsProps {
  chosen: readonly string[];
  options?: Options<string> | undefined;
  areColours?: boolean;
  onRemove: (index: number) => void;
}

export function Chips({ chosen, options, areColours, onRemove }: ChipsProps) {
  const words = new Map(options?.map(([value, words]) => [value, words]));
  return chosen.map((value, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a value may repeat, and a chip keeps no state.
    <span className="chip" key={index}>
      {areColours && <span className="seat-dot" style={{ background: hexOf(value) }} />}
      <span className="clipped">{words.get(value) ?? value}</span>
      <Tool icon={X} label={`Remove ${words.get(value) ?? value}`} onPress={() => onRemove(index)} />
    </span>
  ));
}

/** A list of words: picked if there is a choice of them, and otherwise typed. */
export function ChipsControl(props: ControlProps & { areColours?: boolean }) {
  const { slot, label, look } = props;
  const { offers } = useInspecting();
  const [item, owner, hint] = [shapeOf(slot.shape.items ?? {}), slot.owner ?? slot, useHint(props)];
  const [list, chosen] = [listOf(slot.effective), wordsOf(slot.effective)];
  const options = optionsOf(item, look, owner, offers);
  const areColours = props.areColours ?? item.format === "color";
  const isFull = list.length >= (slot.shape.maxItems ?? Infinity);
  const isTaken = (text: string) => !look.repeats && chosen.includes(text);
  const add = (text: string) => {
    if (isTaken(text)) return "That one is there already.";
    if (areColours && !hexOf(text)) return COLOUR_FAULT;
    slot.set([...list, typedAs(item, text)]);
    return "";
  };
  return (
    <>
      <Chips {...{ chosen, options, areColours }} onRemove={(index) => slot.set(list.toSpliced(index, 1))} />
      {options && !list.length && <span className="soft">{hint ?? "None"}</span>}
      {isFull ? null : options ? (
        <AddMenu isSmall label={`Add to ${label}`} options={options.filter(([each]) => !isTaken(each))} onPick={add} />
      ) : (
        <span className="next-chip">
          {areColours && <Swatch label={label} value="" onChange={add} />}
          <Typed
            label={`Add to ${label}`}
            value=""
            hint={list.length ? "Add…" : (hint ?? "Add…")}
            suggestions={look.suggestions?.(owner, offers).filter((each) => !chosen.includes(each))}
            onFinish={(text) => (text.trim() ? add(text.trim()) : "")}
          />
        </span>
      )}
    </>
  );
}

export const PIECE_TAGS: Look = { choices: (_, { pieceTags }) => asOptions(pieceTags), hint: "Any" };
