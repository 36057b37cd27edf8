/** The controls with which a step names spaces, and spots of a board. */

import { asOptions, type Options, Pick } from "../../../ui/inputs";
import { clearPointOnTable } from "../../gameFile/additions";
import { spotKindsOf, spotsOf } from "../../gameFile/board";
import { isKeys } from "../../gameFile/form";
import type { Offers } from "../../gameFile/offers";
import { hasTrait } from "../../gameFile/pieces";
import { type Keys, wordsOf } from "../../gameFile/schema";
import type { Slot } from "../../gameFile/slot";
import { BoardDrawing } from "../board/BoardDrawing";
import { AddMenu } from "../controls/buttons";
import { Chips, ChipsControl, ChoiceControl } from "../controls/controls";
import { type ControlProps, type From, type Look, plainly } from "../controls/design";
import { useInspecting } from "../controls/inspecting";
import { Settings } from "../controls/Settings";

/** Before a tag, among the names of spaces. No name starts with it. */
const TAGGED = "\n";

export const isInSequence = ({ place }: Slot): boolean => place[0] === "sequences";

export const WHO = {
  acting: "The acting player",
  others: "The other players",
  left: "The player to the left",
  right: "The player to the right",
  team: "The acting player’s team",
  partners: "Their partners",
  opponents: "Their opponents",
  here: "This space’s owner",
};

export const OWNER: Look = {
  hint: "Anyone",
  choices: (owner, { seats }) => [
    ...(owner.at("owner").value === "all" ? [["all", "Anyone"] as const] : []),
    ...(isInSequence(owner) ? Object.entries(WHO) : []),
    ...seats,
  ],
};

const layoutsOf = ({ spaces }: Offers): Options<string> =>
  spaces.filter(({ names }) => names.length > 1).map(({ name, names }) => [name, `${names[0]} to ${names.at(-1)}`]);

/** A space, all of a layout's, or all with a tag. */
export function PlacedInControl({ slot, label }: ControlProps) {
  const { offers } = useInspecting();
  const tags = offers.spaceTags.map((tag) => [TAGGED + tag, `Each tagged ${tag}`] as const);
  const { tag, name } = isKeys(slot.value) ? slot.value : { tag: null, name: slot.value };
  return (
    <Pick
      label={label}
      value={tag ? TAGGED + tag : String(name ?? "")}
      options={[...asOptions(offers.spaceNames), ...layoutsOf(offers), ...tags]}
      onChange={(value) => slot.set(value.startsWith(TAGGED) ? { tag: value.slice(TAGGED.length) } : value)}
    />
  );
}

function spaceOptions(choice: Slot, offers: Offers): Options<string> {
  const [verb, key] = [String(choice.owner?.key), choice.key];
  const holders = offers.components.filter(([, { kind }]) => hasTrait(kind, "dispenses")).map(([name]) => name);
  return [
    ...(isInSequence(choice) && !offers.space("here") ? [["here", "The space that fired"] as const] : []),
    ...asOptions(offers.spaceNames),
    ...layoutsOf(offers),
    ...(key === "from" && ["deal", "draw"].includes(verb) ? asOptions(holders) : []),
    ...(key === "to" && ["move", "collect"].includes(verb) && !offers.space("box")
      ? [["box", "The box"] as const]
      : []),
  ];
}

function NamesControl({ slot, label, look }: ControlProps) {
  const { offers } = useInspecting();
  const chosen = wordsOf(slot.value);
  const options = spaceOptions(slot.owner ?? slot, offers);
  const more = options.filter(([value]) => !chosen.includes(value));
  const nothing = slot.owner?.get("tag") ? "Any with the tag" : String(look.hint ?? "Choose…");
  return (
    <>
      {chosen.length > 1 ? (
        <Chips {...{ chosen, options }} onRemove={(index) => slot.set(chosen.toSpliced(index, 1))} />
      ) : (
        <Pick
          label={label}
          value={chosen[0] ?? ""}
          options={[["", nothing], ...options]}
          onChange={(value) => slot.set(value ? [value] : [])}
        />
      )}
      {chosen.length > 0 && (
        <AddMenu isSmall label={`Add to ${label}`} options={more} onPick={(value) => slot.set([...chosen, value])} />
      )}
    </>
  );
}

