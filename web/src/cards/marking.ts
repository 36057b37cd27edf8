/** What a card's live values and counters add to one of its sides, and where. */

import type { Point } from "../geometry/pose";
import type { CardRules, CounterView, Face, LiveText, MarksView } from "../protocol/wire.generated";
import { anchoredTokens, type Count, type Figure, type Token, tokensInArea } from "./tokenLayout";

/** Parts of the card's short edge. */
const TAG = { height: 0.17, margin: 0.06 };
const MOST_KEPT = 64;

const NO_RULES: CardRules = { counters: [], live: [], attachments: [] };
export const NO_MARKS: MarksView = { counters: [], values: [], tally: 0, yours: false };

const TALLY: CounterView = {
  name: "",
  label: "?",
  changedBy: "scripts",
  most: 0,
  art: null,
  color: "#4b5563",
  anchor: "centre",
  offset: [0, 0],
  stacking: "number",
  shownOnBacks: true,
};

export interface Reading {
  readonly region: LiveText;
  readonly text: string;
  readonly change: "raised" | "lowered" | "written" | null;
  /** The side has no region for it, so it brings its own label and ground. */
  readonly isTag: boolean;
  /** The region's own items show it. */
  readonly isSet: boolean;
}

export interface Marking {
  readonly readings: readonly Reading[];
  readonly tokens: readonly Token[];
  readonly overflows: readonly Figure[];
}

export interface Marked {
  readonly face: Face;
  /** False for a back. */
  readonly seen: boolean;
  readonly marks?: MarksView | null;
  /** None where the card is not in play, as in a search. */
  readonly rules?: CardRules;
}

export const readable = (value: number | string): string => String(value).replace(/^(X?|\*)-(?=\d)/, "$1−");

function laidOut({ face, seen }: Marked, marks: MarksView, rules: CardRules): Marking {
  const counted = new Map(marks.counters);
  const countsOf = (counters: readonly (CounterView | undefined)[]): Count[] =>
    counters.flatMap((counter) => {
      const count = counter && counted.get(counter.name);
      return counter && count ? [{ counter, count }] : [];
    });
  const counterNamed = (name: string) => rules.counters.find((counter) => counter.name === name);
  const fieldNamed = (name: string) => rules.live.find((field) => field.name === name);
  const changeOf = (name: string, way = 0): Reading["change"] =>
    !way ? null : fieldNamed(name)?.kind === "replace" ? "written" : way > 0 ? "raised" : "lowered";

  const inRegions = face.live.map((region): Reading => {
    const [, value, way] = marks.values.find(([name]) => name === region.name) ?? [];
    // On a back, no count may as well be a count that is withheld.
    const count = counted.get(region.name) ?? (seen && counterNamed(region.name) ? 0 : undefined);
    const text = readable(value ?? count ?? region.printed);
    const isSet = region.items.length > 0 && (!way || region.printed === String(value));
    return { region, text, change: changeOf(region.name, way), isTag: false, isSet };
  });
  const housed = new Set([...face.live.map(({ name }) => name), ...face.tokenAreas.flatMap((area) => area.counters)]);
  const tags = marks.values
    .filter(([name]) => !housed.has(name))
    .map(([name, value, way], index, all): Reading => {
      const text = `${fieldNamed(name)?.label ?? name} ${readable(value)}`;
      return {
        region: tagRegion(face, name, index, all.length),
        text,
        change: changeOf(name, way),
        isTag: true,
        isSet: false,
      };
    });
  const areas = face.tokenAreas.map((area) => tokensInArea(area, countsOf(area.counters.map(counterNamed))));
  const loose = countsOf(rules.counters.filter(({ name }) => !housed.has(name)));
  const anchored = anchoredTokens(face, marks.tally ? [...loose, { counter: TALLY, count: marks.tally }] : loose);
  return {
    readings: [...inRegions, ...tags],
    tokens: [...areas.flatMap(({ tokens }) => tokens), ...anchored].map((token) =>
      token.counter === TALLY ? { ...token, label: TALLY.label } : token,
    ),
    overflows: areas.flatMap(({ more }) => more ?? []),
  };
}

/** They are listed at the foot of the card. */
function tagRegion(face: Face, name: string, index: number, count: number): LiveText {
  const short = Math.min(face.width, face.height);
  const margin = short * TAG.margin;
  const step = Math.min(short * TAG.height, (face.height - 2 * margin) / count);
  const box = { x: margin, y: face.height - margin - (count - index) * step, width: face.width - 2 * margin };
  const type = { size: step * 0.62, color: "#ffffff", font: 1, align: "center", verticalAlign: "middle" } as const;
  return {
    ...box,
    height: step * 0.9,
    ...type,
    name,
    printed: "",
    rotation: 0,
    opacity: 1,
    own: "",
    spacing: 0,
    effects: [],
    items: [],
  };
}

const keys = new WeakMap<MarksView, string>();
const known = new WeakMap<Face, { rules: CardRules; byMarks: Map<string, Marking> }>();

/** Null if there is nothing to add. Cards that look alike get the same object, and so can share a bitmap. */
export function markingOf(side: Marked): Marking | null {
  const { face, rules = NO_RULES } = side;
  if (!side.marks && !face.live.length) return null;
  const marks = side.marks ?? NO_MARKS;
  const key = keys.get(marks) ?? JSON.stringify(marks);
  keys.set(marks, key);
  let kept = known.get(face);
  if (kept?.rules !== rules || kept.byMarks.size > MOST_KEPT) {
    kept = { rules, byMarks: new Map() };
    known.set(face, kept);
  }
  const marking = kept.byMarks.get(key) ?? laidOut(side, marks, rules);
  kept.byMarks.set(key, marking);
  return marking;
}

/** The value or counter that is drawn at a point, from the top left corner of the face. */
export function nameAt(side: Marked, { x, y }: Point): string | undefined {
  const { tokens = [], readings = [] } = markingOf(side) ?? {};
  const token = tokens.findLast((each) => Math.hypot(each.x - x, each.y - y) <= each.size * 0.6);
  const holds = ({ region }: Reading) => {
    const [across, down] = [x - region.x - region.width / 2, y - region.y - region.height / 2];
    const turn = (region.rotation * Math.PI) / 180;
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    return (
      2 * Math.abs(across * cos + down * sin) <= region.width &&
      2 * Math.abs(down * cos - across * sin) <= region.height
    );
  };
  return token?.counter.name || readings.findLast(holds)?.region.name;
}
