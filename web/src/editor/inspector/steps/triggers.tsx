import { ArrowRight } from "lucide-react";
import { asOptions } from "../../../ui/inputs";
import { addSequence } from "../../gameFile/additions";
import { keysOf } from "../../gameFile/schema";
import type { Slot } from "../../gameFile/slot";
import { AddButton, Tool } from "../controls/buttons";
import { Check, ChoiceControl, PIECE_TAGS } from "../controls/controls";
import { type ControlProps, plainly, type Section } from "../controls/design";
import { useInspecting } from "../controls/inspecting";
import { Typed } from "../controls/Typed";

const EVENTS: Readonly<Record<string, string>> = {
  pieceAdded: "A piece arrives",
  pieceRemoved: "A piece leaves",
  cardRevealed: "A card is revealed",
  shuffled: "It is shuffled",
  buttonPressed: "A button is pressed",
  timerEnded: "A timer runs out",
  turnStarted: "A turn starts",
};

/** Those that can happen to the game, to a space, or to a component of its kind. */
function eventsOf(bearer: Slot | undefined): string[] {
  if (bearer?.shape.model === "Game") return ["turnStarted"];
  if (bearer?.shape.model === "SpaceSettings")
    return (bearer.down(["triggers", 0, "event"]).shape.enum ?? [])
      .map(String)
      .filter((each) => each !== "turnStarted");
  const own = { button: ["buttonPressed"], timer: ["timerEnded"], card: ["cardRevealed", "shuffled"] };
  return own[bearer?.get("kind") as keyof typeof own] ?? ["shuffled", "cardRevealed"];
}

const isOnASpace = (trigger: Slot) => trigger.owner?.owner?.shape.model === "SpaceSettings";

export function SequenceControl(props: ControlProps) {
  const { slot } = props;
  const { form, offers, onShow } = useInspecting();
  const name = String(slot.value);
  return (
    <>
      <ChoiceControl {...props} look={{ choices: () => asOptions(offers.sequences) }} />
      {!form.atTable && <AddButton isSmall label="Make a new sequence" onPress={() => slot.set(addSequence(offers))} />}
      {!form.atTable && offers.sequences.includes(name) && (
        <Tool icon={ArrowRight} label={`Edit the sequence ${name}`} onPress={() => onShow(["sequences", name])} />
      )}
    </>
  );
}

function AskControl({ slot, label }: ControlProps) {
  const most = slot.shape.others[0]?.maxLength ?? Infinity;
  const onFinish = (text: string) => {
    if (text.length > most) return `That is ${text.length} characters, and the limit is ${most}.`;
    slot.set(text.trim() || true);
    return "";
  };
  return (
    <>
      <Check label={label} value={!!slot.value} onChange={(on) => slot.set(on)} />
      {!!slot.value && (
        <Typed
          label="Question"
          hint="The question"
          value={slot.value === true ? "" : String(slot.value)}
          onFinish={onFinish}
        />
      )}
    </>
  );
}

export const TRIGGERS: Section = {
  title: "Triggers",
  opensIfSet: true,
  looks: {
    triggers: {
      caption: "none",
      when: (_, { form, sequences }) => !form.atTable || sequences.length > 0,
      entry: "trigger",
      summary: ({ value }) => {
        const { event, run, ask } = keysOf(value);
        return `When ${(EVENTS[String(event)] ?? String(event)).toLowerCase()}, ${ask ? "offer to run" : "run"} ${run}`;
      },
      fresh: (list, offers) => ({
        event: eventsOf(list.owner)[0],
        run: offers.sequences.at(-1) ?? addSequence(offers),
      }),
      design: plainly({
        event: {
          label: "When",
          choices: (trigger) => eventsOf(trigger.owner?.owner).map((event) => [event, EVENTS[event] ?? event]),
        },
        kinds: { label: "Of the kinds", hint: "Any", when: isOnASpace },
        tags: {
          ...PIECE_TAGS,
          label: "With the tags",
          when: (trigger, { pieceTags }) => isOnASpace(trigger) && pieceTags.length > 0,
        },
        run: { control: SequenceControl },
        ask: { label: "Ask the player first", caption: "none", control: AskControl },
      }),
    },
  },
};
