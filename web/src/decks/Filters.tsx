import { memo, useMemo } from "react";
import { ToggleButton } from "react-aria-components";
import { type Card, type Setting, type Settings, wordsOf } from "../catalogue/search";
import type { Shelf } from "../catalogue/useCatalogues";
import type { FilterView } from "../protocol/wire.generated";

/** With more words than this, a filter is a list to choose one from. */
const MOST_TO_TICK = 10;
const MOST_LISTED = 500;

interface Props {
  shelf: Shelf;
  settings: Settings;
  onChange: (settings: Settings) => void;
}

export const Filters = memo(({ shelf: { catalogue, cards }, settings, onChange }: Props) => (
  <div className="deck-filters">
    {catalogue.filters.map((filter) => {
      const Control = filter.isNumber ? Bounds : Words;
      const set = (setting: Setting) => onChange({ ...settings, [filter.field]: setting });
      return (
        <fieldset key={filter.field} aria-label={filter.label}>
          <span className="eyebrow">{filter.label}</span>
          <Control filter={filter} cards={cards} setting={settings[filter.field] ?? {}} onChange={set} />
        </fieldset>
      );
    })}
  </div>
));

interface ControlProps {
  filter: FilterView;
  cards: readonly Card[];
  setting: Setting;
  onChange: (setting: Setting) => void;
}

function Words({ filter, cards, setting: { words = [] }, onChange }: ControlProps) {
  const offered = useMemo(() => wordsOf(cards, filter).slice(0, MOST_LISTED), [cards, filter]);
  if (offered.length > MOST_TO_TICK) {
    return (
      <select
        aria-label={filter.label}
        value={words[0] ?? ""}
        onChange={({ target: { value } }) => onChange({ words: value ? [value] : [] })}
      >
        <option value="">Any</option>
        {offered.map(([word, count]) => (
          <option key={word} value={word}>{`${word} (${count})`}</option>
        ))}
      </select>
    );
  }
  return offered.map(([word]) => (
    <ToggleButton
      key={word}
      className="button"
      isSelected={words.includes(word)}
      onChange={(on) => onChange({ words: on ? [...words, word] : words.filter((each) => each !== word) })}
    >
      {word}
    </ToggleButton>
  ));
}

function Bounds({ filter, setting, onChange }: ControlProps) {
  return (["least", "most"] as const).map((bound) => (
    <input
      key={bound}
      type="number"
      aria-label={`${filter.label}, at ${bound}`}
      placeholder={bound === "least" ? "from" : "to"}
      value={setting[bound] ?? ""}
      onChange={({ target: { value } }) => onChange({ ...setting, [bound]: value === "" ? undefined : Number(value) })}
    />
  ));
}
