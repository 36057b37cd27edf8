/** What the inspector is given: a game as `game.yaml` has it, and the ways to change it. */

/** The keys and list positions that lead to a value, as in ["spaces", "deck", "size"]. */
export type Place = readonly (string | number)[];

/** As it is written: defaults are left out, and shorthand stays shorthand. */
export type GameDocument = Readonly<Record<string, unknown>>;

export interface Objection {
  readonly message: string;
  readonly place: Place;
  /** With the step or the thing that it is about, for where its place is not on show. */
  readonly inFull?: string;
  /** The setting whose change brought it about, which may belong to something else. */
  readonly cause?: Place;
  /** It is about another number of players, or another variant, than the table that is shown. */
  readonly isElsewhere?: boolean;
}

export interface Form {
  readonly game: GameDocument;
  /** Why `game` cannot be had as it stands. Work goes on meanwhile, as many changes take two steps. */
  readonly objections: readonly Objection[];
  /** What is allowed, but is probably not meant. */
  readonly warnings: readonly Objection[];
  /** At a running table, only its spaces and the table's own settings can change. */
  readonly atTable: boolean;
  /** The paths of the game's pictures, and of its spreadsheets. */
  readonly pictures: readonly string[];
  readonly spreadsheets: readonly string[];
  /** The rows of each component that has a catalogue. */
  readonly cards: Readonly<Record<string, readonly { readonly key: string; readonly name: string }[]>>;
  /** The keys of the fields that those rows have. */
  readonly fields: readonly string[];
  /** Undefined takes the value out. Whatever leads to the place is made. */
  set(place: Place, value: unknown): void;
  /** Puts what is at a place in the trash, with all that depends on it. It asks first, and answers whether it did. */
  discard(place: Place): Promise<boolean>;
  /** Of a component, variant or sequence. It answers with the place of the copy. */
  duplicate?(place: Place): Promise<Place | undefined>;
  /** Of a space, component, variant or sequence, wherever it is named. It answers with why not, or "". */
  rename(place: Place, name: string): Promise<string>;
  /** Puts a picture or a spreadsheet in the game's folder, and answers with its path. It fails with the reason. */
  upload(file: File): Promise<string>;
  /** Copies the 52 playing cards into the game's folder, and answers with a component's settings for them. */
  standardDeck?(): Promise<Readonly<Record<string, unknown>>>;
  /** The one that the table is laid out for, and that edits of spaces are made in. */
  readonly variant?: string;
  /** Lays the table out as a variant has it, or with "" as the usual game does. */
  showVariant?(variant: string): void;
  /** One of `pictures`, to show. */
  picture(path: string): Promise<Blob>;
}

export function valueAt(root: unknown, place: Place): unknown {
  return place.reduce<unknown>(
    (value, key) => (isHolder(value) && Object.hasOwn(value, key) ? value[key] : undefined),
    root,
  );
}

/** A copy, which shares all that has not changed. */
export function withValue<Root>(root: Root, [key, ...rest]: Place, value: unknown): Root {
  if (key === undefined) return value as Root;
  const old = valueAt(root, [key]);
  if (old === undefined && value === undefined) return root;
  const inner = withValue(old, rest, value);
  if (typeof key === "number") {
    const list: unknown[] = Array.isArray(root) ? [...root] : [];
    list.splice(key, 1, ...(inner === undefined ? [] : [inner]));
    return list as Root;
  }
  const entries = Object.entries({ ...(isHolder(root) && !Array.isArray(root) ? root : {}), [key]: inner });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined)) as Root;
}

export const startsWith = (place: Place, start: Place): boolean => start.every((key, index) => key === place[index]);

const isHolder = (value: unknown): value is Record<string | number, unknown> => typeof value === "object" && !!value;

export function moved<Entry>(list: readonly Entry[], from: number, to: number): Entry[] {
  return list.toSpliced(from, 1).toSpliced(to, 0, ...list.slice(from, from + 1));
}

export const isKeys = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && !!value && !Array.isArray(value);

/** The same text for values that mean the same. */
export function canonical(value: unknown): string {
  return JSON.stringify(value ?? null, (_, each) =>
    isKeys(each) ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1))) : each,
  );
}

export const isSame = (one: unknown, other: unknown): boolean => one === other || canonical(one) === canonical(other);

/** The field that holds the picture on a card's own back. */
export const BACK_FIELD = "backArt";
