/** The rows that settings are made of. Each change takes effect as it is typed, if it is one that can. */

import type { LucideIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Radio, RadioGroup } from "react-aria-components";

interface Setting<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export function Part({ title, actions, children }: { title: string; actions?: ReactNode; children: ReactNode }) {
  return (
    <section className="part" aria-label={title}>
      <header>
        <h3 className="eyebrow">{title}</h3>
        {actions}
      </header>
      {children}
    </section>
  );
}

/** The controls in it carry their own labels. */
export function Line({ caption, children }: { caption: string; children: ReactNode }) {
  return (
    <div className="setting">
      <span aria-hidden>{caption}</span>
      <div className="row">{children}</div>
    </div>
  );
}

/** What is being typed stays on show while the value is still the one that it led to. */
export function useTyping<Value>(value: Value, shown: string) {
  const [typing, setTyping] = useState<{ text: string; value: Value } | null>(null);
  const text = typing && typing.value === value ? typing.text : shown;
  return { text, type: (text: string, value: Value) => setTyping({ text, value }), stop: () => setTyping(null) };
}

export function TextLine({ label, value, onChange, hint = "" }: Setting<string> & { hint?: string }) {
  return (
    <Line caption={label}>
      <input aria-label={label} value={value} placeholder={hint} onChange={({ target }) => onChange(target.value)} />
    </Line>
  );
}

/** Other things refer to a key, so it changes only once it is finished, and only to one that is free. */
export function KeyInput({ label, value, onChange, taken }: Setting<string> & { taken: readonly string[] }) {
  const { text, type, stop } = useTyping(value, value);
  const key = text.trim();
  const fault = key === value ? "" : !key ? "It cannot be blank." : taken.includes(key) ? "That one is taken." : "";
  const finish = () => {
    if (fault) return;
    if (key !== value) onChange(key);
    stop();
  };
  return (
    <span className="key-input">
      <input
        aria-label={label}
        aria-invalid={!!fault}
        value={text}
        onChange={({ target }) => type(target.value, value)}
        onBlur={finish}
        onKeyDown={({ key, ctrlKey, metaKey }) =>
          (key === "Enter" || (key === "s" && (ctrlKey || metaKey))) && finish()
        }
      />
      {fault && <small className="problem">{fault}</small>}
    </span>
  );
}

interface Range {
  least: number;
  most: number;
  whole?: boolean;
}

interface NumberProps extends Setting<number>, Range {
  unit?: string;
}

/** Why this text is not such a number, or "". */
export function numberFault(text: string, { least, most, whole }: Range): string {
  const spelled = (bound: number) => bound.toLocaleString("en");
  if (!/^[-+]?(\d+\.?\d*|\.\d+)$/.test(text)) return "It must be a number.";
  if (whole && !Number.isInteger(+text)) return "It must be a whole number.";
  if (+text < least) return `It must be at least ${spelled(least)}.`;
  return +text > most ? `It must be at most ${spelled(most)}.` : "";
}

export function NumberInput({ label, value, onChange, least, most, unit = "", whole = false }: NumberProps) {
  const { text, type, stop } = useTyping(value, String(value));
  const faultOf = (text: string) => numberFault(text, { least, most, whole });
  const fault = faultOf(text);
  return (
    <span className="number-input" data-unit={unit}>
      <input
        type="number"
        aria-label={label}
        aria-invalid={!!fault}
        title={`${label}: from ${least} to ${most}`}
        {...{ min: least, max: most, step: whole ? 1 : "any", value: text }}
        onChange={({ target: { value: typed } }) => {
          type(typed, faultOf(typed) ? value : +typed);
          if (!faultOf(typed)) onChange(+typed);
        }}
        onBlur={() => fault || stop()}
      />
      <Rejection fault={fault} />
    </span>
  );
}

export function Rejection({ fault }: { fault: string }) {
  return (
    fault && (
      <small className="problem rejection" role="alert">
        {fault}
      </small>
    )
  );
}

/** For a setting that the file holds as a fraction. */
export function PercentInput({ value, onChange, ...rest }: Omit<NumberProps, "unit">) {
  const change = (percent: number) => onChange(Number((percent / 100).toFixed(6)));
  return <NumberInput {...rest} unit="%" value={Number((value * 100).toFixed(4))} onChange={change} />;
}

export function OffsetLine({ label, value: [x, y], onChange }: Setting<readonly [number, number]>) {
  const range = { least: -200, most: 200 };
  return (
    <Line caption={label}>
      <span aria-hidden>→</span>
      <PercentInput label={`${label} across`} {...range} value={x} onChange={(across) => onChange([across, y])} />
      <span aria-hidden>↓</span>
      <PercentInput label={`${label} down`} {...range} value={y} onChange={(down) => onChange([x, down])} />
    </Line>
  );
}

