/** The steps of setup, or of a sequence. */

import { ArrowRight } from "lucide-react";
import { asOptions } from "../../../ui/inputs";
import { addSequence, whereItGoes, withRole } from "../../gameFile/additions";
import { isKeys } from "../../gameFile/form";
import type { Offers } from "../../gameFile/offers";
import { hasTrait, hasTwoSides, statesOf } from "../../gameFile/pieces";
import { type Keys, keysOf, listOf } from "../../gameFile/schema";
import { sentenceOf } from "../../gameFile/sentences";
import type { Slot } from "../../gameFile/slot";
import { readable } from "../../gameFile/words";
import { Tool } from "../controls/buttons";
import { ChoiceControl } from "../controls/controls";
import {
  ANGLE,
  always,
  type ControlProps,
  type Design,
  type From,
  type Look,
  POINT,
  plainly,
  type Section,
  SIDE_UP,
} from "../controls/design";
import { Entries } from "../controls/Entries";
import { Objections, useInspecting } from "../controls/inspecting";
import { Optional, Settings } from "../controls/Settings";
import { OWNER, PlacedInControl, SPOT, SPOTS, spaceChoice, WhereControl } from "./destinations";
import { amount, anyThat, CARDS_THAT_PASS, CONDITION, fields, somePieces, withPicks } from "./picks";
import { Staircase } from "./Staircase";
import { SEAT_VERBS, someoneHolds } from "./seats";
import { SequenceControl } from "./triggers";

const ONLY_WHEN: Section = {
  title: "Only when",
  opensIfSet: true,
  looks: {
    players: { hint: "Any number", choices: (_, offers) => offers.playerCounts },
    variant: { hint: "Any", choices: (_, offers) => offers.variants, when: (_, offers) => offers.variants.length > 0 },
    if: {
      label: "Only if a condition holds",
      caption: "none",
      control: Optional,
      design: CONDITION,
      fresh: (_, offers) => somePieces(offers),
    },
  },
};

const placed: From<Keys> = (step, offers) => offers.component(step.get("component"));
const mayBeAPile: From<boolean> = (step, offers) =>
  !!step.get("at") && hasTrait(placed(step, offers).kind, "catalogued");
const hasDifferentPieces: From<boolean> = (step, offers) => offers.cardsOf(step.get("component")).length > 1;
const only = () => false;

function hasCopies(step: Slot, offers: Offers): boolean {
  let space = offers.space(step.get("in"));
  while (space?.outer) space = space.outer;
  return space ? space.settings.scope === "perSeat" || !!space.bearer : !!step.get("in");
}

/** A click on a piece leads to the step that placed it, and this leads on to what it is. */
function PlacedControl(props: ControlProps) {
  const { offers, onShow } = useInspecting();
  const name = String(props.slot.value);
  return (
    <>
      <ChoiceControl {...props} />
      {offers.components.some(([each]) => each === name) && (
        <Tool icon={ArrowRight} label={`Edit the component ${name}`} onPress={() => onShow(["components", name])} />
      )}
    </>
  );
}

const PLACE: Design = [
  {
    looks: {
      component: { ...anyThat(), control: PlacedControl },
      card: {
        label: "Which",
        hint: "All of them",
        choices: (step, offers) => offers.cardsOf(step.get("component")),
        when: (step, offers) => offers.cardsOf(step.get("component")).length > 1 && !listOf(step.get("cards")).length,
      },
      cards: {
        label: "Only these",
        hint: "Pick some",
        repeats: true,
        choices: (step, offers) => offers.cardsOf(step.get("component")),
        when: (step, offers) => offers.cardsOf(step.get("component")).length > 1 && !step.get("card"),
      },
      count: {
        ...amount("How many"),
        hint: (step, offers) =>
          offers.cardsOf(step.get("component")).length
            ? "All"
            : offers.space(step.get("in"))?.settings.grid
              ? "One a spot"
              : "1",
      },
      inBox: { label: "Where", control: WhereControl, needed: always },
      in: { label: "Space", control: PlacedInControl, when: only, needed: always },
      at: { ...POINT, label: "Position", when: only, needed: always },
      into: { ...anyThat("takesSetup"), when: only, needed: always },
      seat: {
        label: "For",
        hint: "Every seat",
        choices: (_, { seats }) => seats,
        when: (step, offers) => hasCopies(step, offers) || placed(step, offers).color === "seat",
      },
      perSeat: { label: "Once for each seat" },
      spot: SPOT,
      spots: SPOTS,
    },
  },
  {
    title: "Some of them, or in piles",
    opensIfSet: true,
    looks: {
      where: { ...CARDS_THAT_PASS, when: hasDifferentPieces },
      pilesBy: {
        label: "A pile for each",
        hint: "No piles",
        choices: (step, offers) => asOptions(fields(step, offers)),
        when: (step, offers) => hasDifferentPieces(step, offers) && !!step.get("in"),
      },
      pick: { ...amount("Pick at random", "All"), when: hasDifferentPieces },
    },
  },
  {
    title: "How they lie",
    opensIfSet: true,
    looks: {
      faceUp: { ...SIDE_UP, hint: "The usual", when: (step, offers) => hasTwoSides(placed(step, offers)) },
      rotation: { ...ANGLE, hint: "0" },
      state: {
        hint: "The first",
        choices: (step, offers) => asOptions(statesOf(placed(step, offers))),
        when: (step, offers) => statesOf(placed(step, offers)).length > 0,
      },
      pile: {
        label: "Several are",
        hint: "The usual",
        words: { true: "A pile", false: "Spread out" },
        when: mayBeAPile,
      },
      flipNewTop: { label: "The new top card turns face up", when: mayBeAPile },
      locked: { label: "Locked in place" },
    },
  },
];

