import { Trash2 } from "lucide-react";
import { useMemo } from "react";
import { ToggleButton } from "react-aria-components";
import { IconButton } from "../../ui/controls";
import type { Format, Section } from "../model/schema";
import { rolesOf, wordsOf } from "./fields";
import type { PanelProps } from "./panel";
import { AddButton, ChoiceSetting, CountSetting, Group, refusal, replaced, TextSetting } from "./settings";

const MOST_SECTIONS = 10;

/** The first of `usual` that is free, or else the last of them with a number. */
function freeName(taken: readonly { name: string }[], ...usual: string[]): string {
  const numbered = [...taken.keys(), taken.length].map((index) => `${usual.at(-1)} ${index + 2}`);
  return [...usual, ...numbered].find((name) => taken.every((each) => each.name !== name)) ?? "";
}

export function FormatList({
  schema,
  sheet,
  fields,
  objections,
  onChange,
  spaces,
}: PanelProps & { spaces: readonly string[] }) {
  const formats = schema.formats ?? [];
  const typeField = fields.find(({ key }) => key === rolesOf(sheet, schema).type);
  const types = useMemo(() => wordsOf(typeField, sheet), [typeField, sheet]);
  const add = () =>
    onChange("formats", [...formats, { name: freeName(formats, "Standard", "Format"), sections: [{ name: "Deck" }] }]);
  return (
    <Group
      title="Formats"
      about="The sections of a deck, and their limits. The builder says when a deck breaks one, and still lets it be played."
    >
      {[...formats.entries()].map(([index, format]) => {
        const sections = format.sections ?? [];
        const change = (changes: Partial<Format>) =>
          onChange("formats", replaced(formats, index, { ...format, ...changes }));
        return (
          <fieldset
            key={index}
            className="format-card"
            aria-label={`Format ${index + 1}`}
            {...refusal(objections, "formats", index)}
          >
            <div className="format-head">
              <TextSetting label="Format" value={format.name} onChange={(name = "") => change({ name })} />
              <CountSetting
                label="Copy limit"
                value={format.maxCopies}
                placeholder="None"
                onChange={(maxCopies) => change({ maxCopies })}
              />
              <IconButton
                icon={Trash2}
                label="Remove the format"
                onPress={() => onChange("formats", replaced(formats, index))}
              />
            </div>
            {[...sections.entries()].map(([number, section]) => (
              <fieldset
                key={number}
                className="format-section"
                aria-label={`Section ${number + 1}`}
                {...refusal(objections, "formats", index, "sections", number)}
              >
                <SectionSettings
                  {...{ section, types, spaces }}
                  onChange={(now) => change({ sections: replaced(sections, number, now) })}
                />
              </fieldset>
            ))}
            {sections.length < MOST_SECTIONS && (
              <AddButton
                onPress={() =>
                  change({ sections: [...sections, { name: freeName(sections, "Deck", "Sideboard", "Section") }] })
                }
              >
                Add a section
              </AddButton>
            )}
          </fieldset>
        );
      })}
      <AddButton onPress={add}>Add a format</AddButton>
    </Group>
  );
}

interface SectionProps {
  section: Section;
  types: readonly string[];
  spaces: readonly string[];
  /** With nothing, to remove it. */
  onChange: (section?: Section) => void;
}

function SectionSettings({ section, types, spaces, onChange }: SectionProps) {
  const change = (changes: Partial<Section>) => onChange({ ...section, ...changes });
  const ticked = section.types ?? [];
  const toggle = (type: string, on: boolean) => {
    const now = on ? [...ticked, type] : ticked.filter((each) => each !== type);
    change({ types: now.length ? now : undefined });
  };
  const offered = [...new Set([...types, ...ticked])];
  return (
    <>
      <div className="section-head">
        <TextSetting label="Section" value={section.name} onChange={(name = "") => change({ name })} />
        <CountSetting label="At least" value={section.min} placeholder="0" onChange={(min) => change({ min })} />
        <CountSetting label="At most" value={section.max} placeholder="Any" onChange={(max) => change({ max })} />
        <IconButton icon={Trash2} label="Remove the section" onPress={() => onChange()} />
      </div>
      <ChoiceSetting
        label="Goes to the space"
        value={section.space}
        placeholder="The usual one"
        choices={spaces}
        onChange={(space) => change({ space })}
      />
      {offered.length > 0 && (
        <div className="data-setting">
          <span>{ticked.length ? "Takes these types" : "Takes any type that no other section does"}</span>
          <div className="data-words">
            {offered.map((type) => (
              <ToggleButton key={type} isSelected={ticked.includes(type)} onChange={(on) => toggle(type, on)}>
                {type}
              </ToggleButton>
            ))}
          </div>
        </div>
      )}
    </>
  );
}
