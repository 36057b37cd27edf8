/** On which cards a region is drawn, and how many times. */

import { asOptions, Line, Part, PickLine, Segments } from "../../../ui/inputs";
import { Clauses } from "../inputs/Clauses";
import { Extras } from "../inputs/Extras";
import { type PartProps, RegionNumber } from "./regionParts";
import { AlignLine } from "./TextSettings";

const DIRECTIONS = [
  ["auto", "Longer side"],
  ["row", "Row"],
  ["column", "Column"],
] as const;

export function WhenSettings(props: PartProps & { fields: readonly string[]; hasLettering: boolean }) {
  const { card, fields, hasLettering, now, change } = props;
  const { count } = card.set.roles;
  const number = fields.find((field) => field !== count && /^\d+$/.test(card.cells[field]?.trim() ?? ""));
  const condition = {
    name: "Condition",
    controls: now.if.length > 0 && (
      <Clauses clauses={now.if} fields={fields} onChange={(clauses, gesture) => change({ if: clauses }, gesture)} />
    ),
    // Most often, a region is to go when it has nothing to show.
    add: () => change({ if: [{ field: now.bind.field ?? fields[0] ?? "", op: "notEmpty" }] }),
    remove: () => change({ if: [] }),
  };
  const pips = {
    name: "Pips",
    controls: now.repeat !== null && (
      <>
        <PickLine
          label="As many as"
          options={asOptions(fields)}
          value={now.repeat}
          onChange={(repeat) => change({ repeat })}
        />
        <Segments
          label="Pips run along"
          options={DIRECTIONS}
          value={now.direction ?? "auto"}
          onChange={(way) => change({ direction: way === "auto" ? null : way })}
        />
        <Line caption="Gap">
          <RegionNumber {...props} setting="gap" label="Gap" unit="mm" range={[0, 1000]} />
        </Line>
        {!hasLettering && <AlignLine {...props} />}
      </>
    ),
    add: () => change({ repeat: number ?? fields[0] ?? "" }),
    remove: () => change({ repeat: null, direction: null, gap: undefined }),
  };
  const changesInPlay = now.bind.live || now.bind.counters?.length;
  return (
    <Part title="When, and how often">
      <Extras extras={changesInPlay && now.repeat === null ? [condition] : [condition, pips]} />
    </Part>
  );
}
