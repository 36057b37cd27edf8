/** The controls of the steps that concern seats: pass, passTurn, show and vote. */

import { Pick } from "../../../ui/inputs";
import { withRole } from "../../gameFile/additions";
import { isKeys } from "../../gameFile/form";
import type { Offers } from "../../gameFile/offers";
import type { Keys } from "../../gameFile/schema";
import { Check, ChipsControl } from "../controls/controls";
import { type ControlProps, type Design, plainly } from "../controls/design";
import { useInspecting } from "../controls/inspecting";
import { Settings } from "../controls/Settings";
import { isInSequence, spaceChoice, WHO } from "./destinations";
import { amount, withPicks } from "./picks";

/** A space that each seat has. */
export function someoneHolds(offers: Offers): Keys {
  const space = withRole(offers, "hand") ?? offers.spaces.find(({ settings }) => settings.scope === "perSeat")?.name;
  return { space: space ?? offers.spaceNames[0] };
}

const HELD = withPicks({ space: spaceChoice("Pieces in", "Anywhere") });

function SeatsControl({ slot, label, look }: ControlProps) {
  const { offers } = useInspecting();
  const named = { ...look.words, all: "Everyone", ...(isInSequence(slot) && WHO), pieces: "Whoever holds…" };
  const choose = (who: string) => slot.set(who === "pieces" ? someoneHolds(offers) : Number(who) || who);
  return (
    <>
      <Pick<string>
        label={label}
        value={isKeys(slot.value) ? "pieces" : String(slot.effective)}
        options={[...Object.entries(named), ...offers.seats]}
        onChange={choose}
      />
      {isKeys(slot.value) && (
        <div className="inset whole-row">
          <Settings slot={slot} design={HELD} />
        </div>
      )}
    </>
  );
}

function AnswersControl(props: ControlProps) {
  const { slot } = props;
  const arePlayers = String(slot.value) === "players";
  return (
    <>
      {!arePlayers && <ChipsControl {...props} />}
      <Check label="Vote for a player" value={arePlayers} onChange={(on) => slot.set(on ? "players" : undefined)} />
    </>
  );
}

const NEXT = { next: "The next seat", previous: "The seat before", random: "A seat at random" };

export const SEAT_VERBS: Readonly<Record<string, Design>> = {
  pass: withPicks({
    space: spaceChoice("Each seat’s"),
    direction: { words: { left: "To the left", right: "To the right" } },
    seats: amount("Seats along"),
    to: spaceChoice("Into", "The same space"),
    count: amount("How many", "All"),
  }),
  passTurn: plainly({
    to: {
      choices: (step, { seats }) => [
        ...Object.entries({ ...NEXT, ...(isInSequence(step) && { acting: WHO.acting, here: WHO.here }) }),
        ...seats,
      ],
    },
  }),
  show: [
    ...withPicks({ space: spaceChoice("Cards in", "Anywhere"), count: amount("How many", "All") }),
    { looks: { to: { words: { holders: "Those who hold them" }, control: SeatsControl } } },
  ],
  vote: plainly({
    ask: { label: "Question", caption: "above" },
    options: { label: "Answers", control: AnswersControl },
    anonymous: { label: "Show only the tally" },
    who: { label: "Who votes", control: SeatsControl },
  }),
};
