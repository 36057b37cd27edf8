/** A step as it reads when it is folded. */

import { clauseInWords } from "../../text/clauses";
import { plural } from "../../text/counted";
import { isKeys } from "./form";
import type { Offered, Offers } from "./offers";
import { type Keys, keysOf, listOf, wordsOf } from "./schema";
import { inWords, readable } from "./words";

const WHOSE: Readonly<Record<string, string>> = {
  acting: "the acting player",
  others: "the others",
  left: "the player to the left",
  right: "the player to the right",
  team: "the acting player’s team",
  partners: "the acting player’s partners",
  opponents: "the acting player’s opponents",
  here: "this space’s owner",
};

const phrase = (...parts: unknown[]) => parts.filter(Boolean).join(" ");
const whose = (owner: unknown) => owner != null && owner !== "all" && `of ${WHOSE[String(owner)] ?? `seat ${owner}`}`;

/** Three or more that are numbered in a row read "column2–7". */
function namesInWords(names: readonly string[]): string {
  const [, stem, first] = /^(.*?)(\d+)$/.exec(names[0] ?? "") ?? [];
  const isRun = names.length > 2 && names.every((name, index) => name === `${stem}${Number(first) + index}`);
  return isRun ? `${names[0]}–${Number(first) + names.length - 1}` : inWords([...names]);
}

function spaces(choice: unknown): string {
  const { name, tag, owner } = isKeys(choice) ? choice : { name: choice, tag: null, owner: null };
  const names = wordsOf(name).map((each) => ({ here: "this space", box: "the box" })[each] ?? each);
  return phrase(namesInWords(names) || (tag && "spaces"), tag && `tagged ${tag}`, whose(owner));
}

function pieces(pick: Keys, otherwise = ""): string {
  const tests = listOf(pick.where)
    .map(keysOf)
    .map((clause) => clauseInWords({ ...clause, value: amountInWords(clause.value) }));
  const narrowed = phrase(
    pick.whose != null && `belonging to ${pick.whose === "all" ? "any seat" : seats(pick.whose)}`,
    listOf(pick.tags).length && `tagged ${inWords(wordsOf(pick.tags))}`,
    tests.length && `whose ${inWords(tests)}`,
  );
  const what = pick.this ? "this piece" : (pick.component ?? inWords(wordsOf(pick.kinds).map(plural), "or"));
  return phrase(what || otherwise || (narrowed && "pieces"), narrowed);
}

/** With no more said, a space stands for its pieces. */
function picked(pick: Keys, otherwise = ""): string {
  const [what, where] = [pieces(pick, otherwise), spaces(pick.space)];
  return phrase(what, what && where && "in", where, whose(pick.owner)) || "…";
}

const SEATS: Readonly<Record<string, string>> = {
  ...WHOSE,
  all: "everyone",
  holders: "their holders",
  next: "the next seat",
  previous: "the seat before",
  random: "a seat at random",
};

const seats = (choice: unknown) =>
  isKeys(choice) ? `whoever holds ${picked(choice, "pieces")}` : (SEATS[String(choice)] ?? `seat ${choice}`);

function measured(measure: Keys): string {
  const { field, times, dividedBy, plus } = measure;
  const words = { total: phrase("the total", field, "of"), position: "the position of" };
  const what = words[measure.measure as keyof typeof words] ?? "the number of";
  const sum = typeof plus === "number" && plus < 0 ? `minus ${-plus}` : plus != null && `plus ${amountInWords(plus)}`;
  const whole = measure.measure === "players" ? "players" : picked(measure, "pieces");
  const share = dividedBy != null && `divided by ${amountInWords(dividedBy)}`;
  return phrase(what, whole, times != null && `times ${amountInWords(times)}`, share, sum);
}

/** One that is worked out is in brackets, which keeps it apart from the sentence around it. */
export function amountInWords(amount: unknown): string {
  if (isKeys(amount)) return `(${measured(amount)})`;
  return amount === "players" ? "(the number of players)" : String(amount ?? "");
}

function condition(test: Keys): string {
  const bounds = [
    test.equals != null && amountInWords(test.equals),
    test.atLeast != null && `at least ${amountInWords(test.atLeast)}`,
    test.atMost != null && `at most ${amountInWords(test.atMost)}`,
  ];
  return `${measured(test)} is ${inWords(bounds.filter((bound) => bound !== false)) || "above 0"}`;
}

