import { ArrowRight } from "lucide-react";
import { Pick } from "../../ui/inputs";
import { clearPointOnTable, sizeOfSpace, spaceWithin, unusedSpaceName } from "../gameFile/additions";
import { valueAt } from "../gameFile/form";
import { copiesOf, PLAYER_AREA } from "../gameFile/offers";
import { keysOf, listOf, pairOf, wordsOf } from "../gameFile/schema";
import type { Slot } from "../gameFile/slot";
import { readable } from "../gameFile/words";
import { FIRST_GRID, GRID } from "./board/gridDesign";
import { LandingRules } from "./board/landing";
import { AddButton } from "./controls/buttons";
import { Check, ChipsControl, ChoiceControl, PairControl } from "./controls/controls";
import {
  ANGLE,
  always,
  type ControlProps,
  type Design,
  type From,
  type Look,
  MILLIMETRES,
  POINT,
  plainly,
  SIZE,
} from "./controls/design";
import { Objections, useInspecting } from "./controls/inspecting";
import { isOnAFace, isOutermost, nameOf } from "./controls/nesting";
import { Settings } from "./controls/Settings";
import { needsAnOwner, SECRECY } from "./secrecy";
import { TRIGGERS } from "./steps/triggers";

function TotalControl({ slot, label }: ControlProps) {
  const options = [
    ["", "Nothing"],
    ["true", "Its dice and counters"],
    ["dice", "Its dice"],
    ["counters", "Its counters"],
    ...useInspecting().offers.cardFields.map((field) => [field, `The cards’ ${field}`] as const),
  ] as const;
  const set = (chosen: string) => slot.set(chosen === "true" || chosen || undefined);
  return <Pick {...{ label, options }} value={String(slot.value || "")} onChange={set} />;
}

const atTable: From<boolean> = (_, { form }) => form.atTable;
const isOnTheTable = (space: Slot) => space.get("at") !== undefined;
const isPlayerArea: From<boolean> = (space, offers) => offers.hasPlayerAreas && nameOf(space) === PLAYER_AREA;

const shapeOfSpace = (space: Slot) =>
  String(space.at("shape").value ?? (space.at("points").value ? "polygon" : "rectangle"));
const arrangementOf = (space: Slot) => String(space.at("arrangement").value ?? (space.get("grid") ? "board" : "free"));
const isShaped =
  (...shapes: string[]) =>
  (space: Slot) =>
    isOnTheTable(space) && shapes.includes(shapeOfSpace(space));
const isArranged =
  (...ways: string[]) =>
  (space: Slot) =>
    ways.includes(arrangementOf(space));
const isSpread = isArranged("row", "column", "grid", "fan");
const hasATop = isArranged("stack", "row", "column", "grid", "fan");

function PositionControl(props: ControlProps) {
  const { slot } = props;
  const { form, offers } = useInspecting();
  const space = slot.owner ?? slot;
  const mayBeOff = isOutermost(space) && space.get("scope") === "perSeat" && !form.atTable;
  const isOn = slot.value !== undefined;
  const put = (on: boolean) => slot.set(on ? clearPointOnTable(offers, sizeOfSpace(keysOf(space.value))) : undefined);
  return (
    <>
      {mayBeOff && <Check label="On the table" value={isOn} onChange={put} />}
      {isOn || !(mayBeOff || form.atTable) ? (
        <PairControl {...props} />
      ) : (
        !mayBeOff && <span className="soft">Off the table</span>
      )}
    </>
  );
}

function ShapeControl(props: ControlProps) {
  const space = props.slot.owner ?? props.slot;
  const choose = (shape: string) => {
    const [x, y] = (pairOf(space.get("size")) ?? [70, 95]).map((side) => side / 2) as [number, number];
    const points =
      shape === "polygon"
        ? [
            [-x, -y],
            [x, -y],
            [x, y],
            [-x, y],
          ]
        : undefined;
    space.merge({ shape, points, reach: undefined, ...(points || shape === "point" ? { size: undefined } : {}) });
  };
  return <ChoiceControl {...props} value={shapeOfSpace(space)} onChange={choose} />;
}

function SizeControl(props: ControlProps) {
  const { size: _, layout: __, ...space } = keysOf(props.slot.owner?.value);
  return <PairControl {...props} usual={sizeOfSpace(space).map(Math.round) as [number, number]} />;
}

