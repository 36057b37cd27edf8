/** A value of the game with its schema. Controls see it spelled out; the file gets shorthand, and no defaults. */

import { type Form, isKeys, isSame, type Place, valueAt, withValue } from "./form";
import { GAME_SCHEMA } from "./gameSchema.generated";
import { keysOf, listOf, type Schema, type Shape, schemaWithin, shapeOf, shortened, spelledOut } from "./schema";

type Change = (value: unknown) => unknown;

export class Slot {
  readonly shape: Shape;
  /** Undefined if the file leaves it out. */
  readonly value: unknown;

  constructor(
    readonly place: Place,
    private readonly schema: Schema,
    private readonly written: unknown,
    private readonly rewrite: (change: Change) => void,
    readonly owner?: Slot,
    /** The same setting in the usual game, when this one is a variant's. */
    readonly usual?: Slot,
  ) {
    this.shape = shapeOf(schema, written);
    this.value = spelledOut(this.shape, written);
  }

  get key(): string | number {
    return this.place.at(-1) ?? "";
  }

  get effective(): unknown {
    return this.value ?? this.shape.default;
  }

  get isRequired(): boolean {
    return !!this.owner?.shape.required?.includes(String(this.key));
  }

  /** Whether `reset` would do anything. */
  get isChanged(): boolean {
    return this.usual ? !isSame(this.value, this.usual.value) : this.value !== undefined;
  }

  get entries(): Slot[] {
    const keys = Array.isArray(this.effective) ? [...this.effective.keys()] : Object.keys(keysOf(this.value));
    return keys.map((key) => this.at(key));
  }

  /** The value of one of its settings, or that one's default. */
  get(key: string): unknown {
    return this.at(key).effective;
  }

  at(key: string | number): Slot {
    const whole = (value: unknown) => (typeof key === "number" ? listOf(value ?? this.shape.default) : value);
    const rewrite = (change: Change) =>
      this.change((value) => withValue(whole(value), [key], change(valueAt(whole(value), [key]))));
    const [schema, written] = [schemaWithin(this.shape, key), valueAt(whole(this.value), [key])];
    const usual = typeof key === "string" && this.usual?.value !== undefined ? this.usual.at(key) : undefined;
    return new Slot([...this.place, key], schema, written, rewrite, this, usual);
  }

  down(place: Place): Slot {
    return place.reduce<Slot>((slot, key) => slot.at(key), this);
  }

  /** The nearest that is of this model: itself, or one around it. */
  within(model: string): Slot | undefined {
    return this.shape.model === model ? this : this.owner?.within(model);
  }

  /** It is given the value as it is by then, which may be later than this slot's. */
  change(change: Change): void {
    this.rewrite((written) => {
      const value = change(spelledOut(this.shape, written));
      const isDefault = this.shape.default !== undefined && isSame(value, this.shape.default);
      return isDefault ? undefined : shortened(this.shape, value);
    });
  }

  set(value: unknown): void {
    this.change(() => value);
  }

  /** Several of its settings as one edit. */
  merge(values: Record<string, unknown>): void {
    const put = (old: unknown, [key, value]: [string, unknown]) => {
      const { default: usual } = shapeOf(schemaWithin(this.shape, key));
      return withValue(old, [key], isSame(value, usual) ? undefined : value);
    };
    this.change((old) => Object.entries(values).reduce(put, old));
  }

  reset(): void {
    this.set(this.usual?.value);
  }

  /** The same, but it leaves the file once it holds nothing. */
  unlessEmpty(): Slot {
    const kept = (value: unknown) =>
      typeof value === "object" && !Object.keys(value ?? {}).length ? undefined : value;
    const rewrite = (change: Change) => this.rewrite((written) => kept(change(written)));
    return new Slot(this.place, this.schema, this.written, rewrite, this.owner, this.usual);
  }

  /** A space as a variant has it. What is changed there is written as that variant's. */
  inVariant(variant: string): Slot {
    const own = ["variants", variant];
    const merged = (space: unknown) => ({ ...keysOf(space), ...keysOf(valueAt(space, own)) });
    const rewrite = (change: Change) =>
      this.change((space) => {
        const [before, after] = [merged(space), keysOf(change(merged(space)))];
        let overrides = keysOf(valueAt(space, own));
        for (const key of Object.keys({ ...before, ...after }).filter((key) => !isSame(before[key], after[key]))) {
          overrides = withValue(
            overrides,
            [key],
            isSame(after[key], keysOf(space)[key]) ? undefined : (after[key] ?? null),
          );
        }
        const variants = withValue(keysOf(keysOf(space).variants), [variant], unlessBare(overrides));
        return withValue(space, ["variants"], unlessBare(variants));
      });
    return new Slot([...this.place, ...own], this.schema, merged(this.value), rewrite, this.owner, this);
  }
}

const unlessBare = (keys: object) => (Object.keys(keys).length ? keys : undefined);

/** A running table lists the spaces on each piece's face by the piece. */
const ON_FACES: Schema = { type: "object", additionalProperties: GAME_SCHEMA.properties?.spaces };

export function gameSlot(latest: () => Form): Slot {
  const schema = { ...GAME_SCHEMA, model: "Game", additionalProperties: ON_FACES };
  return new Slot([], schema, latest().game, (change) => {
    const form = latest();
    const game = change(form.game);
    const place = placeOfChange(form.game, game);
    if (place) form.set(place, valueAt(game, place));
  });
}

/** The narrowest that holds every difference, so that the rest of the file is left as it is. */
function placeOfChange(before: unknown, after: unknown): Place | undefined {
  if (before === after) return undefined;
  const areLists = Array.isArray(before) && Array.isArray(after) && before.length === after.length;
  if (!areLists && !(isKeys(before) && isKeys(after))) return [];
  const keys: Place = areLists ? [...before.keys()] : Object.keys({ ...before, ...after });
  const changes = keys.flatMap((key) => {
    const inner = placeOfChange(valueAt(before, [key]), valueAt(after, [key]));
    return inner ? [[key, ...inner]] : [];
  });
  return changes.length > 1 ? [] : changes[0];
}
