import { ArrowUp, Trash2 } from "lucide-react";
import { IconButton } from "../../ui/controls";
import type { Filter } from "../model/schema";
import { rolesOf } from "./fields";
import type { PanelProps } from "./panel";
import { AddButton, ChoiceSetting, Group, refusal, replaced, TextSetting } from "./settings";

export function FilterList({ schema, sheet, keys, objections, onChange }: PanelProps) {
  const filters = schema.filters ?? [];
  const { title, art, count, key, type } = rolesOf(sheet, schema);
  // The deck builder is not sent these.
  const choices = keys.filter((each) => ![title, art, count, key].includes(each));
  const next = [type ?? "", ...choices].find((each) => each && filters.every(({ field }) => field !== each));
  const change = (index: number, filter?: Filter) => onChange("filters", replaced(filters, index, filter));
  return (
    <Group
      title="Filters"
      about="Players build decks from the sets that game.yaml marks “browsable”. A number field gets a range, and any other its words to tick. With none, players filter by type."
    >
      {[...filters.entries()].map(([index, filter]) => (
        <fieldset
          key={index}
          className="filter-line"
          aria-label={`Filter ${index + 1}`}
          {...refusal(objections, "filters", index)}
        >
          <ChoiceSetting
            label="Field"
            value={filter.field}
            choices={choices}
            onChange={(field = "") => change(index, { ...filter, field })}
          />
          <TextSetting
            label="Label"
            value={filter.label}
            placeholder="The field's"
            onChange={(label) => change(index, { ...filter, label })}
          />
          <IconButton
            icon={ArrowUp}
            label="Move up"
            isDisabled={index === 0}
            onPress={() => onChange("filters", replaced(filters, index).toSpliced(index - 1, 0, filter))}
          />
          <IconButton icon={Trash2} label="Remove the filter" onPress={() => change(index)} />
        </fieldset>
      ))}
      {next && <AddButton onPress={() => onChange("filters", [...filters, { field: next }])}>Add a filter</AddButton>}
    </Group>
  );
}
