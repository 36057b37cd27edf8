import { useState } from "react";
import { Pick } from "../../ui/inputs";
import { BACK_FIELD } from "../gameFile/form";
import { CARD_SIZES } from "../gameFile/gameSchema.generated";
import { unusedName } from "../gameFile/names";
import { COMPONENT_KINDS, faceName, hasTrait, pieceOf, sizeName, stem, usualPiece } from "../gameFile/pieces";
import { keysOf, listOf, wordsOf } from "../gameFile/schema";
import type { Slot } from "../gameFile/slot";
import { readable } from "../gameFile/words";
import { Footprint } from "./board/Footprint";
import { Check, ColourControl, LongText, PairControl } from "./controls/controls";
import { type ControlProps, type Design, type From, type Look, POINT, plainly, SIZE } from "./controls/design";
import { Entries } from "./controls/Entries";
import { FileControl, PICTURE, SPREADSHEET } from "./controls/files";
import { ListControl, Row, Settings } from "./controls/Settings";
import { Typed } from "./controls/Typed";
import { SpaceList } from "./spaceDesign";
import { ROWS_THAT_PASS } from "./steps/picks";
import { TRIGGERS } from "./steps/triggers";

export const kindInWords = (kind: string): string =>
  ({ card: "Cards", tile: "Tile or mat", sheet: "Sheet to write on", scorepad: "Score pad" })[kind] ?? readable(kind);

const SIZE_WORDS: Readonly<Record<string, string>> = { miniEuropean: "Mini European", miniUS: "Mini US" };

function KindControl({ slot, label }: ControlProps) {
  const options = COMPONENT_KINDS.map((kind) => [kind, kindInWords(kind)] as const);
  return <Pick label={label} value={String(slot.value)} options={options} onChange={(kind) => slot.set(kind)} />;
}

function SizeControl(props: ControlProps) {
  const { slot, label } = props;
  const component = keysOf(slot.owner?.value);
  const named = sizeName(slot.value);
  const pair = <PairControl {...props} usual={pieceOf({ ...component, size: undefined, footprint: undefined }).size} />;
  if (!named && component.kind !== "card" && component.kind !== "sleeve") return pair;
  const usual = Object.entries(CARD_SIZES).map(
    ([name, size]) => [name, `${SIZE_WORDS[name] ?? readable(name)}, ${size.join(" × ")}`] as const,
  );
  const options = [
    ["", component.kind === "card" ? "From the art, or poker" : "The usual"] as const,
    ...usual,
    ["own", "Another size"] as const,
  ];
  const value = named ?? (slot.value === undefined ? "" : "own");
  return (
    <>
      <span className="whole-line">
        <Pick
          {...{ label, value, options }}
          onChange={(size) => slot.set(size === "own" ? pieceOf(component).size : size || undefined)}
        />
      </span>
      {value === "own" && pair}
    </>
  );
}

function PieceColourControl(props: ControlProps) {
  const { slot } = props;
  return (
    <>
      {slot.value !== "seat" && <ColourControl {...props} />}
      <span className="whole-line">
        <Check
          label="Its seat’s colour"
          value={slot.value === "seat"}
          onChange={(on) => slot.set(on ? "seat" : undefined)}
        />
      </span>
    </>
  );
}

const ROW = plainly({
  name: {},
  count: { label: "Copies" },
  art: PICTURE,
  key: { hint: "From its name" },
});

