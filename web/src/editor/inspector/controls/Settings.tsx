/** A model's settings: the schema says which there are and what each holds, and a design says how they look. */

import { ChevronRight, RotateCcw } from "lucide-react";
import { type ComponentType, type ReactNode, useState } from "react";
import { startsWith } from "../../gameFile/form";
import { isPair, type Shape, shapeOf, typeOf } from "../../gameFile/schema";
import type { Slot } from "../../gameFile/slot";
import { readable } from "../../gameFile/words";
import { Tool } from "./buttons";
import {
  Check,
  ChipsControl,
  ChoiceControl,
  ColourControl,
  NumberControl,
  PairControl,
  TextControl,
  TickControl,
} from "./controls";
import { type ControlProps, type Design, type Look, type Section, said } from "./design";
import { Entries } from "./Entries";
import { isFaulty, Objections, useInspecting } from "./inspecting";

export function Settings({ slot, design = [] }: { slot: Slot; design?: Design | undefined }) {
  const { form, offers, place } = useInspecting();
  const keys = Object.keys(slot.shape.properties ?? {});
  const unmentioned = keys.filter((key) => !design.some(({ looks }) => key in looks));
  const more: Section = { looks: Object.fromEntries(unmentioned.map((key) => [key, {}])) };
  return [...design, more].map((section) => {
    const shown = Object.entries(section.looks)
      .filter(([key, look]) => keys.includes(key) && !look.barred?.(slot, offers))
      .map(([key, look]) => [slot.at(key), look] as const)
      .filter(([each, look]) => each.value !== undefined || (look.when?.(slot, offers) ?? true));
    const fields = shown.map(([each, look]) => <Field key={each.key} slot={each} look={look} />);
    if (!shown.length) return null;
    if (!section.title)
      return (
        <div className="fields" key={String(Object.keys(section.looks))}>
          {fields}
        </div>
      );
    const changed = shown.filter(([each]) => each.isChanged).length;
    const isWanted = shown.some(([each]) => isFaulty(form, each.place) || startsWith(place, each.place));
    const startsOpen = !!section.isOpen || (!!section.opensIfSet && changed > 0);
    return (
      <Fold key={section.title} title={section.title} {...{ changed, isWanted, startsOpen }}>
        {fields}
      </Fold>
    );
  });
}

interface FoldProps {
  title: string;
  startsOpen: boolean;
  /** It opens whenever this becomes true. */
  isWanted?: boolean;
  /** How many of its settings are not at their default. */
  changed?: number;
  children: ReactNode;
}

export function Fold({ title, startsOpen, isWanted = false, changed = 0, children }: FoldProps) {
  const [{ isOpen, wasWanted }, set] = useState({ isOpen: startsOpen || isWanted, wasWanted: isWanted });
  if (isWanted !== wasWanted) set({ isOpen: isOpen || isWanted, wasWanted: isWanted });
  return (
    <section className="fold" aria-label={title}>
      <button type="button" aria-expanded={isOpen} onClick={() => set({ isOpen: !isOpen, wasWanted })}>
        <ChevronRight size={14} aria-hidden />
        <span className="eyebrow">{title}</span>
        {!isOpen && changed > 0 && <small aria-hidden>{changed} set</small>}
      </button>
      {isOpen && <div className="fields">{children}</div>}
    </section>
  );
}

function Field({ slot, look }: { slot: Slot; look: Look }) {
  const { offers } = useInspecting();
  const label = said(look.label, slot, offers) ?? readable(String(slot.key));
  const Control = look.control ?? controlFor(slot.shape, look);
  const isBlock = Control === Nested || Control === ListControl;
  const caption = look.caption ?? (Control === TickControl ? "own" : isBlock ? "above" : "beside");
  const isNeeded = slot.isRequired || look.needed?.(slot.owner ?? slot, offers);
  const resets = slot.isChanged && (slot.usual ? caption !== "none" : !isNeeded && ["own", "beside"].includes(caption));
  return (
    <div
      className="inspector-setting"
      data-setting={`${slot.owner?.shape.model}.${slot.key}`}
      data-caption={caption}
      data-changed={slot.isChanged || undefined}
      data-label={label}
      data-help={slot.shape.description}
    >
      {["beside", "above"].includes(caption) && (
        <span className="caption" aria-hidden>
          {label}
        </span>
      )}
      <div className="control">{Control && <Control {...{ slot, label, look }} />}</div>
      {resets && <Tool icon={RotateCcw} label={`Reset ${label}`} onPress={() => slot.reset()} />}
      <Objections place={slot.place} />
    </div>
  );
}

/** A row that is not one of the file's settings, such as a choice between several of them. */
export function Row({ label, help, children }: { label: string; help?: string; children: ReactNode }) {
  return (
    <div className="inspector-setting" data-caption="beside" data-changed data-label={label} data-help={help}>
      <span className="caption" aria-hidden>
        {label}
      </span>
      <div className="control">{children}</div>
    </div>
  );
}

function controlFor(shape: Shape, look: Look): ComponentType<ControlProps> | undefined {
  const type = typeOf(shape);
  if (type === "array") {
    if (isPair(shape)) return PairControl;
    return ["object", "array"].includes(typeOf(shapeOf(shape.items ?? {})) ?? "") ? ListControl : ChipsControl;
  }
  if (type === "object") return shape.properties && Nested;
  if (look.choices || shape.enum) return ChoiceControl;
  if (type === "boolean") return shape.default === undefined ? ChoiceControl : TickControl;
  if (type === "number" || type === "integer") return NumberControl;
  if (type === "string") return shape.format === "color" ? ColourControl : TextControl;
  return undefined;
}

const Nested = ({ slot, look }: ControlProps) => <Settings slot={slot} design={look.design} />;

/** For settings whose mere presence means something. */
export function Optional(props: ControlProps) {
  const { slot, label, look } = props;
  const { offers } = useInspecting();
  const isOn = slot.value !== undefined;
  return (
    <>
      <Check
        label={label}
        value={isOn}
        onChange={(on) => slot.set(on ? (look.fresh?.(slot, offers) ?? {}) : undefined)}
      />
      {isOn && (
        <div className="inset">
          <Nested {...props} />
        </div>
      )}
    </>
  );
}

export function ListControl({ slot, look }: ControlProps) {
  const { offers } = useInspecting();
  const { entry: what = "entry", summary, fresh = () => ({}) } = look;
  return (
    <Entries
      slot={slot}
      what={what}
      summary={(entry) => summary?.(entry, offers) ?? readable(what)}
      fresh={() => fresh(slot, offers)}
    >
      {(entry) =>
        entry.shape.properties ? (
          <Settings slot={entry} design={look.design} />
        ) : (
          <Field slot={entry} look={{ label: readable(what), choices: look.choices, needed: () => true }} />
        )
      }
    </Entries>
  );
}
