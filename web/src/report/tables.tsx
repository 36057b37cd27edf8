/** The report's two tables. Each has a column for every group that is compared. */

import { useState } from "react";
import { Button } from "react-aria-components";
import type { CardFigures, Estimate, Group } from "../connection/reports";
import { type Options, Segments } from "../ui/inputs";
import { Figure, rangeOf } from "./Figure";

const CARDS_AT_FIRST = 40;

export const groupKey = ({ revision, players }: Group): string => `${revision} ${players}`;

export const groupName = ({ revision, name, players }: Group): string =>
  `${name ? `${revision}. ${name}` : `Revision ${revision}`}${players === "people" ? "" : `, ${players}`}`;

type Scale = "share" | "number" | "mark";
/** Measures of one `family` are drawn to one range. */
type Measure = readonly [label: string, of: (group: Group) => Estimate | undefined, scale: Scale, family?: string];

function measuresOf(groups: readonly Group[]): Measure[] {
  const seats = Array.from({ length: Math.max(...groups.map(({ seats }) => seats.length)) }, (_, index) => index);
  const bySeat = (words: string, part: "winRate" | "score" | "turnSeconds") =>
    seats.map(
      (seat): Measure => [
        `Seat ${seat + 1}: ${words}`,
        (group) => group.seats[seat]?.[part],
        part === "winRate" ? "share" : "number",
        part,
      ],
    );
  const asked = new Map(groups.flatMap(({ survey }) => survey).map(({ question, kind }) => [question, kind]));
  const answers = [...asked].map(
    ([question, kind]): Measure => [
      question,
      ({ survey }) => survey.find((each) => each.question === question)?.figure,
      kind === "yesNo" ? "share" : "mark",
    ],
  );
  const anyHadNoWinner = groups.some(({ withAWinner }) => (withAWinner.value ?? 1) < 1);
  const all: Measure[] = [
    ["Minutes a game", ({ minutes }) => minutes, "number"],
    ["Moves a game", ({ moves }) => moves, "number"],
    ["Turns a game", ({ turns }) => turns, "number"],
    ["Games with a winner", ({ withAWinner }) => (anyHadNoWinner ? withAWinner : undefined), "share"],
    ...bySeat("wins", "winRate"),
    ...bySeat("score", "score"),
    ...bySeat("seconds a turn", "turnSeconds"),
    ...answers,
  ];
  return all.filter(([, of]) => groups.some((group) => of(group)?.value != null));
}

function Heads({ first, groups }: { first: string; groups: readonly Group[] }) {
  return (
    <thead>
      <tr>
        <th scope="col">{first}</th>
        {groups.map((group) => (
          <th key={groupKey(group)} scope="col">
            {groupName(group)}
          </th>
        ))}
      </tr>
    </thead>
  );
}

export function GameTable({ groups }: { groups: readonly Group[] }) {
  const measures = measuresOf(groups);
  const peersOf = (wanted: string) =>
    measures.filter(([label, , , family = label]) => family === wanted).flatMap(([, of]) => groups.map(of));
  return (
    <table>
      <Heads first="Measure" groups={groups} />
      <tbody>
        {measures.map(([label, of, scale, family = label]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {groups.map((group) => (
              <td key={groupKey(group)}>
                <Figure
                  estimate={of(group)}
                  {...(scale !== "share" && { range: scale === "mark" ? [0, 5] : rangeOf(peersOf(family)) })}
                  standsAlone={scale === "number" && peersOf(family).length === 1}
                />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

type Rate = "winRate" | "playRate" | "leftRate";

const RATES: Options<Rate> = [
  ["winRate", "Wins"],
  ["playRate", "Played"],
  ["leftRate", "Left in hand"],
];

const MEANINGS: Record<Rate, string> = {
  winRate: "Of the players who played the card in a game, how many won it. The tall tick is what chance would give.",
  playRate: "Of the times that the card was drawn, how often it was played.",
  leftRate: "Of the times that the card was drawn, how often it was still in a hand at the end.",
};

const cardKey = ({ component, key }: CardFigures) => JSON.stringify([component, key]);

/** In the order of the last group. */
export function CardTable({ groups }: { groups: readonly Group[] }) {
  const [rate, setRate] = useState<Rate>("winRate");
  const [isWhole, setWhole] = useState(false);
  const byKey = groups.map(({ cards }) => new Map(cards.map((card) => [cardKey(card), card])));
  const rows = new Map<string, CardFigures>();
  for (const [key, card] of byKey.toReversed().flatMap((cards) => [...cards])) if (!rows.has(key)) rows.set(key, card);
  const sorted = [...rows];
  if (rate !== "winRate") sorted.sort(([, a], [, b]) => (b[rate].value ?? -1) - (a[rate].value ?? -1));
  return (
    <>
      <div className="report-choice">
        <Segments label="Rate" options={RATES} value={rate} onChange={setRate} />
        <p className="soft">{MEANINGS[rate]}</p>
      </div>
      <table>
        <Heads first="Card" groups={groups} />
        <tbody>
          {sorted.slice(0, isWhole ? undefined : CARDS_AT_FIRST).map(([key, { name }]) => (
            <tr key={key}>
              <th scope="row">{name}</th>
              {groups.map((group, index) => (
                <td key={groupKey(group)}>
                  <CardCell card={byKey[index]?.get(key)} rate={rate} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {!isWhole && sorted.length > CARDS_AT_FIRST && (
        <Button className="button" onPress={() => setWhole(true)}>
          Show all {sorted.length.toLocaleString()} cards
        </Button>
      )}
    </>
  );
}

function CardCell({ card, rate }: { card: CardFigures | undefined; rate: Rate }) {
  if (!card) return <span className="soft">Not in this revision</span>;
  const isOfWins = rate === "winRate";
  return (
    <>
      <Figure estimate={card[rate]} expected={isOfWins ? card.expectedWinRate : null} />
      <small className="soft counts">
        Drawn {card.drawn}, played {card.played} ({card.playedByWinner} by the winner), left {card.leftInHand}
        {isOfWins && card.standsOut && <b className={card.standsOut}>Looks too {card.standsOut}</b>}
      </small>
    </>
  );
}
