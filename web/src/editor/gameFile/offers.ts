/** What a game has that a picker can offer. */

import type { Traits } from "../../protocol/kinds.generated";
import type { Options } from "../../ui/inputs";
import { type Form, type Place, valueAt } from "./form";
import { STOCK_KINDS } from "./gameSchema.generated";
import { hasTrait, KIND_NAMES } from "./pieces";
import { type Keys, keysOf, listOf, wordsOf } from "./schema";
import { readable } from "./words";

export const PLAYER_AREA = "area";

export interface Declared {
  readonly name: string;
  readonly place: Place;
  readonly settings: Keys;
  /** Its own name, or those of the spaces that its layout makes. */
  readonly names: readonly string[];
  /** The space that it lies in. */
  readonly outer?: Declared | undefined;
  /** The component, or at a table the piece, whose face it is on. */
  readonly bearer?: string | undefined;
}

export type Offered = Pick<Form, "game" | "atTable" | "cards" | "fields">;

export const entriesOf = (value: unknown): [string, Keys][] =>
  Object.entries(keysOf(value)).map(([name, each]) => [name, keysOf(each)]);

export function copiesOf({ layout }: Keys): readonly [columns: number, rows: number] {
  const { columns, rows } = keysOf(layout);
  return [Math.min(Number(columns) || 1, 100), Math.min(Number(rows) || 1, 100)];
}

function declaredIn(spaces: unknown, around: Place, bearer?: string, outer?: Declared): Declared[] {
  return entriesOf(spaces).flatMap(([name, settings]) => {
    const [columns, rows] = copiesOf(settings);
    const names = settings.layout ? Array.from({ length: columns * rows }, (_, at) => `${name}${at + 1}`) : [name];
    const space = { name, place: [...around, name], settings, names, outer, bearer };
    return [space, ...declaredIn(settings.spaces, [...space.place, "spaces"], bearer, space)];
  });
}

export class Offers<Source extends Offered = Form> {
  /** Each before those inside it. */
  readonly spaces: readonly Declared[];
  readonly components: readonly [string, Keys][];

  constructor(readonly form: Source) {
    const { game, atTable } = form;
    this.components = entriesOf(game.components);
    const faces = atTable
      ? entriesOf(game.onFaces).map(([piece]) => ["onFaces", piece] as const)
      : this.components.flatMap(([name]) =>
          ["front", "back"].map((side) => ["components", name, "spaces", side] as const),
        );
    const onFaces = faces.flatMap((place) => declaredIn(valueAt(game, place), place, place[1]));
    this.spaces = [...declaredIn(game.spaces, ["spaces"]), ...onFaces];
  }

  get hasPlayerAreas(): boolean {
    return !!valueAt(this.form.game, ["table", "playerAreas"]);
  }

  get spaceNames(): string[] {
    return [...new Set([...this.spaces.flatMap(({ names }) => names), ...(this.hasPlayerAreas ? [PLAYER_AREA] : [])])];
  }

  space(name: unknown): Declared | undefined {
    return (
      this.spaces.find(({ names }) => names.includes(String(name))) ?? this.spaces.find((each) => each.name === name)
    );
  }

  /** One of the game's own, or a stock one. */
  component(name: unknown): Keys {
    return keysOf(valueAt(this.form.game, ["components", String(name)]) ?? { kind: STOCK_KINDS[String(name)] });
  }

  /** The game's own, and then the stock ones. With no kinds, of any kind. */
  componentsOf(trait?: keyof Traits): Options<string> {
    const own = this.components.map(([name]) => [name, name] as const);
    const stock = Object.keys(STOCK_KINDS).map((name) => [name, `Plain ${name.slice(1)}`] as const);
    return [...own, ...stock].filter(([name]) => !trait || hasTrait(this.component(name).kind, trait));
  }

  /** What a rule can be for. The kinds that the game has come first. */
  get kindsAndComponents(): Options<string> {
    const used = KIND_NAMES.filter((kind) => this.components.some(([, each]) => each.kind === kind));
    const own = this.components.map(([name]) => name);
    return [...new Set([...used, ...own, ...KIND_NAMES])].map((key) => [
      key,
      KIND_NAMES.includes(key) ? `Any ${key}` : key,
    ]);
  }

  /** The components that a rule for a kind or a component is about. */
  coveredBy(key: string): Keys[] {
    if (!KIND_NAMES.includes(key)) return [this.component(key)];
    const own = this.components.map(([, each]) => each).filter(({ kind }) => kind === key);
    return own.length ? own : [{ kind: key }];
  }

  cardsOf(component: unknown): Options<string> {
    const rows = listOf(valueAt(this.form.cards, [String(component)])).map(keysOf);
    return rows.map(({ key, name }) => [String(key), String(name || key)]);
  }

  get sequences(): string[] {
    return Object.keys(keysOf(this.form.game.sequences));
  }

  get variants(): Options<string> {
    return entriesOf(this.form.game.variants).map(([key, { name }]) => [key, String(name ?? readable(key))]);
  }

  get seats(): Options<string> {
    const length = Math.min(Number(valueAt(this.form.game, ["players", "max"]) ?? 8), 12);
    return Array.from({ length }, (_, index) => [String(index + 1), `Seat ${index + 1}`]);
  }

  get playerCounts(): Options<string> {
    const least = Number(valueAt(this.form.game, ["players", "min"]) ?? 1);
    return this.seats.slice(least - 1).map(([count]) => [count, count === "1" ? "1 player" : `${count} players`]);
  }

  get pieceTags(): string[] {
    return [...new Set(this.components.flatMap(([, { tags }]) => wordsOf(tags)))];
  }

  get pieceColours(): string[] {
    return [...new Set(this.components.flatMap(([, { color }]) => wordsOf(color)))];
  }

  get spaceTags(): string[] {
    return [...new Set(this.spaces.flatMap(({ settings }) => wordsOf(settings.tags)))];
  }

  /** Of the cards that are listed in `game.yaml`, and of the spreadsheets if the form knows them. */
  get cardFields(): string[] {
    const listed = this.components.flatMap(([, { cards }]) => listOf(cards).flatMap((row) => Object.keys(keysOf(row))));
    return [...new Set([...this.form.fields, ...listed])];
  }
}
