/** The settings of each sort of thing in a game. */

import { ArrowRight } from "lucide-react";
import { useEffect, useState } from "react";
import { asOptions, Pick, Segments } from "../../ui/inputs";
import { clearPointOnTable, FIRST_LINE, turnToPlace } from "../gameFile/additions";
import { startsWith, valueAt } from "../gameFile/form";
import { keysOf, listOf } from "../gameFile/schema";
import { sentenceOf } from "../gameFile/sentences";
import type { Slot } from "../gameFile/slot";
import { inWords, readable } from "../gameFile/words";
import { componentDesign } from "./componentDesign";
import { AddButton, AddMenu } from "./controls/buttons";
import { LongText } from "./controls/controls";
import { ANGLE, always, type Design, type From, MILLIMETRES, POINT, plainly, SIZE } from "./controls/design";
import { Chooser, PICTURE, useFiles } from "./controls/files";
import { Fault, Objections, useInspecting } from "./controls/inspecting";
import { Fold, Row, Settings } from "./controls/Settings";
import { dropOnComponent, IMPORTED } from "./importing";
import { POINTS, SPACE } from "./spaceDesign";
import { freshPlacing } from "./steps/Steps";
import { TRIGGERS } from "./steps/triggers";

export interface PaneProps {
  slot: Slot;
}

function Way({ to, children }: { to: Slot["place"]; children: string }) {
  const { onShow } = useInspecting();
  return (
    <button type="button" className="way-to" onClick={() => onShow(to)}>
      <span>{children}</span> <ArrowRight size={14} aria-hidden />
    </button>
  );
}

const atTable: From<boolean> = (_, { form }) => form.atTable;
const OUTLINED = ["format", "components", "spaces", "annotations", "variants", "setup", "sequences"];

const GAME: Design = [
  {
    looks: {
      name: { barred: atTable },
      players: {
        caption: "none",
        barred: atTable,
        design: plainly({
          min: { label: "Fewest players" },
          max: { label: "Most players" },
          teams: { label: "Teams" },
        }),
      },
      ...Object.fromEntries(OUTLINED.map((key) => [key, { barred: always }])),
    },
  },
  {
    title: "Table",
    isOpen: true,
    looks: {
      table: {
        caption: "none",
        design: plainly({
          size: SIZE,
          seating: {
            label: "Seats are",
            words: { round: "Round a circle", sides: "Square to the sides", upright: "All the same way up" },
          },
          felt: {},
          art: { ...PICTURE, label: "Picture", barred: atTable },
          grid: { ...MILLIMETRES, label: "Snap to a grid", hint: "Off" },
          playerAreas: { label: "Each seat has a player area" },
          seats: {
            label: "Seats that sit elsewhere",
            caption: "above",
            entry: "moved seat",
            when: (table) => table.get("seating") !== "round" || !!table.at("seats").value,
            summary: (each) => `Seat ${each.get("seat")}${each.get("players") ? ` of ${each.get("players")}` : ""}`,
            fresh: (_, offers) => ({ seat: 1, at: clearPointOnTable(offers) }),
            design: plainly({ seat: {}, players: { hint: "Any number" }, at: { ...POINT, label: "Position" } }),
          },
        }),
      },
    },
  },
  { ...TRIGGERS, title: "When a turn starts", looks: { triggers: { ...TRIGGERS.looks.triggers, barred: atTable } } },
  {
    title: "Survey after a game",
    looks: {
      survey: {
        caption: "none",
        barred: atTable,
        entry: "question",
        summary: ({ value }) => String(keysOf(value).question ?? ""),
        fresh: () => ({ question: "How much did you enjoy it?" }),
        design: plainly({
          question: { caption: "above" },
          answer: { words: { scale: "From 1 to 5", yesNo: "Yes or no", text: "In words" } },
        }),
      },
    },
  },
];

export const GamePane = ({ slot }: PaneProps) => <Settings slot={slot} design={GAME} />;

const BOARD_FIRST = SPACE.toSorted((a, b) => Number("grid" in b.looks) - Number("grid" in a.looks));

