/** A box whose text takes effect once it is finished. Text that cannot stays, with the reason, until it is fixed. */

import { type ChangeEvent, type KeyboardEvent, useEffect, useId, useState } from "react";
import { numberFault } from "../../../ui/inputs";
import { type Schema, typeOf } from "../../gameFile/schema";
import { reasonOf } from "../../gameFile/words";
import { Fault } from "./inspecting";

interface Props {
  label: string;
  value: string;
  hint?: string | undefined;
  unit?: string | undefined;
  /** A letter before the text. */
  mark?: string | undefined;
  lines?: number | undefined;
  suggestions?: readonly string[] | undefined;
  /** What the arrow keys make of the text. */
  stepped?: (text: string, by: number) => string;
  /** It answers with why not, if there is a reason. */
  onFinish: (text: string) => string | undefined | Promise<string>;
}

export function Typed({ label, value, hint, unit, mark, lines, suggestions, stepped, onFinish }: Props) {
  const [typing, setTyping] = useState<{ text: string; over: string; fault: string; isSent?: boolean } | null>(null);
  if (typing && typing.over !== value) setTyping(null);
  const id = useId();
  const text = typing?.text ?? value;

  const finish = (text: string) => {
    const judged = (fault = "") => setTyping(fault ? { text, over: value, fault } : null);
    const answer = text === value ? "" : onFinish(text);
    if (typeof answer !== "object") return judged(answer);
    setTyping({ text, over: value, fault: "", isSent: true });
    answer.catch(reasonOf).then(judged);
  };
  const leave = () => typing && !typing.fault && !typing.isSent && finish(text);
  // A press on the table selects something else without taking the focus.
  useEffect(() => {
    if (!typing) return;
    const pressed = ({ target }: Event) => target instanceof HTMLCanvasElement && leave();
    document.addEventListener("pointerdown", pressed, true);
    return () => document.removeEventListener("pointerdown", pressed, true);
  });

  const onKeyDown = (event: KeyboardEvent) => {
    const { key, ctrlKey, metaKey, shiftKey } = event;
    const way = { ArrowUp: 1, ArrowDown: -1 }[key];
    if ((key === "Enter" && !lines) || (key === "s" && (ctrlKey || metaKey))) leave();
    else if (key === "Escape" && typing) {
      event.stopPropagation();
      setTyping(null);
    } else if (way && stepped) {
      event.preventDefault();
      finish(stepped(text, way * (shiftKey ? 10 : 1)));
    }
  };
  const box = {
    "aria-label": label,
    "aria-invalid": !!typing?.fault,
    value: text,
    placeholder: hint,
    spellCheck: !!lines,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      setTyping({ text: target.value, over: value, fault: "" }),
    onBlur: leave,
    onKeyDown,
  };
  return (
    <>
      <span className="typed" data-unit={unit} data-mark={mark}>
        {lines ? <textarea rows={lines} {...box} /> : <input list={suggestions && id} {...box} />}
        {suggestions && (
          <datalist id={id}>
            {suggestions.map((each) => (
              <option key={each} value={each} />
            ))}
          </datalist>
        )}
      </span>
      <Fault message={typing?.fault ?? ""} />
    </>
  );
}

interface NumberProps extends Pick<Props, "label" | "hint" | "unit" | "mark"> {
  schema: Schema;
  value: unknown;
  /** Undefined if it is emptied. */
  onChange: (value: number | undefined) => void;
  isNeeded?: boolean;
}

export function TypedNumber({ schema, value, onChange, isNeeded, ...rest }: NumberProps) {
  const { minimum: least = -Infinity, maximum: most = Infinity } = schema;
  const numeral = (text: string) =>
    text
      .trim()
      .replace("−", "-")
      .replace(/,(?=\d\d?$)/, ".");
  const onFinish = (typed: string) => {
    const text = numeral(typed);
    const fault = !text && !isNeeded ? "" : numberFault(text, { least, most, whole: typeOf(schema) === "integer" });
    if (!fault) onChange(text ? Number(text) : undefined);
    return fault;
  };
  const stepped = (text: string, by: number) => {
    const next = (Number(numeral(text) || rest.hint) || 0) + (most <= 1 ? by / 20 : by);
    return String(Number(Math.max(least, Math.min(most, next)).toFixed(4)));
  };
  return <Typed {...rest} {...{ onFinish, stepped }} value={String(value ?? "")} />;
}