function ArrangementControl(props: ControlProps) {
  const { offers } = useInspecting();
  const space = props.slot.owner ?? props.slot;
  const choose = (arrangement: string) => {
    // A board takes its size from its grid, so the first one fits where the space was.
    const [width, height] = pairOf(space.get("size")) ?? [70, 95];
    const cell = Math.max(1, Math.floor(Math.min(width / FIRST_GRID.columns, height / FIRST_GRID.rows)));
    const board = arrangement === "board" ? { grid: { ...FIRST_GRID, cell }, size: undefined } : { grid: undefined };
    const where = board.grid && !isOnTheTable(space) && { at: clearPointOnTable(offers) };
    space.merge({ arrangement, ...board, ...where, columns: undefined });
  };
  return <ChoiceControl {...props} value={arrangementOf(space)} onChange={choose} />;
}

function ScopeControl(props: ControlProps) {
  const { offers } = useInspecting();
  const space = props.slot.owner ?? props.slot;
  const choose = (scope: string) =>
    space.merge(
      scope === "perSeat"
        ? { scope, owner: undefined }
        : {
            scope,
            at: space.get("at") ?? clearPointOnTable(offers),
            ...(needsAnOwner(keysOf(space.value)) && { owner: 1 }),
          },
    );
  return <ChoiceControl {...props} onChange={choose} />;
}

const LAYOUT = plainly({
  columns: { label: "Copies across" },
  rows: { label: "Copies down" },
  gap: { ...MILLIMETRES, label: "Gap between", when: (layout) => layout.value !== undefined },
});

function LayoutControl({ slot }: ControlProps) {
  const space = slot.owner ?? slot;
  const [columns, rows] = copiesOf(keysOf(space.value));
  const names = [1, columns * rows].map((number) => nameOf(space) + number);
  return (
    <>
      <Settings slot={slot.unlessEmpty()} design={LAYOUT} />
      {!!slot.value && <small className="soft">They are called {[...new Set(names)].join(" to ")}.</small>}
    </>
  );
}

/** Those inside a space or on a face, each a way to its own settings. */
export function SpaceList({ slot, room }: { slot: Slot; room: readonly [number, number] }) {
  const { form, offers, onShow } = useInspecting();
  const add = () => {
    const name = unusedSpaceName(offers, "space");
    slot.at(name).set(spaceWithin(slot.value, room));
    onShow([...slot.place, name]);
  };
  // A variant has inner spaces of its own only once it has changed the list of them.
  const placeOf = (inner: Slot) => (valueAt(form.game, inner.place) ? inner : (inner.usual ?? inner)).place;
  return (
    <>
      {slot.entries.map((inner) => (
        <div key={inner.key}>
          <button type="button" className="way-to" onClick={() => onShow(placeOf(inner))}>
            <span className="clipped">{inner.key}</span> <ArrowRight size={14} aria-hidden />
          </button>
          <Objections place={inner.place} />
        </div>
      ))}
      <AddButton label="Add a space here" onPress={add} />
    </>
  );
}

export const POINTS: Look = {
  entry: "point",
  summary: (point) => wordsOf(point.value).join(", "),
  fresh: (list) => {
    const [first, last] = [0, -1].map((at) => pairOf(listOf(list.value).at(at)) ?? [0, 0]);
    return [0, 1].map((axis) => ((first?.[axis] ?? 0) + (last?.[axis] ?? 0)) / 2);
  },
};

const pieceTags: Look = { hint: "Add a tag…", suggestions: (_, offers) => offers.pieceTags };

