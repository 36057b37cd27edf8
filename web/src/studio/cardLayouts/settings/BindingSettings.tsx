/** What a region shows. Each choice takes along the settings that would no longer make sense. */

import { asOptions, Line, NumberInput, Part, PickLine, Segments, SegmentsLine, Tick } from "../../../ui/inputs";
import { type Binding, DEFAULTS } from "../../model/schema";
import { PictureInput } from "../inputs/PictureInput";
import { changed, withNewCounter } from "../model/design";
import { changeRegions } from "../model/regionEdits";
import { FixedText } from "./FixedText";
import type { PartProps } from "./regionParts";
import { declarationsOf, ValueRules } from "./ValueRules";

const SOURCES = [
  ["field", "A field"],
  ["text", "Words"],
  ["image", "Picture"],
  ["counters", "Counters"],
  ["none", "None"],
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

export function sourceOf({ counters, field, image, text }: Binding): (typeof SOURCES)[number][0] {
  if (counters?.length) return "counters";
  return typeof field === "string"
    ? "field"
    : typeof image === "string"
      ? "image"
      : typeof text === "string"
        ? "text"
        : "none";
}

export function BindingSettings({ fields, ...props }: PartProps & { fields: readonly string[] }) {
  const { editor, catalogue, folder, card, now: region, change } = props;
  const [{ design, selection }, { bind }] = [editor, region];
  const source = sourceOf(bind);
  // Only cards have values that change in play.
  const hasValues = catalogue.setsOf(design.layouts?.[selection.template] ?? {}).every(({ kind }) => kind === "card");
  const isPicture = (field: Binding["field"]) => catalogue.isPicture(card.set, field);

  const bindTo = (next: typeof source) => {
    if (next !== "counters") {
      const binds = {
        field: { field: fields[0] ?? "" },
        text: { text: "Text" },
        image: { image: "" },
        none: undefined,
      };
      change({ bind: binds[next], ...NO_RULES });
      return;
    }
    const withCounters = design.counters?.length ? design : withNewCounter(design);
    const counters = withCounters.counters?.slice(0, 1).map(({ key }) => key);
    const upright = { rotation: 0, repeat: null, ...NO_RULES };
    changeRegions({ ...editor, design: withCounters }, { bind: { counters, drawAs: "tokens" }, ...upright });
  };
  // The strictest declaration wins, so a new one at the defaults would tighten the field on every other template.
  const bindField = (field: string, live: Binding["live"]) => {
    if (!live || isPicture(field)) return change({ bind: { field }, ...NO_RULES });
    const { visibleWhen, changedBy } =
      field === bind.field && bind.live ? region : (declarationsOf(design, field)[0] ?? NO_RULES);
    change({ bind: { field, live }, repeat: null, visibleWhen, changedBy });
  };

  return (
    <Part title="Shows">
      <Segments
        label="Shows"
        options={SOURCES.filter(([each]) => each !== "counters" || hasValues || source === each)}
        value={source}
        onChange={bindTo}
      />
      {source === "text" && <FixedText {...props} />}
      {source === "image" && (
        <PictureInput
          label="Path"
          hint="art/frames/{{Type}}.png"
          {...{ folder, card }}
          value={bind.image ?? ""}
          onChange={(image) => change({ bind: { image } }, "path")}
        />
      )}
      {source === "field" && (
        <PickLine
          label="Field"
          options={asOptions(fields)}
          value={bind.field ?? ""}
          onChange={(field) => bindField(field, bind.live)}
        />
      )}
      {source === "field" && hasValues && !isPicture(bind.field) && (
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
