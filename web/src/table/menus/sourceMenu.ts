/** The entries for a deck, a pile, a bag, a bowl or any other space as a supply of pieces. */

import { accepts } from "../../prediction/placement/acceptance";
import { handOf } from "../../protocol/contents";
import { personAt, seatName, seatNumbers, spaceName } from "../../protocol/roster";
import type { Command, SpaceOutline } from "../../protocol/wire.generated";
import type { MenuGroup, Question } from "../stage/overlays";
import type { Stage } from "../stage/stage";
import { isDeck, passEntries, putBackEntries, recallMenu, sortEntries, withItsRefill } from "./chores";
import { drawing, shuffling } from "./commands";
import { type Candidate, commandEntry, groupsOf, MOST_PLACES, questionEntry, submenu } from "./entries";
import { capitalised } from "./kinds";
import { type Source, selectable } from "./subject";

export function sourceGroups(stage: Stage, source: Source): MenuGroup[] {
  const { picture } = stage;
  const { named, form, count, space } = source;
  if (form === "bowl" || (form === "bag" && "pile" in named)) return groupsOf(holderEntries(stage, source));
  const own = "space" in named ? space : undefined;
  const sees = picture.welcome.seat > 0 && form === "heap" && count > 0 && space?.listed !== false;
  const all = own && form === "spread" ? selectable(stage, own.id) : [];
  const selecting = all.length > 0 && { label: "Select all", run: () => stage.select(all) };
  // A board has no top to draw from, and no order to rearrange.
  if (own?.board) return groupsOf([selecting]);
  const supply = withItsRefill(picture, source);
  return groupsOf(
    supply.count ? [...drawEntries(stage, supply), ...dealEntries(stage, supply)] : [],
    [
      commandEntry(stage, "Shuffle", shuffling(source), form === "heap" || !space?.onTable ? "R" : undefined),
      ...putBackEntries(stage, source),
      ...(own ? [...sortEntries(stage, own), ...passEntries(stage, own)] : []),
      selecting,
    ],
    [
      sees && space?.search !== false && commandEntry(stage, "Search", { do: "search", ...named }),
      sees && space?.peek !== false && questionEntry(stage, "Look at the top…", lookQuestion(stage, source)),
      submenu("Rearrange", form === "bag" ? [] : rearrangeEntries(stage, source)),
      own?.onTable && !own.on && isDeck(own) && recallMenu(stage, own),
    ],
  );
}

function howMany(stage: Stage, source: Source, verb: string, command: (count: number) => Command, usual = 5): Question {
  return {
    title: verb,
    label: `${capitalised(source.noun)}s`,
    initial: Math.min(usual, source.count),
    most: source.count,
    confirm: verb,
    answer: (count) => stage.client.act(command(count)),
  };
}

function holderEntries(stage: Stage, source: Source): Candidate[] {
  const { named, form, count } = source;
  if (!count) return [];
  const { seat } = stage.picture.welcome;
  const verb = form === "bag" ? "Draw" : "Take";
  const out = (count: number): Command => ({ do: "takeOut", ...named, count });
  const toHand = (count: number): Command => ({ do: "deal", ...named, count, seats: [seat] });
  return [
    commandEntry(stage, form === "bag" ? "Draw one blind" : "Take one", out(1), "1"),
    count > 1 && questionEntry(stage, `${verb}…`, howMany(stage, source, verb, out)),
    handOf(stage.picture, seat) &&
      questionEntry(stage, `${verb} into my hand…`, howMany(stage, source, verb, toHand, 1)),
    ...dealEntries(stage, source),
  ];
}

function drawEntries(stage: Stage, source: Source): Candidate[] {
  const { picture } = stage;
  const { named, form, count, noun } = source;
  const hand = handOf(picture, picture.welcome.seat);
  if ("space" in named && named.space === hand?.id) return [];
  if (form === "spread" && noun !== "card" && noun !== "tile") return [];
  const draw = (count: number) => drawing(picture, source, count);
  const first = form === "bag" ? "Draw one blind" : `Draw a ${noun}`;
  return [
    commandEntry(stage, first, draw(1), form === "spread" ? undefined : "1"),
    count > 1 && questionEntry(stage, "Draw…", howMany(stage, source, "Draw", draw)),
    hand && form !== "spread" && commandEntry(stage, "Draw onto the table", { do: "takeOut", ...named }),
  ];
}

