/** The settings of the selected regions. With several, each part changes all of those that it bears on. */

import { ClipboardCopy } from "lucide-react";
import { IconButton } from "../../../ui/controls";
import { KeyInput, Line, Part, PercentInput, SegmentsLine, TextLine } from "../../../ui/inputs";
import { DEFAULTS, type Region } from "../../model/schema";
import { regionName } from "../model/design";
import { allowed, boundsOf, carried, FURTHEST_BACK, LARGEST, type Rect, SMALLEST } from "../model/rects";
import {
  changeRegions,
  copyRegions,
  deleteRegions,
  duplicateRegions,
  isOneGroup,
  regionsOf,
  type Side,
  selectedIndices,
  selectedRegions,
} from "../model/regionEdits";
import { Arranging } from "./Arranging";
import { BindingSettings, isTokenArea, sourceOf } from "./BindingSettings";
import { BoxSettings } from "./BoxSettings";
import { Heading } from "./Heading";
import { PictureSettings } from "./PictureSettings";
import { type PartProps, RegionNumber } from "./regionParts";
import { TextSettings } from "./TextSettings";
import { WhenSettings } from "./WhenSettings";

const FACES = [
  ["front", "Front"],
  ["back", "Back"],
  ["both", "Both"],
] as const;
const MEASURES = ["Left", "Top", "Width", "Height"];

export function RegionSettings({ side, ...shared }: Omit<PartProps, "now" | "change"> & { side: Side }) {
  const { editor, catalogue, card } = shared;
  const [regions, indices] = [regionsOf(editor), selectedIndices(editor)];
  const partFor = (test: (region: Region) => boolean): PartProps | undefined => {
    const some = indices.filter((at) => test(regions[at] as Region));
    const first = regions[some[0] ?? -1];
    const change: PartProps["change"] = (changes, gesture) => changeRegions(editor, changes, gesture, some);
    return first && { ...shared, now: { ...DEFAULTS.Region, ...first }, change };
  };
  const isPicture = ({ bind = {} }: Region) => sourceOf(bind) === "image" || catalogue.isPicture(card.set, bind.field);
  const [all, pictures] = [partFor(() => true), partFor(isPicture)];
  const words = partFor((each) => !isPicture(each) && sourceOf(each.bind ?? {}) !== "none");
  if (!all) return null;
  const fields = catalogue.fieldsOf(editor.design.layouts?.[editor.selection.template] ?? {});
  const isOne = indices.length === 1;
  return (
    <>
      <Heading
        what={isOne ? "region" : "selection"}
        name={isOne ? regionName(all.now, editor.selection.index) : `${indices.length} regions`}
        onDuplicate={() => duplicateRegions(editor, side)}
        onDelete={() => deleteRegions(editor)}
      >
        <IconButton
          icon={ClipboardCopy}
          label="Copy for another template"
          shortcut="Ctrl-C"
          onPress={() => copyRegions(editor)}
        />
      </Heading>
      <Arranging editor={editor} />
      {isOne && <BindingSettings {...all} fields={fields} />}
      {pictures && <PictureSettings {...pictures} />}
      {words && <TextSettings {...words} />}
      <BoxSettings {...all} />
      <WhenSettings {...all} fields={fields} hasLettering={!!words} />
      <PlaceSettings {...all} />
    </>
  );
}

function PlaceSettings(props: PartProps) {
  const { editor, card, now, change } = props;
  const selected = selectedRegions(editor);
  const bounds = boundsOf(selected.map(({ rect }) => rect));
  const place = (at: number, fraction: number) => {
    const typed = allowed(bounds.with(at, fraction) as unknown as Rect);
    change(({ rect }) => ({ rect: carried(rect, bounds, typed) }), MEASURES[at]);
  };
  const renameGroup = (group: string) => {
    const members = regionsOf(editor).flatMap((each, at) => (each.group === now.group ? at : []));
    changeRegions(editor, { group }, "", members);
  };
  return (
    <Part title="Place">
      <div className="measures">
        {MEASURES.map((label, at) => (
          <div key={label}>
            <small aria-hidden>{label}</small>
            <PercentInput
              label={label}
              least={100 * (at < 2 ? FURTHEST_BACK : SMALLEST)}
              most={100 * (at < 2 ? 1 - SMALLEST : LARGEST)}
              value={bounds[at] ?? 0}
              onChange={(fraction) => place(at, fraction)}
            />
          </div>
        ))}
      </div>
      {!selected.some(({ bind = {} }) => isTokenArea(bind)) && (
        <Line caption="Rotation">
          <RegionNumber {...props} setting="rotation" label="Rotation" unit="°" range={[-360, 360]} />
        </Line>
      )}
      {card.set.ownBacks !== undefined && (
        <SegmentsLine label="Drawn on" options={FACES} value={now.face} onChange={(face) => change({ face })} />
      )}
      {selected.length === 1 && (
        <TextLine
          label="Name"
          hint={regionName(now, editor.selection.index)}
          value={now.name}
          onChange={(name) => change({ name }, "name")}
        />
      )}
      {isOneGroup(selected) && (
        <Line caption="Group">
          <KeyInput label="Group name" value={now.group} taken={[]} onChange={renameGroup} />
        </Line>
      )}
    </Part>
  );
}
