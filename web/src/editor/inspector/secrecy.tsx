/** The settings of who sees into a space, and who reaches it. */

import { Pick } from "../../ui/inputs";
import type { Offers } from "../gameFile/offers";
import { type Keys, keysOf, listOf, wordsOf } from "../gameFile/schema";
import type { Slot } from "../gameFile/slot";
import { inWords } from "../gameFile/words";
import { Check } from "./controls/controls";
import type { ControlProps, From, Section } from "./controls/design";
import { useInspecting } from "./controls/inspecting";
import { isOnAFace, isOutermost, isPerSeat, outerOf } from "./controls/nesting";

const ACCESS: Readonly<Record<string, string>> = {
  all: "Everyone",
  owner: "Its owner",
  neighbours: "Owner and neighbours",
};

function accessOf({ access, view = "public", owner, scope }: Keys): unknown {
  const isATeams = Array.isArray(view) && !owner && scope !== "perSeat";
  return access ?? (view === "public" ? "inherit" : isATeams ? view : "owner");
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

export const needsAnOwner = ({ view, access }: Keys): boolean =>
  view === "owner" || view === "othersOnly" || access === "owner" || access === "neighbours";

function isOwned(space: Slot, offers: Offers): boolean {
  let owned = isOnAFace(space) || isPerSeat(space, offers) || !!space.get("owner");
  for (let outer = outerOf(space, offers); outer; outer = outer.outer) owned ||= !!outer.settings.owner;
  return owned;
}

/** A space that has no owner gets the first seat, where the change means nothing without one. */
function restrict(space: Slot, offers: Offers, change: Keys): void {
  space.merge({ ...change, ...(!isOwned(space, offers) && needsAnOwner(change) && { owner: 1 }) });
}

/** The last seat cannot be taken off the list. */
function SeatChecks({ slot, seats }: { slot: Slot; seats: unknown }) {
  const chosen = listOf(seats).map(Number);
  const toggle = (seat: number, on: boolean) => {
    const next = on ? [...chosen, seat].sort((a, b) => a - b) : chosen.filter((each) => each !== seat);
    if (next.length) slot.set(next);
  };
  return (
    <div className="checks">
      {useInspecting().offers.seats.map(([seat, words]) => (
        <Check
          key={seat}
          label={words}
          value={chosen.includes(Number(seat))}
          onChange={(on) => toggle(Number(seat), on)}
        />
      ))}
    </div>
  );
}

function ViewControl({ slot, label, look }: ControlProps) {
  const { offers } = useInspecting();
  const isList = Array.isArray(slot.value);
  const choose = (view: string) => restrict(slot.owner ?? slot, offers, { view: view === "seats" ? [1] : view });
  const options = Object.entries({ ...look.words, seats: "Chosen seats" });
  return (
    <>
      <Pick {...{ label, options }} value={isList ? "seats" : String(slot.effective)} onChange={choose} />
      {isList && <SeatChecks slot={slot} seats={slot.value} />}
    </>
  );
}

function AccessControl({ slot, label }: ControlProps) {
  const { offers } = useInspecting();
  const space = slot.owner ?? slot;
  const usual = accessOf({ ...keysOf(space.value), access: undefined });
  const access = slot.value ?? usual;
  const options = Object.entries({ inherit: inherited(space, offers), ...ACCESS, seats: "Chosen seats" });
  const choose = (access: string) =>
    restrict(space, offers, { access: access === "seats" ? [1] : access === usual ? undefined : access });
  return (
    <>
      <Pick {...{ label, options }} value={Array.isArray(access) ? "seats" : String(access)} onChange={choose} />
      {Array.isArray(access) && <SeatChecks slot={slot} seats={access} />}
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
