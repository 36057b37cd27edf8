/** The settings of who sees into a space, and who reaches it. */

import { Pick } from "../../ui/inputs";
import type { Offers } from "../gameFile/offers";
import { type Keys, keysOf, listOf, wordsOf } from "../gameFile/schema";
import type { Slot } from "../gameFile/slot";
import { inWords } from "../gameFile/words";
import { Check, ChoiceControl } from "./controls/controls";
import type { ControlProps, From, Section } from "./controls/design";
import { useInspecting } from "./controls/inspecting";
import { isOnAFace, isOutermost, isPerSeat, outerOf } from "./controls/nesting";

const ACCESS: Readonly<Record<string, string>> = {
  all: "Everyone",
  owner: "Its owner",
  neighbours: "Owner and neighbours",
};

function accessOf({ access, view = "public" }: Keys): unknown {
  return access ?? (view === "public" ? "inherit" : "owner");
}

/** What `inherit` comes to, and the space that it comes from. */
function inheritance(space: Slot, offers: Offers) {
  let outer = outerOf(space, offers);
  while (outer && accessOf(outer.settings) === "inherit") outer = outer.outer;
  return { outer, access: outer ? accessOf(outer.settings) : "all" };
}

function inherited(space: Slot, offers: Offers): string {
  if (isOnAFace(space)) return "As where the piece lies";
  const { outer, access } = inheritance(space, offers);
  const who = ACCESS[String(access)] ?? `Seat ${inWords(wordsOf(access))}`;
  return outer ? `${who}, as in ${outer.name}` : `${who} (inherited)`;
}

export const needsAnOwner = ({ view = "public", access }: Keys): boolean =>
  view !== "public" || access === "owner" || access === "neighbours";

function isOwned(space: Slot, offers: Offers): boolean {
  let owned = isOnAFace(space) || isPerSeat(space, offers) || !!space.get("owner");
  for (let outer = outerOf(space, offers); outer; outer = outer.outer) owned ||= !!outer.settings.owner;
  return owned;
}

/** A space that has no owner gets the first seat, where the change means nothing without one. */
function restrict(space: Slot, offers: Offers, change: Keys): void {
  space.merge({ ...change, ...(!isOwned(space, offers) && needsAnOwner(change) && { owner: 1 }) });
}

function ViewControl(props: ControlProps) {
  const { offers } = useInspecting();
  return <ChoiceControl {...props} onChange={(view) => restrict(props.slot.owner ?? props.slot, offers, { view })} />;
}

function AccessControl({ slot, label }: ControlProps) {
  const { offers } = useInspecting();
  const space = slot.owner ?? slot;
  const usual = accessOf({ view: space.get("view") });
  const isList = Array.isArray(slot.value);
  const options = Object.entries({ inherit: inherited(space, offers), ...ACCESS, seats: "Chosen seats" });
  const choose = (access: string) =>
    restrict(space, offers, { access: access === "seats" ? [1] : access === usual ? undefined : access });
  const toggle = (seat: number, on: boolean) =>
    slot.set(
      [
        ...listOf(slot.value)
          .map(Number)
          .filter((each) => each !== seat),
        ...(on ? [seat] : []),
      ].sort((a, b) => a - b),
    );
  return (
    <>
      <Pick {...{ label, options }} value={isList ? "seats" : String(slot.value ?? usual)} onChange={choose} />
      {isList && (
        <div className="checks">
          {offers.seats.map(([seat, words]) => (
            <Check
              key={seat}
              label={words}
              value={wordsOf(slot.value).includes(seat)}
              onChange={(on) => toggle(Number(seat), on)}
            />
          ))}
        </div>
      )}
    </>
  );
}

const shutsSomeoneOut: From<boolean> = (space, offers) => {
  const access = accessOf(keysOf(space.value));
  return access === "inherit" ? isOnAFace(space) || inheritance(space, offers).access !== "all" : access !== "all";
};

const LOOKERS = { true: "All who reach in", false: "No one" };

/** What leaving `peek` or `search` out comes to. */
const usualLookers =
  (key: "peek" | "search"): From<string> =>
  (space, offers) => {
    if (isOnAFace(space) && !space.get("owner")) return "As where the piece lies";
    const around: unknown[] = [];
    for (let outer = outerOf(space, offers); outer; outer = outer.outer) around.push(outer.settings[key]);
    if (around.includes(false)) return `${LOOKERS.false}, as around it`;
    return isOwned(space, offers) && !around.includes(true) ? "Only its owner" : LOOKERS.true;
  };

export const SECRECY: Section = {
  title: "Who sees and reaches",
  opensIfSet: true,
  looks: {
    owner: {
      hint: (space) => (isOutermost(space) ? "Nobody" : "As around it"),
      choices: (_, { seats }) => seats,
      when: (space, offers) => !isPerSeat(space, offers),
    },
    view: {
      label: "Faces seen by",
      words: { public: "Everyone", owner: "Its owner", othersOnly: "All but its owner" },
      control: ViewControl,
    },
    access: { label: "Reached by", control: AccessControl },
    othersSee: {
      label: "The rest see",
      words: { everything: "Everything", count: "Only a count", nothing: "Nothing" },
      when: shutsSomeoneOut,
    },
    peek: { label: "Who may peek", words: LOOKERS, hint: usualLookers("peek") },
    search: { label: "Who may search", words: LOOKERS, hint: usualLookers("search") },
  },
};
