import { useMemo, useState } from "react";
import { Autocomplete, Input, ListBox, ListBoxItem, SearchField } from "react-aria-components";
import { useField } from "../platform/observable";
import { piecesNamed } from "../protocol/contents";
import type { Stage } from "../table/stage/stage";
import { counted } from "../text/counted";
import { Sheet } from "../ui/controls";
import { nameOf } from "./describing";
import { Moves, type Option } from "./moves";

const MOST_LISTED = 80;

/** Asks where some pieces shall go, and then whatever there is to choose about landing there. */
export function MoveSheet({ stage }: { stage: Stage }) {
  const moving = useField(stage.overlays, "moving");
  return moving && <Choosing stage={stage} ids={moving} />;
}

function Choosing({ stage, ids }: { stage: Stage; ids: readonly number[] }) {
  const places = useMemo(() => new Moves(stage, ids).places(), [stage, ids]);
  const [what] = useState(() => {
    const [only, ...others] = piecesNamed(stage.picture, ids);
    return only && !others.length ? nameOf(stage.picture, only) : counted(ids.length, "piece");
  });
  const [steps, setSteps] = useState<readonly { label: string; options: Option[] }[]>([]);
  const close = () => stage.overlays.update({ moving: null });
  const choose = ({ label, outcome }: Option) => {
    const next = outcome();
    if (Array.isArray(next)) return setSteps([...steps, { label, options: next }]);
    close();
    stage.client.act(next);
    stage.select([]);
  };
  const label = steps.length ? `${steps.map((step) => step.label).join(", ")}: where, or how?` : "Where to?";
  return (
    <Sheet title={`Move ${what}`} onClose={close}>
      <Choice key={steps.length} label={label} options={steps.at(-1)?.options ?? places} choose={choose} />
    </Sheet>
  );
}

function Choice({ label, options, choose }: { label: string; options: Option[]; choose: (option: Option) => void }) {
  const [query, setQuery] = useState("");
  const wanted = query.trim().toLowerCase();
  const words = wanted.split(/\s+/);
  const found = options
    .map((option, id) => ({ ...option, id, text: option.label.toLowerCase() }))
    .filter(({ text }) => words.every((word) => text.includes(word)))
    .sort((a, b) => Number(b.text === wanted) - Number(a.text === wanted));
  return (
    <Autocomplete inputValue={query} onInputChange={setQuery}>
      <SearchField className="field" aria-label={label} autoFocus>
        <span className="react-aria-Label">{label}</span>
        <Input role="combobox" aria-expanded placeholder="Type to find, or use the arrow keys" />
      </SearchField>
      <ListBox className="places" aria-label={label} renderEmptyState={() => "Nothing has that name."}>
        {found.slice(0, MOST_LISTED).map((option) => (
          <ListBoxItem
            key={option.id}
            id={option.id}
            className="menu-item"
            textValue={option.label}
            onAction={() => choose(option)}
          >
            <span className="clipped">{option.label}</span>
            <small className="clipped">{option.note?.()}</small>
          </ListBoxItem>
        ))}
      </ListBox>
      {found.length > MOST_LISTED && <p className="soft">{found.length - MOST_LISTED} more. Type to find them.</p>}
    </Autocomplete>
  );
}
