import { ask, fetchAsOwner } from "../connection/owner";
import type { PublishedPage } from "../connection/publishing";
import type { VariantView } from "../protocol/wire.generated";

export interface Configuration {
  readonly file: string;
  readonly name: string;
  readonly players: number;
  readonly variant: string;
  /** What it has and the game no longer does. */
  readonly leftOut: readonly string[];
  readonly broken: readonly string[];
}

/** One of the owner's, or an example. Times are in Unix seconds. */
export interface Game {
  readonly id: string;
  readonly title: string;
  readonly folder: string;
  /** Its folder is not in the games folder, so deleting it only takes it off the list. */
  readonly elsewhere: boolean;
  readonly version: string;
  readonly changedAt: number;
  readonly minPlayers: number;
  readonly maxPlayers: number;
  readonly players: number;
  readonly variants: readonly VariantView[];
  readonly configurations: readonly Configuration[];
  /** Why it does not load. */
  readonly broken: readonly string[];
}

export interface StoredTable {
  readonly id: string;
  readonly game: string;
  readonly link: string;
  readonly seats: number;
  readonly playedAt: number;
  readonly hasEnded: boolean;
  /** The names of those who have a seat. */
  readonly players: string;
  /** For a branch, the moment that it began from. */
  readonly branchedAt: string;
  /** A visitor started it from a published page. */
  readonly isBlind: boolean;
  /** The names of those who have one. */
  readonly personalLinks: string;
}

export type Kind = "games" | "tables";

export interface Deleted {
  readonly kind: Kind;
  readonly id: string;
  readonly title: string;
  readonly at: number;
  /** A table's results are not in the report. */
  readonly isLeftOut?: boolean;
}

export interface Listing {
  readonly examples: readonly Game[];
  readonly games: readonly Game[];
  readonly tables: readonly StoredTable[];
  readonly deleted: readonly Deleted[];
  /** Each with the id of its game, unless that is not listed. */
  readonly pages: readonly (PublishedPage & { readonly game: string })[];
  /** The games that have an editor's link. */
  readonly withEditors: readonly string[];
  /** By game, the host that its webhook is at. */
  readonly webhooks: Readonly<Record<string, string>>;
}

type Options = Record<string, string>;

/** Blank options are left for the server to work out. */
export function post<Reply>(path: string, options: Options = {}): Promise<Reply> {
  const query = new URLSearchParams(Object.entries(options).filter(([, value]) => value !== ""));
  return ask(`/api/${path}?${query}`, { method: "POST" });
}

export const fetchListing = (): Promise<Listing> => ask("/api/lobby");

/** Starts a table and goes to it. */
export async function openTable(options: Options): Promise<void> {
  location.assign((await post<{ link: string }>("tables", options)).link);
}

/** An empty game, or a copy of the one whose id is `from`. It answers with the new one's id. */
export const makeGame = async (name: string, from: string): Promise<string> =>
  (await post<{ id: string }>("games", { name, from })).id;

export const renameGame = (id: string, name: string): Promise<unknown> => post(`games/${id}/rename`, { name });

/** It answers with the id to restore it by. */
export const remove = async (kind: Kind, id: string): Promise<string> =>
  (await ask<{ id: string }>(`/api/${kind}/${id}`, { method: "DELETE" })).id;

export const restore = (kind: Kind, id: string): Promise<unknown> => post(`${kind}/${id}/restore`);

export const keepInReport = (table: string, isKept: boolean): Promise<unknown> =>
  ask(`/api/tables/${table}/results`, { method: isKept ? "POST" : "DELETE" });

/** What the store takes, in bytes. A game's includes its tables, and a table's the pictures that no other has. */
export interface Sizes {
  readonly total: number;
  readonly isFull: boolean;
  readonly games: Readonly<Record<string, number>>;
  readonly tables: Readonly<Record<string, number>>;
}

export const fetchSizes = (): Promise<Sizes> => ask("/api/space");

interface PurgeScope {
  /** Null is every deleted one. */
  readonly tables: readonly string[] | null;
  readonly everyGame: boolean;
  readonly histories: boolean;
}

export interface Foreseen {
  readonly tables: readonly string[];
  readonly bytes: number;
  readonly consequences: readonly string[];
}

export const previewPurge = (scope: PurgeScope): Promise<Foreseen> =>
  ask("/api/purge/preview", { method: "POST", body: JSON.stringify(scope) });

export const purge = (scope: PurgeScope): Promise<{ bytes: number }> =>
  ask("/api/purge", { method: "POST", body: JSON.stringify(scope) });

let lastPortrait: Promise<unknown> = Promise.resolve();

/** One at a time, as they are drawn. Waiting together, they would take every connection that the browser allows. */
export function fetchPortrait(kind: Kind, id: string, signal: AbortSignal): Promise<Blob> {
  const portrait = lastPortrait.then(async () => (await fetchAsOwner(`/api/${kind}/${id}/picture`, { signal })).blob());
  lastPortrait = portrait.catch(() => null);
  return portrait;
}

export const studioLink = (id: string): string => `/studio/${id}`;
