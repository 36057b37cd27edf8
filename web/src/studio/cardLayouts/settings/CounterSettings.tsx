import { Radio, RadioGroup } from "react-aria-components";
import {
  ColourLine,
  KeyInput,
  Line,
  NumberInput,
  OffsetLine,
  Part,
  PickLine,
  SegmentsLine,
  TextLine,
} from "../../../ui/inputs";
import { type Counter, DEFAULTS } from "../../model/schema";
import type { Folder } from "../../model/tabs";
import { PictureInput } from "../inputs/PictureInput";
import { changed, templateSelected } from "../model/design";
import type { Editor } from "../model/useEditor";
import { Heading } from "./Heading";
import { ValueRules } from "./ValueRules";

const MOST = 9_999;
const TRANSFER = "to ";
const ANCHORS = ["topLeft", "top", "topRight", "left", "centre", "right", "bottomLeft", "bottom", "bottomRight"];
const STACKINGS = [
  ["number", "Number"],
  ["row", "Row"],
  ["column", "Column"],
] as const;

export function CounterSettings({ editor, counter, folder }: { editor: Editor; counter: Counter; folder: Folder }) {
  const { design, selection, edit, revise } = editor;
  const { counters = [], layouts = [] } = design;
  const change = (changes: Partial<Counter>, gesture = "") =>
    edit(
      { ...design, counters: counters.with(selection.index, changed(counter, changes, DEFAULTS.Counter)) },
      { gesture },
    );
  const now = { ...DEFAULTS.Counter, ...counter };
  const live = layouts.flatMap(({ regions = [] }) =>
    regions.flatMap(({ bind = {} }) => (bind.live && bind.field) || []),
  );
  const transfersTo = ({ onFlip }: Counter) => (typeof onFlip === "object" ? onFlip.transfer : undefined);
  // A counter that receives a transfer may not make one.
  const receives = counters.some((each) => transfersTo(each) === counter.key);
  const targets = receives ? [] : counters.filter((each) => each !== counter && !transfersTo(each));
  const place = ["counters", counter.key];
  const remove = () => revise({ do: "delete", place }, templateSelected(selection.template));
  const isHoused = layouts[selection.template]?.regions?.some(({ bind = {} }) => bind.counters?.includes(counter.key));
  return (
    <>
      <Heading what="counter" name={counter.label || counter.key} onDelete={remove} />
      <div className="part">
        <Line caption="Key">
          <KeyInput
            label="Key"
            value={counter.key}
            taken={[...counters.map(({ key }) => key), ...live]}
            onChange={(name) => revise({ do: "rename", place, name })}
          />
        </Line>
        <TextLine
          label="Label"
          hint="From the key"
          value={now.label ?? ""}
          onChange={(label) => change({ label: label || null }, "label")}
        />
        <Line caption="Up to">
          <NumberInput
            label="Up to"
            whole
            least={1}
            most={MOST}
            value={now.max}
            onChange={(max) => change({ max }, "max")}
          />
        </Line>
      </div>
      <Part title="Rules">
        <ValueRules
          design={design}
          of="counter"
          names={[counter.key]}
          rules={counter}
          onChange={(rules) => change(rules as Partial<Counter>)}
        />
        <PickLine
          label="On a flip"
          options={[
            ["keep", "It stays"],
            ["clear", "It is cleared"],
            ...targets.map(({ key }) => [TRANSFER + key, `It becomes ${key}`] as const),
          ]}
          value={typeof now.onFlip === "object" ? TRANSFER + now.onFlip.transfer : now.onFlip}
          onChange={(how) =>
            change({ onFlip: how === "keep" || how === "clear" ? how : { transfer: how.slice(TRANSFER.length) } })
          }
        />
      </Part>
      <Part title="Look">
        <Line caption="Picture">
          <PictureInput
            label="Picture"
            hint="A plain chip"
            folder={folder}
            value={now.art ?? ""}
            onChange={(art) => change({ art: art || null }, "art")}
          />
        </Line>
        {!now.art && (
          <ColourLine
            label="Colour"
            hint="Automatic"
            value={now.color}
            onChange={(color) => change({ color }, "colour")}
          />
        )}
        <SegmentsLine
          label="Stacking"
          options={STACKINGS}
          value={now.stacking}
          onChange={(stacking) => change({ stacking })}
        />
        <Line caption="Anchor">
          <RadioGroup
            className="anchors"
            aria-label="Anchor"
            value={now.anchor}
            onChange={(anchor) => change({ anchor: anchor as Counter["anchor"] })}
          >
            {ANCHORS.map((anchor) => (
              <Radio
                key={anchor}
                value={anchor}
                className="segment"
                aria-label={anchor.replace(/[A-Z]/, " $&").toLowerCase()}
              />
            ))}
          </RadioGroup>
          {isHoused && <small className="soft">This template has a region for it, which is used instead.</small>}
        </Line>
        <OffsetLine label="Offset" value={now.offset} onChange={(offset) => change({ offset }, "offset")} />
      </Part>
    </>
  );
}
