import { Input, Label, NumberField } from "react-aria-components";

interface NumberBoxProps {
  label: string;
  /** Stands for the label on the screen. */
  sign?: string;
  value: number;
  least?: number;
  most?: number;
  whole?: boolean;
  onChange: (value: number) => void;
}

/** It takes effect on Enter or on leaving it, and at once by the arrow keys. */
export function NumberBox({ label, sign = label, value, least, most, whole, onChange }: NumberBoxProps) {
  return (
    <NumberField
      className="number-box"
      value={value}
      minValue={least}
      maxValue={most}
      isWheelDisabled
      formatOptions={{ maximumFractionDigits: whole ? 0 : 2, useGrouping: false }}
      onChange={(typed) => Number.isFinite(typed) && typed !== value && onChange(typed)}
    >
      <Label title={label} aria-label={label}>
        {sign}
      </Label>
      <Input onFocus={({ target }) => target.select()} />
    </NumberField>
  );
}