export function SpacePane({ slot }: PaneProps) {
  const { form, offers, place } = useInspecting();
  const overrides = [...slot.place, "variants"];
  const asked = startsWith(place, overrides) ? place[overrides.length]?.toString() : undefined;
  const { variant = "", showVariant } = form;
  useEffect(() => {
    if (asked !== undefined) showVariant?.(asked);
  }, [asked, showVariant]);
  const differing = Object.keys(keysOf(slot.get("variants")));
  const keys = new Set([...offers.variants.map(([key]) => key), ...differing]);
  const nameOf = (key: string) => offers.variants.find(([each]) => each === key)?.[1] ?? `${key} (not found)`;
  const options = [...keys].map(
    (key) => [key, `${nameOf(key)}${differing.includes(key) ? " (differs)" : ""}`] as const,
  );
  const shown = !form.atTable && keys.has(variant) ? variant : "";
  const own = slot.down(["variants", shown]);
  const choose = (variant: string) => showVariant?.(variant);
  // Settled once, so that the settings do not jump about as a space becomes a board.
  const [design] = useState(() => (slot.get("grid") ? BOARD_FIRST : SPACE));
  const canVary = !form.atTable && keys.size > 0 && !slot.place.slice(2).includes("variants");
  return (
    <>
      {canVary && (
        <div className="fields variant-picker" data-setting="SpaceSettings.variants" data-active={!!shown || undefined}>
          <Row label="Settings for" help="Choose a variant, and what you then change affects only that variant.">
            <Pick label="Settings for" value={shown} options={[["", "The usual game"], ...options]} onChange={choose} />
          </Row>
          {shown && <small className="soft">What you change here or on the table affects only this variant.</small>}
          {shown && !!own.value && (
            <button type="button" className="button quiet" onClick={() => own.set(undefined)}>
              Make it the same as in the usual game
            </button>
          )}
          <Objections place={overrides} />
        </div>
      )}
      <div className={shown ? "in-variant" : undefined}>
        <Settings slot={shown ? slot.inVariant(shown) : slot} design={design} />
      </div>
    </>
  );
}

export function ComponentPane({ slot }: PaneProps) {
  const { form, game, offers, onShow } = useInspecting();
  const { zone, receive, fault } = useFiles((files) => dropOnComponent(form, slot, files));
  const setup = game.at("setup").entries;
  const placings = setup.filter(({ value }) => valueAt(value, ["place", "component"]) === slot.key);
  const place = () => {
    const placing = freshPlacing(offers, String(slot.key));
    const turn = turnToPlace(form.game, placing);
    form.set(["setup"], listOf(form.game.setup).toSpliced(turn, 0, { place: placing }));
    onShow(["setup", turn]);
  };
  const takesFiles = ["art", "back", "faces"].some((key) => slot.shape.properties?.[key]);
  return (
    <div {...zone}>
      <div className="fields">
        {takesFiles && (
          <Chooser
            takesMany
            label={`Drop or choose pictures${slot.shape.properties?.sheet ? " or a spreadsheet" : ""}`}
            endings={IMPORTED}
            onChoose={receive}
          />
        )}
        <Fault message={fault} />
      </div>
      <Fold title="In setup" startsOpen>
        {placings.map((step) => (
          <Way key={step.key} to={step.place}>
            {sentenceOf(step.value, offers)}
          </Way>
        ))}
        <AddButton label={placings.length ? "Place more" : "Put it on the table"} onPress={place} />
      </Fold>
      <Settings slot={slot} design={componentDesign(slot.get("kind"))} />
    </div>
  );
}

const VARIANT = plainly({
  name: { label: "Title", hint: (variant) => readable(String(variant.key)) },
  description: { control: LongText, caption: "above" },
});

export function VariantPane({ slot }: PaneProps) {
  const { form, offers, onShow } = useInspecting();
  const vary = (name: string) => {
    form.showVariant?.(String(slot.key));
    onShow([...(offers.spaces.find((space) => space.name === name)?.place ?? []), "variants", slot.key]);
  };
  const changes = offers.spaces.flatMap(({ name, place, settings }) => {
    const keys = Object.keys(keysOf(valueAt(settings, ["variants", slot.key])));
    return keys.length ? [{ name, place, words: inWords(keys.map((key) => readable(key).toLowerCase())) }] : [];
  });
  return (
    <>
      <Settings slot={slot} design={VARIANT} />
      <Fold title="What differs" startsOpen>
        {changes.map(({ name, place, words }) => (
          <Way key={name} to={[...place, "variants", slot.key]}>{`${name}: ${words}`}</Way>
        ))}
        <AddMenu
          label="Change a space in it"
          options={asOptions(offers.spaces.map(({ name }) => name))}
          onPick={vary}
        />
        <small className="soft">A step of setup or of a sequence joins a variant under “Only when”.</small>
      </Fold>
    </>
  );
}

const isLine = (annotation: Slot) => annotation.at("points").value !== undefined;

const ANNOTATION = plainly({
  text: { control: LongText, caption: "above", when: (annotation) => !isLine(annotation), needed: always },
  at: { ...POINT, label: "Position" },
  rotation: ANGLE,
  size: {
    ...MILLIMETRES,
    label: (annotation) => (isLine(annotation) ? "Thickness" : "Letter height"),
    hint: "The usual",
  },
  color: { label: "Colour" },
  points: { ...POINTS, when: isLine },
});

export function AnnotationPane({ slot }: PaneProps) {
  const become = (sort: string) =>
    slot.merge({
      text: undefined,
      points: undefined,
      size: undefined,
      ...(sort === "line" ? { points: FIRST_LINE } : { text: "Words" }),
    });
  return (
    <>
      <div className="fields">
        <Segments
          label="Sort of annotation"
          options={[
            ["words", "Words"],
            ["line", "A line"],
          ]}
          value={isLine(slot) ? "line" : "words"}
          onChange={become}
        />
      </div>
      <Settings slot={slot} design={ANNOTATION} />
    </>
  );
}