/** Every row is offered the fields that any of them has. */
function CardRows({ slot }: ControlProps) {
  const [added, setAdded] = useState<string[]>([]);
  const rows = listOf(slot.value).map(keysOf);
  const fixed = Object.keys(slot.at(0).shape.properties ?? {});
  const fields = [...new Set([...rows.flatMap(Object.keys), ...added])].filter((key) => !fixed.includes(key));
  const what = String(slot.owner?.get("kind"));
  const summary = (row: Slot) => {
    const { name, key, art, count = 1 } = keysOf(row.value);
    return `${name ?? key ?? (stem(String(art ?? "")) || "No name")}${count === 1 ? "" : ` × ${count}`}`;
  };
  const fresh = () => ({
    name: unusedName(
      readable(what),
      rows.map(({ name }) => String(name)),
    ),
  });
  const addField = (field: string) => {
    if ([...fixed, ...fields].includes(field)) return "There is a field of that name.";
    if (field) setAdded([...added, field]);
    return "";
  };
  // Text that reads back as it was typed is a number. 007 and +1 stay as they are.
  const write = (field: Slot, text: string) => {
    field.set(text && /^-?\d/.test(text) && String(Number(text)) === text ? Number(text) : text || undefined);
    return "";
  };
  return (
    <Entries {...{ slot, what, summary, fresh }}>
      {(row) => (
        <>
          <Settings slot={row} design={ROW} />
          <div className="fields">
            {fields.map((field) => {
              const value = String(row.get(field) ?? "");
              if (field === BACK_FIELD)
                return (
                  <Row key={field} label="Own back">
                    <FileControl slot={row.at(field)} label="Own back" isPicture />
                  </Row>
                );
              return (
                <Row key={field} label={readable(field)}>
                  <Typed
                    label={readable(field)}
                    value={value}
                    lines={value.length > 24 || value.includes("\n") ? 3 : undefined}
                    onFinish={(text) => write(row.at(field), text)}
                  />
                </Row>
              );
            })}
            <Row label="New field" help="Such as cost or text. Type its name, and press Enter.">
              <Typed label="New field" value="" hint="Its name" onFinish={(text) => addField(text.trim())} />
            </Row>
          </div>
        </>
      )}
    </Entries>
  );
}

const APPEARANCE = plainly({ name: {}, text: {}, color: { label: "Colour" }, art: PICTURE });

const isPlaced = (field: Slot) => field.get("at") !== undefined;

const SHEET_FIELD = plainly({
  name: {},
  type: { label: "Takes", words: { text: "Text", number: "A number", tick: "A tick" } },
  at: { ...POINT, label: "Placed at" },
  size: { ...SIZE, label: "Each box", when: isPlaced },
  columns: { label: "Boxes across", when: isPlaced },
  rows: { label: "Boxes down", when: isPlaced },
  gap: { unit: "mm", when: isPlaced },
});

function FacesControl(props: ControlProps) {
  const { slot, label } = props;
  const die = slot.owner ?? slot;
  const numbers = Array.from({ length: Number(die.get("sides") ?? 6) }, (_, index) => index + 1);
  const count = listOf(slot.value).length;
  const toggle = (on: boolean) =>
    die.merge(
      on
        ? { faces: numbers, sides: undefined }
        : { faces: undefined, sides: count === 6 || count < 2 ? undefined : count },
    );
  return (
    <>
      <Check label={label} value={slot.value !== undefined} onChange={toggle} />
      {slot.value !== undefined && <ListControl {...props} />}
    </>
  );
}

const hasSheet = (component: Slot) => !!component.get("sheet");
const isWorkbook = (component: Slot) => /\.(xlsx?|ods)$/i.test(String(component.get("sheet")));
const isText = (component: Slot) => hasSheet(component) && !isWorkbook(component);
const guessed: Look = { hint: "Guessed", when: hasSheet };
const supplied: From<ReturnType<NonNullable<Look["choices"]>>> = (bowl, offers) => offers.cardsOf(bowl.get("of"));

const face = (label: string): Look => ({
  label,
  caption: "above",
  control: ({ slot }) => <SpaceList slot={slot} room={pieceOf(keysOf(slot.owner?.owner?.value)).size} />,
});

const CATALOGUE: Design[number]["looks"] = {
  sheet: { ...SPREADSHEET, when: (component) => !component.at("cards").value && !component.get("source") },
  where: { ...ROWS_THAT_PASS, when: hasSheet },
  cards: { caption: "none", control: CardRows, when: (component) => !hasSheet(component) },
};

