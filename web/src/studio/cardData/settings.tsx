/** The controls of the side panel. A setting that is left empty is left out of the file. */

import { Plus, X } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { Button } from "react-aria-components";
import type { Objection } from "../model/api";

interface SettingProps<Value> {
  label: string;
  value: Value | null | undefined;
  /** What holds while it is empty. */
  placeholder?: string;
  onChange: (value: Value | undefined) => void;
}

export function TextSetting({ label, value, placeholder, onChange }: SettingProps<string>) {
  return (
    <label className="data-setting">
      <span>{label}</span>
      <input
        value={value ?? ""}
        placeholder={placeholder}
        onChange={({ target }) => onChange(target.value || undefined)}
      />
    </label>
  );
}

export function CountSetting({ label, value, placeholder, onChange }: SettingProps<number>) {
  const text = value?.toString();
  const change = (typed = "") => /^\d{0,5}$/.test(typed) && onChange(typed ? Number(typed) : undefined);
  return <TextSetting {...{ label, placeholder }} value={text} onChange={change} />;
}

interface ChoiceProps<Value> extends SettingProps<Value> {
  choices: readonly Value[];
  nameOf?: (choice: Value) => string;
}

/** With a `placeholder`, choosing nothing is a choice too. */
export function ChoiceSetting<Value extends string>(props: ChoiceProps<Value>) {
  const { label, value, placeholder, choices, nameOf = String, onChange } = props;
  const id = useId();
  return (
    <div className="data-setting">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value ?? ""} onChange={({ target }) => onChange((target.value as Value) || undefined)}>
        {placeholder && <option value="">{placeholder}</option>}
        {value && !choices.includes(value) && <option value={value}>{value} (missing)</option>}
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {nameOf(choice)}
          </option>
        ))}
      </select>
    </div>
  );
}

interface NameProps {
  label: string;
  initial?: string;
  placeholder?: string;
  /** Why this name will not do, or nothing. */
  faultOf: (name: string) => string;
  onDone: (name: string) => void;
}

/** A name that takes effect only when it is finished. */
export function NameSetting({ label, initial = "", placeholder, faultOf, onDone }: NameProps) {
  const [typed, setTyped] = useState<string | null>(null);
  const name = typed?.trim().replace(/\s+/g, " ") ?? "";
  const isNew = name !== "" && name !== initial;
  const fault = isNew ? faultOf(name) : "";
  const finish = () => {
    if (fault) return;
    setTyped(null);
    if (isNew) onDone(name);
  };
  return (
    <div className="data-setting">
      <label>
        <span>{label}</span>
        <input
          value={typed ?? initial}
          placeholder={placeholder}
          aria-invalid={fault !== ""}
          onChange={({ target }) => setTyped(target.value)}
          onBlur={finish}
          onKeyDown={({ key }) => {
            if (key === "Enter") finish();
            if (key === "Escape") setTyped(null);
          }}
        />
      </label>
      {fault && <small className="problem">{fault}</small>}
    </div>
  );
}

interface WordsProps {
  words: readonly string[];
  onChange: (words: readonly string[]) => void;
}

export function Words({ words, onChange }: WordsProps) {
  return (
    <ul className="data-words">
      {[...new Set(words)].map((word) => (
        <li key={word}>
          <span className="clipped">{word}</span>
          <Button aria-label={`Remove ${word}`} onPress={() => onChange(words.filter((each) => each !== word))}>
            <X size={12} aria-hidden />
          </Button>
        </li>
      ))}
    </ul>
  );
}

export function AddButton({ onPress, children }: { onPress: () => void; children: ReactNode }) {
  return (
    <Button className="button data-add" onPress={onPress}>
      <Plus size={14} aria-hidden />
      {children}
    </Button>
  );
}

export function Group({ title, about, children }: { title: string; about: string; children: ReactNode }) {
  return (
    <section className="data-group" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <small className="soft">{about}</small>
      </header>
      {children}
    </section>
  );
}

/** An attribute for what a refused save points at. */
export function refusal(objections: readonly Objection[], ...place: Objection["place"]) {
  const isRefused = objections.some((objection) => place.every((step, at) => objection.place[at] === step));
  return { "data-refused": isRefused || undefined };
}

/** With no `entry`, the one at `index` is taken out. */
export function replaced<Entry>(list: readonly Entry[], index: number, entry?: Entry): Entry[] {
  return entry === undefined ? list.toSpliced(index, 1) : list.with(index, entry);
}