function doing(verb: string, step: Keys, offers: Offers<Offered>): string {
  const side = step.faceUp != null && (step.faceUp ? "face up" : "face down");
  const from = phrase(step.from && `from ${spaces(step.from)}`, whose(step.owner));
  const count = (usual?: unknown) => phrase(step.upTo && "up to", amountInWords(step.count ?? usual));
  const spots = wordsOf(step.spot ?? step.spots);
  const on = spots.length && (spots.length > 1 ? `on ${spots.length} spots` : `on ${spots[0]}`);
  switch (verb) {
    case "place": {
      const card = offers.cardsOf(step.component).find(([key]) => key === step.card)?.[1] ?? step.card;
      const where = step.inBox
        ? "in the box"
        : step.at
          ? `at ${wordsOf(step.at).join(", ")}`
          : `in ${spaces(step.in ?? step.into) || "…"}`;
      const listed = wordsOf(step.cards).length || undefined;
      const picks = step.pick != null && `${amountInWords(step.pick)} at random of`;
      const what = phrase(
        pieces({ component: card ?? step.component, where: step.where }),
        step.pilesBy && `in piles by ${step.pilesBy}`,
      );
      return phrase(
        "Place",
        picks,
        count(listed),
        what,
        step.perSeat && "for each seat",
        where,
        step.seat && whose(step.seat),
        on,
        side,
      );
    }
    case "deal":
      return phrase("Deal", count(1), pieces(step), from, "to", spaces(step.to) || "every hand", side);
    case "draw":
      return phrase("Draw", count(1), pieces(step), from, side);
    case "move":
      return phrase("Move", count("all"), pieces(step), from, "to", spaces(step.to) || "…", on, side);
    case "collect":
      return phrase("Collect", pieces(step), from, "into", spaces(step.to) || "…", side, step.shuffle && "and shuffle");
    case "sendHome":
      return phrase("Send", picked(step), "home");
    case "sort":
      return phrase("Sort", picked(step), step.by && `by ${step.by}`, step.descending && "in reverse");
    case "flip":
      return phrase(
        "Turn",
        step.count != null && `the top ${amountInWords(step.count)} of`,
        picked(step),
        side || "over",
      );
    case "roll":
      return phrase("Roll", picked(step, "dice"));
    case "adjust": {
      const what = phrase(step.name && `${step.name} of`, picked(step, step.name ? "cards" : "counters"));
      return step.to != null
        ? `Set ${what} to ${amountInWords(step.to)}`
        : `Change ${what} by ${Number(step.by) > 0 ? "+" : ""}${amountInWords(step.by ?? 0)}`;
    }
    case "advance":
      return phrase(
        "Advance",
        picked(step),
        step.to != null ? `to spot ${amountInWords(step.to)}` : `by ${amountInWords(step.by ?? 1)}`,
      );
    case "pass": {
      const way = phrase(
        step.seats != null && `${amountInWords(step.seats)} seats`,
        "to the",
        step.direction ?? "left",
      );
      return phrase(
        "Pass",
        step.count != null && `${count()} of`,
        picked(step),
        way,
        step.to && `into ${spaces(step.to)}`,
      );
    }
    case "passTurn":
      return `Pass the turn to ${seats(step.to ?? "next")}`;
    case "show":
      return phrase(
        "Show",
        step.count != null && `the top ${count()} of`,
        picked(step),
        "to",
        seats(step.to ?? "holders"),
      );
    case "vote":
      return phrase("Ask", seats(step.who ?? "all"), step.anonymous && "anonymously", `“${step.ask ?? "…"}”`);
    case "run":
      return phrase(
        `Run ${step.sequence}`,
        step.times != null && `${amountInWords(step.times)} times`,
        step.forEach && "for each seat",
      );
    case "stopIf":
      return `Stop if ${condition(step)}`;
    default:
      return phrase(readable(verb), picked(step));
  }
}

export function sentenceOf(written: unknown, offers: Offers<Offered>): string {
  const [verb = "", body] = Object.entries(keysOf(written))[0] ?? [];
  const step = isKeys(body) ? body : { [verb === "run" ? "sequence" : "to"]: body };
  const limits = [
    listOf(step.players).length && `with ${inWords(wordsOf(step.players), "or")} playing`,
    step.variant && `in the variant ${step.variant}`,
    step.if && `if ${condition(keysOf(step.if))}`,
  ];
  return [doing(verb, step, offers), ...limits].filter(Boolean).join(", ");
}
