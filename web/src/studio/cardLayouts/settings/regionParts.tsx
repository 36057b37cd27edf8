/** What the parts of a region's settings share. */

import { Line, NumberInput } from "../../../ui/inputs";
import { DEFAULTS, type Region, type Stroke } from "../../model/schema";
import type { Folder } from "../../model/tabs";
import { PaintLine } from "../inputs/PaintLine";
import { changed } from "../model/design";
import type { Card, Catalogue } from "../model/matching";
import type { Changes } from "../model/regionEdits";
import type { Editor } from "../model/useEditor";

export interface PartProps {
  editor: Editor;
  catalogue: Catalogue;
  folder: Folder;
  /** The one on the canvas. */
  card: Card;
  /** The first of the selected regions that the part is for, with its defaults. */
  now: Required<Region>;
  /** Changes all of those. */
  change: (changes: Changes, gesture?: string) => void;
}

type NumberKey = { [Key in keyof Region]-?: Required<Region>[Key] extends number ? Key : never }[keyof Region];

interface NumberProps extends Pick<PartProps, "now" | "change"> {
  setting: NumberKey;
  label: string;
  range: readonly [least: number, most: number];
  unit?: string;
}

export function RegionNumber({ now, change, setting, label, range: [least, most], unit = "" }: NumberProps) {
  const onChange = (value: number) => change({ [setting]: value }, setting);
  return <NumberInput {...{ label, least, most, unit, onChange }} value={now[setting]} />;
}

interface StrokeProps extends Pick<PartProps, "card" | "now" | "change"> {
  setting: "border" | "outline";
  name: string;
}

export function StrokeLines({ card, now, change, setting, name }: StrokeProps) {
  const { color, width } = { ...DEFAULTS.Stroke, ...now[setting] };
  const set = (changes: Stroke, gesture: string) =>
    change((each) => ({ [setting]: changed(each[setting] ?? {}, changes, DEFAULTS.Stroke) }), `${setting} ${gesture}`);
  return (
    <>
      <PaintLine
        label={`${name} colour`}
        caption="Colour"
        hint="Black"
        card={card}
        value={now[setting]?.color ? color : null}
        onChange={(paint) => set({ color: paint ?? DEFAULTS.Stroke.color }, "colour")}
      />
      <Line caption="Width">
        <NumberInput
          label={`${name} width`}
          unit="mm"
          least={0}
          most={50}
          value={width}
          onChange={(width) => set({ width }, "width")}
        />
      </Line>
    </>
  );
}

interface PairProps {
  label: string;
  caption: string;
  range: readonly [least: number, most: number];
  value: readonly [number, number];
  onChange: (value: readonly [number, number]) => void;
}

/** Millimetres across and down. */
export function PairLine({ label, caption, range: [least, most], value: [x, y], onChange }: PairProps) {
  const range = { least, most, unit: "mm" };
  return (
    <Line caption={caption}>
      <span aria-hidden>→</span>
      <NumberInput label={`${label} across`} {...range} value={x} onChange={(across) => onChange([across, y])} />
      <span aria-hidden>↓</span>
      <NumberInput label={`${label} down`} {...range} value={y} onChange={(down) => onChange([x, down])} />
    </Line>
  );
}
