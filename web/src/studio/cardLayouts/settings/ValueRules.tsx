/** Who sees and who changes a live value or a counter. */

import { Caution, type Options, PickLine } from "../../../ui/inputs";
import { type Counter, DEFAULTS, type Region } from "../../model/schema";
import type { Design } from "../model/design";

type Rules = Pick<Region, "visibleWhen" | "changedBy">;

/** Each from the strictest. */
const SEEN: Options<NonNullable<Counter["visibleWhen"]>> = [
  ["faceUp", "Only with the face"],
  ["countOnly", "Otherwise as a total"],
  ["always", "Always"],
];
const CHANGERS: Options<NonNullable<Counter["changedBy"]>> = [
  ["scripts", "Sequences only"],
  ["host", "The host"],
  ["owner", "Its owner or the host"],
  ["anySeat", "Any seat"],
];
const USUAL = { visibleWhen: DEFAULTS.Counter.visibleWhen, changedBy: DEFAULTS.Counter.changedBy };
const INHERITED = [["", "As the counter says"]] as const;

/** Everything that has a say in a value's rules. */
export function declarationsOf({ layouts = [], counters = [] }: Design, name: string): Rules[] {
  const regions = layouts.flatMap((layout) => layout.regions ?? []);
  const own = [
    ...counters.filter(({ key }) => key === name),
    ...regions.filter(({ bind = {} }) => bind.live && bind.field === name),
  ];
  return [
    ...own.map(({ visibleWhen, changedBy }) => ({
      visibleWhen: visibleWhen ?? USUAL.visibleWhen,
      changedBy: changedBy ?? USUAL.changedBy,
    })),
    ...regions.filter(({ bind = {} }) => bind.counters?.includes(name)),
  ];
}

interface Props {
  design: Design;
  /** Of the values that these rules are for. */
  names: readonly string[];
  of: "field" | "counter" | "area";
  rules: Rules;
  onChange: (changes: Rules) => void;
}

export function ValueRules({ design, names, of, rules, onChange }: Props) {
  const line = (key: keyof Rules, label: string, options: Options<string>) => {
    const value: string = rules[key] ?? (of === "area" ? "" : USUAL[key]);
    const overruled = names.flatMap((name) => {
      const declared = declarationsOf(design, name).map((each) => each[key] as string);
      const [strictest, words] = options.find(([option]) => declared.includes(option)) ?? [];
      return value && strictest !== value ? [`“${words}” for ${name}`] : [];
    });
    const isUsual = (chosen: string) => chosen === (of === "area" ? "" : USUAL[key]);
    return (
      <>
        <PickLine
          label={label}
          options={of === "area" ? [...INHERITED, ...options] : options}
          value={value}
          onChange={(chosen) => onChange({ [key]: isUsual(chosen) ? undefined : chosen })}
        />
        {overruled.length > 0 && (
          <p className="callout" role="status">
            It is stricter elsewhere, and the strictest wins: {overruled.join(", ")}.
          </p>
        )}
      </>
    );
  };
  return (
    <>
      {line("visibleWhen", "Visible", SEEN)}
      {rules.visibleWhen === "always" && (
        <Caution>
          {of === "field"
            ? "Everyone is sent this value while the card is face down, including its printed value. That can tell them which card it is."
            : "Everyone is sent the exact count while the card is face down."}
        </Caution>
      )}
      {line("changedBy", "Changed by", CHANGERS)}
    </>
  );
}