const transfer = (to: string, count: string): Design =>
  withPicks({
    from: spaceChoice("From", count === "All" ? "Anywhere" : undefined),
    to: spaceChoice("To", to),
    spot: SPOT,
    count: amount("How many", count),
    faceUp: { ...SIDE_UP, hint: "The space decides" },
    upTo: { label: "Fewer will do" },
    shuffle: { label: "Then shuffle" },
  });

const IN = spaceChoice("In", "Anywhere");

/** In the order of the menu. */
const VERBS: Readonly<Record<string, Design>> = {
  place: PLACE,
  shuffle: withPicks({ space: spaceChoice("Space", "Each pile") }),
  deal: transfer("Every hand", "1"),
  draw: transfer("", "1"),
  move: transfer("Choose…", "All"),
  collect: transfer("Choose…", "All"),
  sendHome: withPicks({ component: anyThat(), space: IN }),
  flip: withPicks({
    space: IN,
    count: amount("How many", "All"),
    faceUp: { ...SIDE_UP, hint: "The other one" },
  }),
  sort: withPicks({
    space: spaceChoice("Space"),
    by: { suggestions: (step, offers) => [...new Set(["catalogue", "name", ...fields(step, offers)])] },
    descending: { label: "In reverse" },
  }),
  roll: withPicks({ component: { ...anyThat("rolls"), label: "Dice", hint: "All" }, space: IN }),
  adjust: withPicks({
    component: {
      hint: "Any",
      choices: (step, offers) => offers.componentsOf(step.get("name") ? "hasValues" : "counts"),
    },
    space: IN,
    by: amount("Add"),
    to: amount("Or set to"),
    name: { label: "Value on cards", hint: "None", suggestions: fields },
  }),
  advance: withPicks({
    component: anyThat(),
    whose: { ...OWNER, label: "Belonging to", hint: "Anyone, or no one" },
    space: spaceChoice("On", "Any track"),
    by: amount("Spots forward"),
    to: amount("Or go to spot"),
  }),
  ...SEAT_VERBS,
  run: plainly({
    sequence: { control: SequenceControl },
    times: amount("Times"),
    forEach: { label: "For", hint: "The acting player", words: { seat: "Each seat in turn" } },
  }),
  stopIf: CONDITION,
};

export function freshPlacing(offers: Offers, component: string): Keys {
  return { component, ...whereItGoes(offers, offers.component(component)) };
}

function freshStep(verb: string, steps: Slot, offers: Offers): unknown {
  const from = somePieces(offers).space;
  const to = withRole(offers, "discard") ?? offers.spaceNames.find((name) => name !== from);
  const isPlaced = (name: string) => listOf(steps.value).some((step) => keysOf(keysOf(step).place).component === name);
  const names = offers.componentsOf().map(([name]) => name);
  const bodies: Record<string, () => unknown> = {
    place: () => freshPlacing(offers, offers.components.find(([name]) => !isPlaced(name))?.[0] ?? names[0] ?? ""),
    deal: () => (withRole(offers, "hand") ? { from } : { from, to }),
    draw: () => ({ from }),
    move: () => ({ ...(from ? { from } : somePieces(offers)), to: to ?? "box" }),
    collect: () => ({ kinds: "card", to: from ?? "box" }),
    sendHome: () => ({ component: offers.components.find(([, { color }]) => color === "seat")?.[0] ?? names[0] }),
    advance: () => {
      const component = offers.components.find(([, { kind }]) => kind === "token")?.[0] ?? names[0];
      const isActing = steps.place[0] === "sequences" && offers.component(component).color === "seat";
      return { component, whose: isActing ? "acting" : undefined };
    },
    roll: () => ({}),
    pass: () => someoneHolds(offers),
    passTurn: () => ({}),
    show: () => someoneHolds(offers),
    vote: () => ({ ask: "Do you agree?" }),
    adjust: () => ({ component: offers.componentsOf("counts")[0]?.[0], by: 1 }),
    run: () => offers.sequences.find((name) => name !== steps.key) ?? addSequence(offers),
  };
  const body = bodies[verb]?.() ?? somePieces(offers);
  return {
    [verb]: isKeys(body) ? Object.fromEntries(Object.entries(body).filter(([, each]) => each !== undefined)) : body,
  };
}

export function Steps({ slot }: { slot: Slot }) {
  const { offers } = useInspecting();
  const known = slot.at(0).shape.properties ?? {};
  const verbs = Object.keys({ ...VERBS, ...known }).filter((verb) => verb in known);
  const lookOf = (verb: string): Look => ({
    caption: "none",
    when: only,
    design: [...(VERBS[verb] ?? withPicks({ space: IN })), ONLY_WHEN],
  });
  const design = plainly(Object.fromEntries(verbs.map((verb) => [verb, lookOf(verb)])));
  return (
    <div className="fields steps" data-setting={slot.place[0] === "setup" ? "Game.setup" : "Game.sequences"}>
      <Entries
        slot={slot}
        what="step"
        summary={(step) => sentenceOf(step.value, offers)}
        sorts={verbs.map((verb) => [verb, readable(verb)])}
        fresh={(verb) => freshStep(verb, slot, offers)}
      >
        {(step) => (
          <>
            <Settings slot={step} design={design} />
            <Staircase steps={slot} step={step} />
          </>
        )}
      </Entries>
      <Objections place={slot.place} />
    </div>
  );
}
