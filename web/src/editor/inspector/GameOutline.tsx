import { CircleAlert, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { counted } from "../../text/counted";
import { asOptions, type Options } from "../../ui/inputs";
import { PRESETS, SHAPES, type Stamp } from "../model/stamps";
import "./inspector.css";
import {
  addAnnotation,
  addNamed,
  addSequence,
  freshComponent,
  whereItGoes,
  withComponent,
} from "../gameFile/additions";
import type { Place } from "../gameFile/form";
import type { Declared } from "../gameFile/offers";
import { COMPONENT_KINDS } from "../gameFile/pieces";
import { keysOf, listOf } from "../gameFile/schema";
import { subjectAt } from "../gameFile/subjects";
import { reasonOf } from "../gameFile/words";
import { kindInWords } from "./componentDesign";
import { AddButton, AddMenu, Tool } from "./controls/buttons";
import { Chooser, useFiles } from "./controls/files";
import { Fault, type Showing, useGame } from "./controls/inspecting";
import { dropOnGame, IMPORTED } from "./importing";

const STANDARD_DECK = "standard";
const STAMPS = [{ ...SHAPES.rectangle, label: "Plain space" }, ...PRESETS, SHAPES.board];
const SPACE_SORTS = asOptions([...STAMPS.map(({ label }) => label), "Hand"]);
const ANNOTATION_SORTS: Options<string> = [
  ["words", "Words"],
  ["line", "A line"],
];

const depthOf = ({ outer, bearer }: Declared): number => (outer ? depthOf(outer) + 1 : bearer ? 1 : 0);

function detailOf({ names, settings }: Declared): string {
  if (names.length > 1) return `× ${names.length}`;
  return settings.scope === "perSeat" ? "each seat" : settings.grid ? "board" : "";
}

interface OutlineProps extends Showing {
  /** With no stamp, it is a hand. */
  onAddSpace: (stamp?: Stamp) => void;
}

/** Everything in the game, to pick, add and remove. */
export function GameOutline({ onAddSpace, ...props }: OutlineProps) {
  const { form, game, offers, place, onShow, latest } = useGame(props);
  const { zone, receive, fault } = useFiles((files) => dropOnGame(latest, files).then(onShow));
  const [deckFault, setDeckFault] = useState("");
  const thingOf = (place: Place) => JSON.stringify(subjectAt(game, place).slot.place);
  const [shown, faulty] = [thingOf(place), new Set(form.objections.map((objection) => thingOf(objection.place)))];

  const line = (place: Place, name: string, detail = "", depth = 0) => {
    const key = JSON.stringify(place);
    const removeIt = async () => {
      if ((await form.discard(place)) && key === shown) onShow([]);
    };
    return (
      <li key={key} data-selected={key === shown || undefined}>
        <button
          type="button"
          className="name"
          aria-current={key === shown}
          style={{ paddingLeft: 8 + 14 * depth }}
          onClick={() => onShow(place.length ? place : ["table"])}
        >
          <span className="clipped">{name}</span>
          {faulty.has(key) && <CircleAlert className="problem" size={14} role="img" aria-label="has a problem" />}
          <small>{detail}</small>
        </button>
        {place.length > 1 && <Tool icon={Trash2} label={`Delete ${name}`} onPress={removeIt} />}
      </li>
    );
  };
  const spaceLine = (space: Declared) =>
    line(space.place, space.name, detailOf(space), form.atTable && space.bearer ? 0 : depthOf(space));
  const addComponent = async (kind: string) => {
    setDeckFault("");
    try {
      const settings = keysOf(kind === STANDARD_DECK ? await form.standardDeck?.() : freshComponent(kind));
      const stem = settings.kind === "card" ? "cards" : kind;
      const [name, changed] = withComponent(latest().game, stem, settings, whereItGoes(offers, settings));
      form.set([], changed);
      onShow(["components", name]);
    } catch (failure) {
      setDeckFault(reasonOf(failure));
    }
  };
  const kinds: Options<string> = [
    ...(form.standardDeck ? [[STANDARD_DECK, "Standard 52-card deck"] as const] : []),
    ...COMPONENT_KINDS.map((kind) => [kind, kindInWords(kind)] as const),
  ];
  const spaces = (
    <Group
      title="Spaces"
      adding={
        <AddMenu
          isSmall
          label="Add a space where there is room"
          options={SPACE_SORTS}
          onPick={(sort) => onAddSpace(STAMPS.find(({ label }) => label === sort))}
        />
      }
    >
      {offers.spaces.filter(({ bearer }) => form.atTable || !bearer).map(spaceLine)}
    </Group>
  );

  if (form.atTable) {
    return (
      <nav className="game-outline" aria-label="Everything in the game">
        <ul>{line([], "Table")}</ul>
        {spaces}
      </nav>
    );
  }
  return (
    <nav className="game-outline" aria-label="Everything in the game" {...zone}>
      <ul>
        {line([], "Game and table")}
        {line(["setup"], "Setup", counted(listOf(form.game.setup).length, "step"))}
      </ul>
      <Group
        title="Components"
        adding={<AddMenu isSmall label="Add a component" options={kinds} onPick={addComponent} />}
      >
        {offers.components.flatMap(([name, { kind }]) => [
          line(["components", name], name, String(kind ?? "")),
          ...offers.spaces.filter(({ bearer }) => bearer === name).map(spaceLine),
        ])}
      </Group>
      <div className="fields">
        <Chooser takesMany label="Art or a spreadsheet…" endings={IMPORTED} onChoose={receive} />
        <Fault message={fault || deckFault} />
      </div>
      {spaces}
      <Group
        title="Sequences"
        adding={<AddButton isSmall label="Add a sequence" onPress={() => onShow(["sequences", addSequence(offers)])} />}
      >
        {game
          .at("sequences")
          .entries.map(({ place, key, value }) => line(place, String(key), counted(listOf(value).length, "step")))}
      </Group>
      <Group
        title="Variants"
        adding={
          <AddButton
            isSmall
            label="Add a variant"
            onPress={() => onShow(["variants", addNamed(offers, "variants", "variant", {})])}
          />
        }
      >
        {offers.variants.map(([key]) => line(["variants", key], key))}
      </Group>
      <Group
        title="Annotations"
        adding={
          <AddMenu
            isSmall
            label="Add an annotation"
            options={ANNOTATION_SORTS}
            onPick={(sort) => onShow(addAnnotation(offers, sort))}
          />
        }
      >
        {game.at("annotations").entries.map(({ place, value }) => line(place, String(keysOf(value).text ?? "A line")))}
      </Group>
    </nav>
  );
}

function Group({ title, adding, children }: { title: string; adding: ReactNode; children: ReactNode }) {
  return (
    <section aria-label={title} data-setting={`Game.${title.toLowerCase()}`}>
      <header>
        <h3 className="eyebrow">{title}</h3>
        {adding}
      </header>
      <ul>{children}</ul>
    </section>
  );
}
