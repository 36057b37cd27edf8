import type { ReactNode } from "react";
import { COLOUR_FAULT, hexOf, Line, Rejection, Swatch, useTyping } from "../../../ui/inputs";
import type { Card } from "../model/matching";
import { FieldMenu, filledIn, hasACell } from "./FieldMenu";

const SEE_THROUGH = /^(transparent|#[\da-f]{4}|#[\da-f]{8})$/i;

interface Props {
  label: string;
  caption?: string;
  /** What it is when left empty. */
  hint: string;
  card: Card;
  value: string | null;
  onChange: (paint: string | null) => void;
  children?: ReactNode;
}

const isPaint = (text: string) => hasACell(text) || SEE_THROUGH.test(text) || !!hexOf(text);

/** A colour that may be see-through, or come from one of the card's cells. */
export function PaintLine({ label, caption = label, hint, card, value, onChange, children }: Props) {
  const { text, type, stop } = useTyping(value, value ?? "");
  const fault = text.trim() && !isPaint(text.trim()) ? COLOUR_FAULT : "";
  const [, hue = filledIn(value ?? "", card), alpha = ""] = value?.match(/^(#[\da-f]{6})([\da-f]{2})$/i) ?? [];
  return (
    <Line caption={caption}>
      <Swatch isLive label={label} value={hue} onChange={(picked) => onChange(picked + alpha)} />
      <input
        aria-label={label}
        aria-invalid={!!fault}
        placeholder={hint}
        spellCheck={false}
        value={text}
        onChange={({ target }) => {
          const typed = target.value.trim();
          const paint = typed && !isPaint(typed) ? value : typed || null;
          type(target.value, paint);
          onChange(paint);
        }}
        onBlur={() => fault || stop()}
      />
      <FieldMenu label={label} card={card} onPick={(placeholder) => onChange(placeholder)} />
      {children}
      <Rejection fault={fault} />
    </Line>
  );
}