const LOOKS: Design[number]["looks"] = {
  kind: { control: KindControl },
  label: { hint: (component) => readable(String(component.key)) },
  shape: {},
  footprint: { label: "Covers several cells", caption: "none", control: Footprint },
  size: {
    ...SIZE,
    label: (component) => (wordsOf(component.get("footprint")).length ? "Size of a cell" : "Size"),
    control: SizeControl,
  },
  color: {
    label: "Colour",
    control: PieceColourControl,
    hint: (component) => usualPiece(keysOf(component.value)).color ?? "None",
  },
  art: { ...PICTURE, label: (component) => (hasTrait(component.get("kind"), "hasPages") ? "Cover" : "Picture") },
  text: {},
  back: { ...PICTURE, label: "Back" },
  bleed: {
    label: "Bleed in its art",
    unit: "mm",
    when: (component) =>
      !!component.get("bleed") || component.get("kind") !== "token" || (component.get("shape") ?? "disc") === "disc",
  },
  ownBacks: { label: "Backs show each piece’s fields" },
  backArtInStacks: { label: "Own backs show in stacks" },
  cornerRounding: { label: "Corners", unit: "%", hint: "The usual" },
  sides: { hint: "6", when: (die) => !die.get("faces") },
  faces: {
    label: "Has faces of its own",
    caption: "none",
    control: FacesControl,
    entry: "face",
    summary: ({ value }) => faceName(value),
    fresh: (list) => listOf(list.value).length + 1,
    design: [...APPEARANCE, ...plainly({ value: { label: "Adds to a total", hint: "What it shows" } })],
  },
  start: { label: "Starts at", hint: "0" },
  min: { label: "Lowest", hint: "No limit" },
  max: { label: "Highest", hint: "No limit" },
  step: {},
  seconds: { label: "Counts from", unit: "s" },
  fields: {
    entry: "field",
    summary: (field) => String(field.get("name")),
    fresh: (list) =>
      unusedName(
        "field",
        list.entries.map((field) => String(field.get("name"))),
      ),
    design: SHEET_FIELD,
  },
  rows: { hint: "Add a row…" },
  pages: {
    entry: "page",
    summary: (page) => String(page.get("text")).slice(0, 60) || stem(String(page.get("art") ?? "")) || "Blank",
    fresh: () => "",
    design: plainly({ text: { control: LongText, caption: "above" }, art: PICTURE }),
  },
  of: {
    label: "Supplies",
    hint: "Plain tokens",
    choices: (_, offers) => offers.componentsOf("isSupply"),
  },
  card: {
    label: "Which one",
    hint: "Choose…",
    choices: supplied,
    when: (bowl, offers) => supplied(bowl, offers).length > 1,
  },
  rotationStep: {
    label: "Turns by",
    unit: "°",
    hint: (component) => (wordsOf(component.get("footprint")).length ? "90" : "Any angle"),
  },
  tags: { hint: "Add a tag…", suggestions: (_, offers) => offers.pieceTags },
  illustrated: { label: "Its pictures are illustrations" },
  browsable: { label: "Guests may browse it and build decks" },
};

export function componentDesign(kind: unknown): Design {
  return [
    { looks: LOOKS },
    {
      title: kind === "card" ? "Cards" : "Pieces that differ",
      isOpen: kind === "card",
      opensIfSet: true,
      looks: CATALOGUE,
    },
    {
      title: "Reading the spreadsheet",
      looks: {
        source: { label: "A copy of the link", hint: "None", when: hasSheet },
        worksheet: { ...guessed, when: isWorkbook },
        hiddenRows: { when: isWorkbook },
        headerRow: { ...guessed, label: "Heading row" },
        nameColumn: { ...guessed, label: "Names in" },
        countColumn: { ...guessed, label: "Copies in", suggestions: () => ["none"] },
        separator: { ...guessed, when: isText, suggestions: () => ["comma", "semicolon", "tab", "pipe", "none"] },
        encoding: { ...guessed, when: isText, suggestions: () => ["utf-8", "windows-1252", "cp850", "shift-jis"] },
      },
    },
    {
      title: "States",
      opensIfSet: true,
      looks: {
        states: {
          caption: "none",
          entry: "state",
          summary: (state) => String(state.get("name")),
          fresh: (list) =>
            unusedName(
              list.value ? "changed" : "plain",
              list.entries.map((state) => String(state.get("name"))),
            ),
          design: APPEARANCE,
        },
      },
    },
    {
      title: "Spaces on its faces",
      opensIfSet: true,
      looks: {
        spaces: { caption: "none", design: plainly({ front: face("On the front"), back: face("On the back") }) },
      },
    },
    { ...TRIGGERS, isOpen: hasTrait(kind, "isPressed") || hasTrait(kind, "keepsTime") },
  ];
}