export const SPACE: Design = [
  {
    title: "Place and size",
    isOpen: true,
    looks: {
      at: { ...POINT, label: "Position", control: PositionControl, needed: always },
      size: { ...SIZE, control: SizeControl, when: isShaped("rectangle", "ellipse", "hexagon") },
      reach: { ...MILLIMETRES, when: isShaped("point") },
      rotation: { ...ANGLE, when: isOnTheTable },
      shape: {
        words: { rectangle: "Rectangle", ellipse: "Ellipse", hexagon: "Hexagon", polygon: "Polygon" },
        control: ShapeControl,
        when: isOnTheTable,
        needed: always,
      },
      scope: {
        label: "There is",
        words: { shared: "One for the table", perSeat: "One for each seat" },
        control: ScopeControl,
        when: isOutermost,
        barred: atTable,
        needed: always,
      },
      layout: {
        caption: "none",
        control: LayoutControl,
        when: (space) => isOnTheTable(space) && !space.at("spaces").value,
        barred: atTable,
      },
    },
  },
  { title: "Corners", looks: { points: { ...POINTS, caption: "none", when: isShaped("polygon") } } },
  {
    title: "Pieces in it",
    isOpen: true,
    looks: {
      role: {
        label: "Used for",
        words: {
          generic: "Anything",
          draw: "Drawing from",
          hand: "A hand",
          discard: "Discards",
          play: "Playing to",
          supply: "A supply",
        },
      },
      arrangement: {
        words: {
          free: "Free",
          stack: "Stack",
          row: "Row",
          column: "Column",
          grid: "Grid",
          fan: "Fan",
          scatter: "Scatter",
          slot: "Slot",
          bag: "Bag",
          board: "Board",
        },
        control: ArrangementControl,
        needed: always,
      },
      gap: { ...MILLIMETRES, when: isSpread },
      align: { label: "Lined up", words: { centre: "In the centre", start: "From the start" }, when: isSpread },
      columns: { label: "Per line", hint: "As many as fit", when: isArranged("grid") },
      faceOnEnter: {
        label: "Arrivals turn",
        words: { auto: "Automatically", up: "Face up", down: "Face down", keep: "Neither way" },
      },
      capacity: { hint: "No limit" },
      capacityMode: {
        label: "When full",
        words: { enforced: "Refuses more", advisory: "Only warns" },
        when: (space) => space.get("capacity") !== undefined,
      },
      carryOnTop: { label: "A card carries those above it", when: hasATop },
      flipNewTop: { label: "The new top card turns face up", when: hasATop },
      showTotal: { label: "Shows the total of", control: TotalControl },
      refillFrom: {
        label: "Refills from",
        hint: "Nowhere",
        choices: (space, { spaceNames }) =>
          spaceNames.flatMap((name) => (name === space.key ? [] : [[name, name] as const])),
        when: isArranged("stack", "bag"),
      },
    },
  },
  { title: "Board", isOpen: true, looks: { grid: { caption: "none", design: GRID, when: isArranged("board") } } },
  {
    title: "What it takes",
    looks: {
      accepts: {
        caption: "none",
        design: plainly({
          kinds: {
            hint: "Any",
            choices: (_, { kindsAndComponents }) =>
              kindsAndComponents.filter(([key, words]) => key !== words).map(([kind]) => [kind, readable(kind)]),
          },
          requiredTags: { ...pieceTags, label: "Only with tags" },
          blockedTags: { ...pieceTags, label: "Not with tags" },
          colors: {
            label: "Colours",
            hint: "Any",
            suggestions: (_, offers) => offers.pieceColours,
            control: (props) => <ChipsControl {...props} areColours />,
          },
        }),
      },
      order: {
        label: "Arrivals go",
        words: { append: "Last, or on top", prepend: "First, or beneath", asInserted: "Where dropped" },
        when: hasATop,
      },
      rotate: {
        label: "Their angle",
        words: { follow: "Lines up while here", fit: "Lines up permanently", keep: "Is left alone" },
      },
      rotationStep: { label: "They turn by", unit: "°", hint: "Any angle" },
    },
  },
  {
    title: "Landing rules",
    opensIfSet: true,
    looks: { dropPolicy: { label: "Landing rules", caption: "none", control: LandingRules } },
  },
  SECRECY,
  {
    title: "Look",
    looks: {
      label: { hint: (space) => readable(nameOf(space)) },
      color: { label: "Colour" },
      visible: { label: "Drawn on the table" },
      drawOver: { label: "Drawn over its pieces", when: isOnTheTable, barred: isPlayerArea },
      fillOpacity: { label: "Opacity", when: (space) => !!space.get("drawOver") },
    },
  },
  TRIGGERS,
  {
    title: "Spaces inside",
    opensIfSet: true,
    looks: {
      spaces: {
        caption: "none",
        control: ({ slot }) => <SpaceList slot={slot} room={sizeOfSpace(keysOf(slot.owner?.value))} />,
        when: (space) => isOnTheTable(space) && !isOnAFace(space) && !space.get("layout"),
      },
    },
  },
  { title: "Tags", looks: { tags: { hint: "Add a tag…", suggestions: (_, offers) => offers.spaceTags } } },
  // The whole form changes over to a variant, by the picker above it.
  { looks: { variants: { barred: always } } },
];
