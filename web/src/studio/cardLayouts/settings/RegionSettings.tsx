import {
  AlignCenter,
  AlignLeft,
  AlignRight,
  AlignVerticalJustifyCenter,
  AlignVerticalJustifyEnd,
  AlignVerticalJustifyStart,
  Bold,
  Italic,
} from "lucide-react";
import { IconButton } from "../../../ui/controls";
import {
  ColourLine,
  Line,
  NumberInput,
  Part,
  PercentInput,
  Segments,
  SegmentsLine,
  TextLine,
} from "../../../ui/inputs";
import { DEFAULTS, type Region } from "../../model/schema";
import { regionName } from "../model/design";
import type { Catalogue } from "../model/matching";
import { SMALLEST, typedInto } from "../model/rects";
import { changeRegion, deleteRegion, duplicateRegion } from "../model/regionEdits";
import type { Editor } from "../model/useEditor";
import { BindingSettings, isTokenArea } from "./BindingSettings";
import { Heading } from "./Heading";

const FACES = [
  ["front", "Front"],
  ["back", "Back"],
  ["both", "Both"],
] as const;
const FONTS = [
  ["sans", "Sans"],
  ["serif", "Serif"],
] as const;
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
const MEASURES = ["Left", "Top", "Width", "Height"];

export function RegionSettings({
  editor,
  region,
  catalogue,
}: {
  editor: Editor;
  region: Region;
  catalogue: Catalogue;
}) {
  const { index } = editor.selection;
  const change = (changes: Partial<Region>, gesture = "") => changeRegion(editor, index, changes, gesture);
  const now = { ...DEFAULTS.Region, ...region };
  const isArt = catalogue.isArt(region.bind?.field);
  return (
    <>
      <Heading
        what="region"
        name={regionName(region, index)}
        onDuplicate={() => duplicateRegion(editor, region)}
        onDelete={() => deleteRegion(editor)}
      />
      <BindingSettings editor={editor} region={region} catalogue={catalogue} />
      <Part title="Look">
        {!isArt && !isTokenArea(region.bind ?? {}) && (
          <>
            <SegmentsLine label="Font" options={FONTS} value={now.font} onChange={(font) => change({ font })} />
            <Line caption="Size">
              <NumberInput
                label="Size"
                unit="pt"
                least={2}
                most={400}
                value={now.size}
                onChange={(size) => change({ size }, "size")}
              />
              <IconButton
                icon={Bold}
                label="Bold"
                aria-pressed={now.bold}
                onPress={() => change({ bold: !now.bold })}
              />
              <IconButton
                icon={Italic}
                label="Italic"
                aria-pressed={now.italic}
                onPress={() => change({ italic: !now.italic })}
              />
            </Line>
            <Line caption="Align">
              <Segments
                label="Align across"
                options={ACROSS}
                value={now.align}
                onChange={(align) => change({ align })}
              />
              <Segments
                label="Align down"
                options={DOWN}
                value={now.verticalAlign}
                onChange={(verticalAlign) => change({ verticalAlign })}
              />
            </Line>
          </>
        )}
        {!isArt && (
          <ColourLine
            label="Text colour"
            hint="Automatic"
            value={now.color}
            onChange={(color) => change({ color }, "ink")}
          />
        )}
        <ColourLine
          label="Fill"
          hint="None"
          value={now.background}
          onChange={(background) => change({ background }, "fill")}
        />
      </Part>
      <Part title="Place">
        <div className="measures">
          {MEASURES.map((label, at) => (
            <div key={label}>
              <small aria-hidden>{label}</small>
              <PercentInput
                label={label}
                least={at < 2 ? 0 : SMALLEST * 100}
                most={100}
                value={region.rect[at] ?? 0}
                onChange={(fraction) => change({ rect: typedInto(region.rect, at, fraction) }, label)}
              />
            </div>
          ))}
        </div>
        <SegmentsLine label="Drawn on" options={FACES} value={now.face} onChange={(face) => change({ face })} />
        <TextLine
          label="Name"
          hint={regionName(region, index)}
          value={now.name}
          onChange={(name) => change({ name }, "name")}
        />
      </Part>
    </>
  );
}
