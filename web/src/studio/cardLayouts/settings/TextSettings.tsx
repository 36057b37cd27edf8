import {
  AlignCenter,
  AlignLeft,
  AlignRight,
  AlignVerticalJustifyCenter,
  AlignVerticalJustifyEnd,
  AlignVerticalJustifyStart,
  Bold,
  CaseUpper,
  Italic,
} from "lucide-react";
import { IconButton } from "../../../ui/controls";
import { Line, NumberInput, Part, Segments } from "../../../ui/inputs";
import { DEFAULTS, type Shadow } from "../../model/schema";
import { Extras } from "../inputs/Extras";
import { FontPicker } from "../inputs/FontPicker";
import { PaintLine } from "../inputs/PaintLine";
import { changed } from "../model/design";
import { isTokenArea } from "./BindingSettings";
import { PairLine, type PartProps, RegionNumber, StrokeLines } from "./regionParts";

const ACROSS = [
  ["left", "Align left", AlignLeft],
  ["center", "Align centre", AlignCenter],
  ["right", "Align right", AlignRight],
] as const;
const DOWN = [
  ["top", "Align top", AlignVerticalJustifyStart],
  ["middle", "Align middle", AlignVerticalJustifyCenter],
  ["bottom", "Align bottom", AlignVerticalJustifyEnd],
] as const;

interface Styles {
  readonly bold: boolean;
  readonly italic: boolean;
  readonly capitals: boolean;
}

/** `of` tells several sets of them apart. */
export function StyleButtons({
  now,
  onChange,
  of = "",
}: {
  now: Styles;
  onChange: (changes: Partial<Styles>) => void;
  of?: string;
}) {
  const styles = [
    ["bold", "Bold", Bold],
    ["italic", "Italic", Italic],
    ["capitals", "Capitals", CaseUpper],
  ] as const;
  return styles.map(([key, label, icon]) => (
    <IconButton
      key={key}
      icon={icon}
      label={label + of}
      aria-pressed={now[key]}
      onPress={() => onChange({ [key]: !now[key] })}
    />
  ));
}

export function AlignLine({ now, change }: Pick<PartProps, "now" | "change">) {
  return (
    <Line caption="Align">
      <Segments label="Align across" options={ACROSS} value={now.align} onChange={(align) => change({ align })} />
      <Segments
        label="Align down"
        options={DOWN}
        value={now.verticalAlign}
        onChange={(verticalAlign) => change({ verticalAlign })}
      />
    </Line>
  );
}

export function TextSettings(props: PartProps) {
  const { editor, folder, card, now, change } = props;
  const colour = (
    <PaintLine
      label="Text colour"
      caption="Colour"
      hint="Automatic"
      card={card}
      value={now.color}
      onChange={(color) => change({ color }, "ink")}
    />
  );
  if (isTokenArea(now.bind)) return <Part title="Lettering">{colour}</Part>;
  return (
    <Part title="Lettering">
      <FontPicker editor={editor} folder={folder} value={now.font} />
      <Line caption="Size">
        <RegionNumber {...props} setting="size" label="Size" unit="pt" range={[2, 400]} />
        <StyleButtons now={now} onChange={change} />
      </Line>
      {colour}
      <AlignLine {...props} />
      <Line caption="Spacing">
        <span aria-hidden title="Between lines">
          ↕
        </span>
        <RegionNumber {...props} setting="lineHeight" label="Line height" unit="×" range={[0.5, 4]} />
        <span aria-hidden title="Between letters">
          ↔
        </span>
        <RegionNumber {...props} setting="letterSpacing" label="Letter spacing" unit="×" range={[-0.5, 2]} />
      </Line>
      <Extras
        extras={[
          {
            name: "Outline",
            controls: now.outline && <StrokeLines {...props} setting="outline" name="Outline" />,
            add: () => change({ outline: now.color ? {} : { color: "#ffffff" } }),
            remove: () => change({ outline: null }),
          },
          {
            name: "Shadow",
            controls: now.shadow && <ShadowLines {...props} />,
            add: () => change({ shadow: { blur: 0.3 } }),
            remove: () => change({ shadow: null }),
          },
        ]}
      />
    </Part>
  );
}

function ShadowLines({ card, now, change }: PartProps) {
  const { offset, blur } = { ...DEFAULTS.Shadow, ...now.shadow };
  const set = (changes: Shadow) =>
    change(
      ({ shadow }) => ({ shadow: changed(shadow ?? {}, changes, DEFAULTS.Shadow) }),
      `shadow ${Object.keys(changes)}`,
    );
  return (
    <>
      <PaintLine
        label="Shadow colour"
        caption="Colour"
        hint="Soft black"
        card={card}
        value={now.shadow?.color ?? null}
        onChange={(paint) => set({ color: paint ?? DEFAULTS.Shadow.color })}
      />
      <PairLine
        label="Shadow"
        caption="Offset"
        range={[-50, 50]}
        value={offset}
        onChange={(offset) => set({ offset })}
      />
      <Line caption="Blur">
        <NumberInput label="Shadow blur" unit="mm" least={0} most={5} value={blur} onChange={(blur) => set({ blur })} />
      </Line>
    </>
  );
}
