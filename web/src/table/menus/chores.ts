/** The dealer's chores: putting the discards back, recalling a set, sorting, and what one seat does to another. */

import { accepts } from "../../prediction/placement/acceptance";
import { countIn, handOf, mayAct, mayReach, piecesIn } from "../../protocol/contents";
import { KINDS } from "../../protocol/kinds.generated";
import type { Picture } from "../../protocol/picture";
import { seatName, spaceName } from "../../protocol/roster";
import type { Command, QuestionView, SpaceOutline } from "../../protocol/wire.generated";
import type { Submenu } from "../stage/overlays";
import type { Stage } from "../stage/stage";
import { type Candidate, choiceOf, commandEntry, submenu } from "./entries";
import { isSeen, isStock, nounIn } from "./kinds";
import type { Source } from "./subject";

export const isDeck = ({ arrangement }: SpaceOutline): boolean => arrangement === "stack" || arrangement === "bag";

function spacesWithRole(picture: Picture, role: SpaceOutline["role"]): SpaceOutline[] {
  return [...picture.spaces.values()].filter((space) => space.role === role && mayReach(picture, space.id));
}

/** Offered at both ends: on the discards, and on the deck that they would go back to. */
export function putBackEntries(stage: Stage, { named, count, space }: Source): Candidate[] {
  const { picture, roster } = stage.client.state;
  const role = "space" in named ? space?.role : undefined;
  if (space && role === "draw" && isDeck(space)) {
    const discards = spacesWithRole(picture, "discard").filter(({ id }) => countIn(picture, id));
    const from = (discard: SpaceOutline) =>
      commandEntry(stage, spaceName(roster, discard), { do: "putBack", space: discard.id, into: space.id });
    const back = (discard: SpaceOutline) =>
      commandEntry(stage, spaceName(roster, discard), {
        do: "putBack",
        space: discard.id,
        into: space.id,
        shuffle: false,
      });
    return [
      choiceOf("Shuffle in", discards.map(from)),
      !count && choiceOf("Refill by turning over", discards.map(back)),
    ];
  }
  if (!count || ("space" in named && role !== "discard")) return [];
  const pile = "pile" in named ? picture.pieces.get(named.pile) : undefined;
  const suits = (deck: SpaceOutline) => isDeck(deck) && (!pile || accepts(stage.picture, deck, pile));
  const decks = spacesWithRole(picture, "draw").filter(suits);
  const into = (shuffle: boolean) => (deck: SpaceOutline) =>
    commandEntry(stage, spaceName(roster, deck), { do: "putBack", ...named, into: deck.id, shuffle });
  const stacks = role ? decks.filter((deck) => deck.arrangement === "stack") : [];
  return [
    choiceOf("Shuffle back into", decks.map(into(true))),
    choiceOf("Turn back over into", stacks.map(into(false))),
  ];
}

export function recallMenu(stage: Stage, to: SpaceOutline | [x: number, y: number]): Submenu {
  const where = Array.isArray(to) ? { at: to } : { space: to.id };
  const entries = stage.picture.welcome.components.map(
    (component, index) =>
      !isStock(component) &&
      KINDS[component.kind].isSupply &&
      (Array.isArray(to) || to.accepts.includes(index)) &&
      commandEntry(stage, component.label, { do: "recall", component: component.name, ...where }),
  );
  return submenu("Recall a set", entries);
}

function maySort(picture: Picture, space: SpaceOutline): boolean {
  const hasOrder = !space.onTable || ["row", "column", "grid", "fan"].includes(space.arrangement);
  const seen = piecesIn(picture, space.id).filter((piece) => !piece.count && isSeen(picture, piece));
  return hasOrder && !isDeck(space) && mayReach(picture, space.id) && seen.length > 1;
}

export function sortEntries(stage: Stage, space: SpaceOutline): Candidate[] {
  if (!maySort(stage.picture, space)) return [];
  return [
    commandEntry(stage, "Sort", { do: "sort", space: space.id }),
    commandEntry(stage, "Sort by name", { do: "sort", space: space.id, by: "name" }),
  ];
}

export function passEntries(stage: Stage, hand: SpaceOutline): Candidate[] {
  const { roster } = stage.client.state;
  const [seats, mine] = [roster.seats.length, stage.picture.welcome.seat];
  if (hand.role !== "hand" || !hand.perSeat || hand.seat !== mine || hand.arrangement === "bag" || seats < 2) return [];
  const entry = (direction: "left" | "right", places: number) => {
    const label = `To the ${direction} (yours goes to ${seatName(roster, ((mine - 1 + places) % seats) + 1)})`;
    return commandEntry(stage, label, { do: "passRound", space: hand.id, direction });
  };
  return [submenu("Pass every hand", [entry("left", 1), entry("right", seats - 1)])];
}

/** With the pieces that would be shuffled in if a draw ran it out. */
export function withItsRefill(picture: Picture, source: Source): Source {
  const deck = "space" in source.named ? source.space : undefined;
  if (!deck?.refillFrom) return source;
  const spare = [...picture.spaces.values()]
    .filter(({ name, perSeat, seat }) => name === deck.refillFrom && (!perSeat || !deck.seat || seat === deck.seat))
    .map(({ id }) => countIn(picture, id));
  return { ...source, count: spare.reduce((sum, count) => sum + count, source.count) };
}

export function seatEntries(stage: Stage, seat: number): Candidate[] {
  const { picture, roster } = stage.client.state;
  const mine = picture.welcome.seat;
  const hand = handOf(picture, seat);
  const mayTake = hand && mine > 0 && seat !== mine && picture.counts.get(hand.id)?.count !== 0;
  const marking: Command = { do: "passTurn", seat: picture.turn === seat ? 0 : seat };
  return [
    mayTake && commandEntry(stage, `Take a ${nounIn(picture, hand)} at random`, { do: "takeBlind", seat }),
    mayAct(picture) &&
      roster.seats.length > 1 &&
      commandEntry(stage, picture.turn === seat ? "Put the turn marker away" : "Give the turn marker", marking),
  ];
}

/** A marker that is not out yet starts with this seat. */
export function passingTheTurn({ picture, client }: Stage): Command | null {
  if (!mayAct(picture) || client.state.roster.seats.length < 2) return null;
  return { do: "passTurn", seat: picture.turn ? null : picture.welcome.seat || 1 };
}

/** A game of patience has no hand: its stock is turned up onto the one waste. */
export function wasteFor(picture: Picture, { named, form, space }: Source): SpaceOutline | undefined {
  if (!("space" in named) || form !== "heap" || space?.role !== "draw") return undefined;
  if ([...picture.spaces.values()].some(({ role }) => role === "hand")) return undefined;
  const [waste, ...others] = spacesWithRole(picture, "discard").filter((each) => each.arrangement === "stack");
  return others.length ? undefined : waste;
}

/** Those that take a yes or a no, which is all but the votes. */
export const questionsIn = ({ questions }: Picture): QuestionView[] =>
  [...questions.values()].filter(({ options }) => !options.length);

/** The oldest. A question for no seat in particular is sent to spectators too, who cannot answer it. */
export function openQuestion(picture: Picture): QuestionView | undefined {
  return mayAct(picture) ? questionsIn(picture)[0] : undefined;
}

export function answering(picture: Picture, yes: boolean): Command | null {
  const question = openQuestion(picture);
  return question ? { do: "answer", question: question.id, yes } : null;
}