function dealEntries(stage: Stage, source: Source): Candidate[] {
  const { picture, roster } = stage.client.state;
  const { named, count, form } = source;
  const top = "pile" in named && form === "heap" ? picture.pieces.get(named.pile) : undefined;
  const suits = (space: SpaceOutline) =>
    space.onTable && !("space" in named && named.space === space.id) && (!top || accepts(stage.picture, space, top));
  const dealInto = (space: SpaceOutline) => {
    const name = spaceName(roster, space);
    const deal = (count: number): Command => ({ do: "deal", ...named, count, into: space.id });
    return count === 1 || (space.capacity === 1 && !space.advisory)
      ? commandEntry(stage, name, deal(1))
      : questionEntry(stage, `${name}…`, { ...howMany(stage, source, "Deal", deal, 1), title: `Deal into ${name}` });
  };
  const hasHands = seatNumbers(roster).some((seat) => handOf(picture, seat));
  return [
    count > 1 && hasHands && questionEntry(stage, "Deal…", dealQuestion(stage, source)),
    submenu("Deal into", [...picture.spaces.values()].filter(suits).slice(0, MOST_PLACES).map(dealInto)),
  ];
}

function rearrangeEntries(stage: Stage, source: Source): Candidate[] {
  const { named, form, count, noun } = source;
  const split = (count: number): Command => ({ do: "split", ...named, count });
  const splitting = {
    ...howMany(stage, source, "Split", split, Math.floor(count / 2)),
    title: "Split off a pile",
    label: `${capitalised(noun)}s from the top`,
  };
  const isHeap = form === "heap";
  return [
    count > 1 && isHeap && commandEntry(stage, "Cut", { do: "cut", ...named }),
    count > 1 && isHeap && questionEntry(stage, "Split…", splitting),
    count > 0 && isHeap && "space" in named && commandEntry(stage, "Turn over", { do: "turnOver", ...named }),
    count > 1 && "space" in named && noun !== "piece" && commandEntry(stage, "Take out as a pile", split(count)),
  ];
}

function dealQuestion({ client }: Stage, { named, count, noun }: Source): Question {
  const { roster } = client.state;
  const every = seatNumbers(roster);
  const taken = every.filter((seat) => personAt(roster, seat));
  const options = [
    `All ${every.length} seats`,
    `Only the ${taken.length === 1 ? "seat" : `${taken.length} seats`} in use`,
  ];
  const choice = { label: "To", options, initial: taken.length > 1 ? 1 : 0 };
  return {
    title: "Deal",
    label: `${capitalised(noun)}s each`,
    initial: Math.max(1, Math.min(5, Math.floor(count / every.length))),
    most: count,
    confirm: "Deal",
    ...(taken.length > 0 && taken.length < every.length ? { choice } : {}),
    answer: (cards, option) => client.act({ do: "deal", ...named, count: cards, seats: option ? taken : [] }),
  };
}

function lookQuestion({ client, picture }: Stage, { named, count, noun }: Source): Question {
  const { roster } = client.state;
  const mine = picture.welcome.seat;
  const seats = [mine, ...seatNumbers(roster).filter((seat) => seat !== mine && personAt(roster, seat))];
  const options = seats.map((seat) => (seat === mine ? "Me" : seatName(roster, seat)));
  return {
    title: `Look at the top ${noun}s`,
    label: `${capitalised(noun)}s`,
    initial: Math.min(3, count),
    most: count,
    confirm: "Look",
    ...(seats.length > 1 ? { choice: { label: "Who looks", options, initial: 0 } } : {}),
    answer: (cards, option) => client.act({ do: "lookAtTop", ...named, count: cards, seat: seats[option] ?? mine }),
  };
}
