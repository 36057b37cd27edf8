/** The controls with which a step picks pieces, and those of the amounts that measure them. Each can hold the other. */

import { Sigma } from "lucide-react";
import type { ComponentType } from "react";
import type { Traits } from "../../../protocol/kinds.generated";
import { clauseInWords, OPERATORS, takesAValue } from "../../../text/clauses";
import { Pick } from "../../../ui/inputs";
import { withRole } from "../../gameFile/additions";
import { isKeys } from "../../gameFile/form";
import type { Offers } from "../../gameFile/offers";
import { type Keys, keysOf } from "../../gameFile/schema";
import { amountInWords } from "../../gameFile/sentences";
import { Tool } from "../controls/buttons";
import { ChoiceControl, NumberControl, PIECE_TAGS, TextControl } from "../controls/controls";
import { type ControlProps, type Design, type From, type Look, plainly, type Section } from "../controls/design";
import { useInspecting } from "../controls/inspecting";
import { Settings } from "../controls/Settings";
import { hasOwners, isInSequence, OWNER, spaceChoice } from "./destinations";

type Looks = Section["looks"];

const SORTS_OF_AMOUNT = [
  ["fixed", "Always the same"],
  ["players", "The number of players"],
  ["measure", "A measure"],
] as const;

/** `Fixed` takes a value that is just typed in. */
const orAnAmount = (Fixed: ComponentType<ControlProps>) =>
  function AmountControl(props: ControlProps) {
    const { slot, label } = props;
    const { offers } = useInspecting();
    const sort = isKeys(slot.value) ? "measure" : slot.value === "players" ? "players" : "fixed";
    if (sort === "fixed")
      return (
        <>
          <Fixed {...props} />
          <Tool icon={Sigma} label="Work it out at the table" onPress={() => slot.set("players")} />
        </>
      );
    const values = { fixed: slot.owner?.shape.model === "StepClause" ? 1 : undefined, players: "players" };
    const choose = (sort: string) => slot.set({ ...values, measure: somePieces(offers) }[sort]);
    return (
      <>
        <Pick<string> label={label} value={sort} options={SORTS_OF_AMOUNT} onChange={choose} />
        {sort === "measure" && (
          <div className="inset whole-row">
            <Settings slot={slot} design={MEASURED} />
          </div>
        )}
      </>
    );
  };

const AmountControl = orAnAmount(NumberControl);

/** For a setting that takes a whole number, `players` or a measure. */
export const amount = (label: string, hint?: Look["hint"]): Look => ({ label, hint, control: AmountControl });

export const anyThat = (trait?: keyof Traits): Look => ({
  hint: "Any",
  choices: (_, offers) => offers.componentsOf(trait),
});
export const fields: From<string[]> = (_, offers) => offers.cardFields;

const clauses = (label: string, Value: ComponentType<ControlProps>): Look => ({
  label,
  entry: "test",
  summary: ({ value }) => clauseInWords({ ...keysOf(value), value: amountInWords(keysOf(value).value) || "…" }),
  fresh: (_, offers) => ({ field: offers.cardFields[0] ?? "name", op: "equals", value: "" }),
  design: plainly({
    field: { suggestions: fields },
    op: { label: "Test", words: Object.fromEntries(OPERATORS) },
    value: { control: Value, when: (clause) => takesAValue(clause.get("op")) },
  }),
});

export const ROWS_THAT_PASS = clauses("Only rows that pass", TextControl);
export const CARDS_THAT_PASS = clauses("Only cards that pass", orAnAmount(TextControl));

const PICK: Looks = {
  component: anyThat(),
  kinds: { hint: "Any" },
  tags: { ...PIECE_TAGS, when: (_, { pieceTags }) => pieceTags.length > 0 },
  owner: { ...OWNER, label: "In spaces of", when: (_, offers) => hasOwners(offers) },
  whose: { ...OWNER, label: "Belonging to", hint: "Anyone, or no one" },
  this: { label: "Only the piece that fired the trigger", when: isInSequence },
  where: CARDS_THAT_PASS,
  readHidden: { label: "May read hidden faces", when: isInSequence },
};

/** The first section is what the step is mostly about, and has whichever of the picks it needs. */
export function withPicks(main: Looks): Design {
  return [
    { looks: main },
    {
      title: "Which pieces",
      opensIfSet: true,
      looks: Object.fromEntries(Object.entries(PICK).filter(([key]) => !(key in main))),
    },
  ];
}

/** The number of players is of no pieces, so choosing it drops those that were picked. */
function MeasureControl(props: ControlProps) {
  const unpicked = Object.fromEntries([...Object.keys(PICK), "space", "field"].map((key) => [key, undefined]));
  const choose = (measure: string) =>
    measure === "players" ? props.slot.owner?.merge({ ...unpicked, measure }) : props.slot.set(measure);
  return <ChoiceControl {...props} onChange={choose} />;
}

const isOfPieces: From<boolean> = (measure) => measure.get("measure") !== "players";

const MEASURE: Looks = {
  space: { ...spaceChoice("Pieces in", "Anywhere"), when: isOfPieces },
  component: { ...anyThat(), when: isOfPieces },
  measure: {
    control: MeasureControl,
    words: {
      count: "How many there are",
      total: "The total they show",
      position: "How far along a track",
      players: "The number of players",
    },
  },
  field: {
    label: "Of the field",
    hint: "Dice and counters",
    suggestions: fields,
    when: (measure) => measure.get("measure") === "total",
  },
};
const ARITHMETIC: Looks = { times: amount("Times"), dividedBy: amount("Divided by"), plus: amount("Plus") };
const MEASURED = withPicks({ ...MEASURE, ...ARITHMETIC });

export const CONDITION: Design = [
  ...withPicks({
    ...MEASURE,
    measure: { ...MEASURE.measure, label: "Compare" },
    equals: amount("Is exactly"),
    atLeast: amount("Is at least", (test) =>
      test.get("equals") === undefined && test.get("atMost") === undefined ? "1" : "",
    ),
    atMost: amount("Is at most"),
  }),
  { title: "Before comparing", opensIfSet: true, looks: ARITHMETIC },
];

export function somePieces(offers: Offers): Keys {
  const space = withRole(offers, "draw") ?? offers.spaceNames[0];
  return space ? { space } : { kinds: "card" };
}