export const hasOwners = (offers: Offers): boolean =>
  offers.hasPlayerAreas || offers.spaces.some(({ settings }) => settings.scope === "perSeat" || settings.owner);

export function spaceChoice(label: string, hint?: string): Look {
  const design = plainly({
    name: { label, hint, control: NamesControl, needed: () => true },
    tag: {
      label: `${label}, tagged`,
      hint: "Any",
      choices: (_, { spaceTags }) => asOptions(spaceTags),
      when: (_, { spaceTags }) => spaceTags.length > 0,
    },
    // Whose pieces are taken is a setting of the step itself.
    owner: {
      ...OWNER,
      label: `${label}, owned by`,
      when: (choice, offers) => choice.key === "to" && !!choice.value && hasOwners(offers),
    },
  });
  return { label, caption: "none", control: ({ slot }) => <Settings slot={slot.unlessEmpty()} design={design} /> };
}

/** Of the board that a step puts its pieces on. */
const gridOfStep: From<Keys | undefined> = (step, offers) => {
  const grid = offers.space(step.key === "place" ? step.get("in") : wordsOf(step.at("to").get("name"))[0])?.settings
    .grid;
  return isKeys(grid) ? grid : undefined;
};

function SpotsControl(props: ControlProps) {
  const { slot } = props;
  const grid = gridOfStep(slot.owner ?? slot, useInspecting().offers);
  const [chosen, takesMany] = [wordsOf(slot.value), slot.key === "spots"];
  const look = { ...props.look, choices: () => asOptions(grid ? spotsOf(grid).map(({ name }) => name) : []) };
  const toggle = (spot: string) => {
    const next = chosen.includes(spot) ? chosen.filter((each) => each !== spot) : [...chosen, spot];
    slot.set(takesMany ? next : next.at(-1));
  };
  const isDrawn = takesMany || slot.value !== undefined || slot.owner?.key !== "place";
  return (
    <>
      {takesMany ? <ChipsControl {...props} look={look} /> : <ChoiceControl {...props} look={look} />}
      {grid && isDrawn && <BoardDrawing grid={grid} kinds={spotKindsOf(grid)} chosen={chosen} onPick={toggle} />}
    </>
  );
}

const spotLook = (label: string, hint: string, rival: string): Look => ({
  label,
  hint,
  control: SpotsControl,
  when: (step, offers) => !!gridOfStep(step, offers) && step.at(rival).value === undefined,
});

export const SPOT = spotLook("All on spot", "Not on one", "spots");
export const SPOTS = spotLook("One each on", "Every spot in turn", "spot");

/** The four ways of a `place` step exclude each other. */
export function WhereControl({ slot, label }: ControlProps) {
  const { offers } = useInspecting();
  const step = slot.owner ?? slot;
  const [holder] = offers.componentsOf("takesSetup")[0] ?? [];
  const firsts: Keys = { in: offers.spaceNames[0], into: holder, inBox: true };
  const words = { in: "In a space", at: "On the open table", into: "Into a bag or sleeve", inBox: "In the box" };
  const value = Object.keys(words).find((key) => step.get(key)) ?? "";
  const choose = (way: string) => {
    const cleared = ["in", "at", "into", "inBox", "spot", "spots", "seat", "pile", "flipNewTop", "pilesBy"].map(
      (key) => [key, undefined],
    );
    step.merge({ ...Object.fromEntries(cleared), [way]: firsts[way] ?? clearPointOnTable(offers) });
  };
  const options = Object.entries(value ? words : { "": "Choose…", ...words }).filter(
    ([way]) => way !== "in" || firsts.in || value === way,
  );
  return <Pick {...{ label, value, options }} onChange={choose} />;
}