export type Options<Value> = readonly (readonly [value: Value, words: string, icon?: LucideIcon])[];

export const asOptions = (words: readonly string[]): Options<string> => words.map((word) => [word, word]);

type ChoiceProps<Value> = Setting<Value> & { options: Options<NoInfer<Value>> };

/** A value that is not on offer, such as a field that is gone, still shows. */
export function Pick<Value extends string>({ label, value, onChange, options }: ChoiceProps<Value>) {
  const isKnown = options.some(([each]) => each === value);
  return (
    <select aria-label={label} value={value} onChange={({ target }) => onChange(target.value as Value)}>
      {!isKnown && <option value={value}>{value} (not found)</option>}
      {options.map(([each, words]) => (
        <option key={each} value={each}>
          {words}
        </option>
      ))}
    </select>
  );
}

export function PickLine<Value extends string>(props: ChoiceProps<Value>) {
  return (
    <Line caption={props.label}>
      <Pick {...props} />
    </Line>
  );
}

export function Segments<Value extends string>({ label, value, onChange, options }: ChoiceProps<Value>) {
  const choose = (chosen: string) => onChange(chosen as Value);
  return (
    <RadioGroup className="segments" orientation="horizontal" aria-label={label} value={value} onChange={choose}>
      {options.map(([each, words, Icon]) => (
        <Radio key={each} value={each} aria-label={words} className="segment">
          {Icon ? <Icon size={16} aria-hidden /> : words}
        </Radio>
      ))}
    </RadioGroup>
  );
}

export function SegmentsLine<Value extends string>(props: ChoiceProps<Value>) {
  return (
    <Line caption={props.label}>
      <Segments {...props} />
    </Line>
  );
}

let pen: CanvasRenderingContext2D | null | undefined;

export const COLOUR_FAULT = "It must be a colour, such as red or #cc3322.";

/** As #rrggbb, if it is a colour that a game may name. */
export function hexOf(colour: string): string | undefined {
  if (/^#[\da-f]{6}$/i.test(colour)) return colour.toLowerCase();
  if (!/^(#[\da-f]{3}|(?!currentcolor)[a-z]+)$/i.test(colour)) return undefined;
  pen ??= document.createElement("canvas").getContext("2d");
  if (!pen) return undefined;
  pen.fillStyle = "transparent";
  pen.fillStyle = colour;
  return pen.fillStyle.startsWith("#") ? pen.fillStyle : undefined;
}

/** A drag in the picker is one change, made when it closes, unless `isLive`. */
export function Swatch({ label, value, onChange, isLive = false }: Setting<string> & { isLive?: boolean }) {
  const hex = hexOf(value);
  const listen = (input: HTMLInputElement) => {
    const [event, changed] = [isLive ? "input" : "change", () => onChange(input.value)];
    input.addEventListener(event, changed);
    return () => input.removeEventListener(event, changed);
  };
  const show = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    currentTarget.value = hex ?? "#ffffff";
  };
  return (
    <span className="swatch" style={hex ? { background: hex } : {}}>
      <input type="color" aria-label={`Pick: ${label}`} ref={listen} onClick={show} />
    </span>
  );
}

/** `hint` says what it is when left empty. */
export function ColourLine({
  label,
  caption = label,
  value,
  onChange,
  hint,
}: Setting<string | null> & { hint: string; caption?: string }) {
  const { text, type, stop } = useTyping(value, value ?? "");
  const fault = text && !hexOf(text) ? COLOUR_FAULT : "";
  return (
    <Line caption={caption}>
      <Swatch isLive {...{ label, onChange }} value={value ?? ""} />
      <input
        aria-label={label}
        aria-invalid={!!fault}
        placeholder={hint}
        spellCheck={false}
        value={text}
        onChange={({ target }) => {
          const typed = target.value.trim();
          const colour = typed && !hexOf(typed) ? value : typed || null;
          type(typed, colour);
          onChange(colour);
        }}
        onBlur={() => fault || stop()}
      />
      <Rejection fault={fault} />
    </Line>
  );
}

export function Tick({ label, value, onChange, children }: Setting<boolean> & { children?: ReactNode }) {
  return (
    <label className="tick">
      <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
      <span className="clipped">{label}</span> {children}
    </label>
  );
}

export function Caution({ children }: { children: ReactNode }) {
  return (
    <p className="callout caution" role="status">
      {children}
    </p>
  );
}
