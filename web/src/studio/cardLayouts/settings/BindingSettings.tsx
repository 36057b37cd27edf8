/** What a region shows. Each choice takes along the settings that would no longer make sense. */

import { asOptions, Line, NumberInput, Part, PickLine, Segments, SegmentsLine, Tick } from "../../../ui/inputs";
import { type Binding, DEFAULTS, type Region } from "../../model/schema";
import { changed, withNewCounter } from "../model/design";
import type { Catalogue } from "../model/matching";
import { changeRegion } from "../model/regionEdits";
import type { Editor } from "../model/useEditor";
import { declarationsOf, ValueRules } from "./ValueRules";

const SOURCES = [
  ["field", "A field"],
  ["text", "Fixed text"],
  ["counters", "Counters"],
] as const;
const LIVE = [
  ["", "No, as printed"],
  ["delta", "Players add to it"],
  ["replace", "Players write over it"],
] as const;
const DRAWN_AS = [
  ["tokens", "Tokens"],
  ["number", "A number"],
] as const;
const NO_RULES = { visibleWhen: null, changedBy: null };

export const isTokenArea = ({ drawAs, counters = [] }: Binding): boolean =>
  drawAs ? drawAs === "tokens" : counters.length > 1;

interface Props {
  editor: Editor;
  region: Region;
  catalogue: Catalogue;
}

export function BindingSettings({ editor, region, catalogue }: Props) {
  const { design, selection } = editor;
  const { bind = {} } = region;
  const source = bind.counters?.length ? "counters" : typeof bind.field === "string" ? "field" : "text";
  const change = (changes: Partial<Region>, gesture = "") => changeRegion(editor, selection.index, changes, gesture);

  const bindTo = (next: typeof source) => {
    if (next !== "counters") {
      change({ bind: next === "text" ? { text: "Text" } : { field: catalogue.fields[0] ?? "" }, ...NO_RULES });
      return;
    }
    const withCounters = design.counters?.length ? design : withNewCounter(design);
    const counters = withCounters.counters?.slice(0, 1).map(({ key }) => key);
    changeRegion({ ...editor, design: withCounters }, selection.index, {
      bind: { counters, drawAs: "tokens" },
      ...NO_RULES,
    });
  };
  // The strictest declaration wins, so a new one at the defaults would tighten the field on every other template.
  const bindField = (field: string, live: Binding["live"]) => {
    if (!live || catalogue.isArt(field)) return change({ bind: { field }, ...NO_RULES });
    const { visibleWhen, changedBy } =
      field === bind.field && bind.live ? region : (declarationsOf(design, field)[0] ?? NO_RULES);
    change({ bind: { field, live }, visibleWhen, changedBy });
  };

  return (
    <Part title="Shows">
      <Segments label="Shows" options={SOURCES} value={source} onChange={bindTo} />
      {source === "text" && (
        <textarea
          aria-label="Text"
          rows={2}
          placeholder="**bold**, *italic*, {icon}"
          value={bind.text ?? ""}
          onChange={({ target }) => change({ bind: { text: target.value } }, "text")}
        />
      )}
      {source === "field" && (
        <PickLine
          label="Field"
          options={asOptions(catalogue.fields)}
          value={bind.field ?? ""}
          onChange={(field) => bindField(field, bind.live)}
        />
      )}
      {source === "field" && !catalogue.isArt(bind.field) && (
        <PickLine
          label="Live"
          options={LIVE}
          value={bind.live ?? ""}
          onChange={(live) => bindField(bind.field ?? "", live || null)}
        />
      )}
      {source === "counters" && (
        <CounterBinding
          bind={bind}
          declared={design.counters?.map(({ key }) => key) ?? []}
          onChange={(changes, gesture) => change({ bind: changed(bind, changes, DEFAULTS.Binding) }, gesture)}
        />
      )}
      {(bind.live || source === "counters") && (
        <ValueRules
          design={design}
          of={source === "counters" ? "area" : "field"}
          names={source === "counters" ? (bind.counters ?? []) : [bind.field ?? ""]}
          rules={region}
          onChange={change}
        />
      )}
    </Part>
  );
}

interface CounterProps {
  bind: Binding;
  declared: readonly string[];
  onChange: (changes: Partial<Binding>, gesture?: string) => void;
}

function CounterBinding({ bind, declared, onChange }: CounterProps) {
  const { counters = [], minSize = 0, maxSize = 0 } = bind;
  const hasTokens = isTokenArea(bind);
  const tick = (key: string, on: boolean) => {
    const next = !on ? counters.filter((each) => each !== key) : hasTokens ? [...counters, key] : [key];
    if (next.length) onChange({ counters: next, drawAs: hasTokens ? "tokens" : "number" });
  };
  const drawAs = (drawAs: "number" | "tokens") =>
    onChange(drawAs === "tokens" ? { drawAs } : { drawAs, counters: counters.slice(0, 1), minSize: 0, maxSize: 0 });
  const range = { least: 0, most: 100, unit: "%" };
  return (
    <>
      <div className="checklist">
        {[...new Set([...declared, ...counters])].map((key) => (
          <Tick key={key} label={key} value={counters.includes(key)} onChange={(on) => tick(key, on)}>
            {counters.length > 1 && counters.includes(key) && (
              <span className="count" aria-hidden title="They are drawn in the order that they were ticked">
                #{counters.indexOf(key) + 1}
              </span>
            )}
          </Tick>
        ))}
      </div>
      <SegmentsLine label="Drawn as" options={DRAWN_AS} value={hasTokens ? "tokens" : "number"} onChange={drawAs} />
      {hasTokens && (
        <>
          <Line caption="Token size">
            <NumberInput
              label="Least token size"
              {...range}
              value={minSize}
              onChange={(minSize) => onChange({ minSize }, "least")}
            />
            to
            <NumberInput
              label="Greatest token size"
              {...range}
              value={maxSize}
              onChange={(maxSize) => onChange({ maxSize }, "most")}
            />
          </Line>
          <small className="soft">Of the card’s height. 0 means no limit.</small>
        </>
      )}
    </>
  );
}
