/** The owner's requests about the pages from which blind testers start tables. */

import { ask } from "./owner";

/** What testers have left since the owner last opened the report. */
export interface BlindNews {
  readonly tables: number;
  readonly games: number;
  readonly surveys: number;
  readonly notes: number;
}

export interface PublishedPage {
  readonly key: string;
  readonly title: string;
  readonly link: string;
  readonly revision: number;
  /** In Unix seconds. */
  readonly publishedAt: number;
  readonly blurb: string;
  readonly question: string;
  readonly hasOwnCover: boolean;
  readonly tables: number;
  readonly isFull: boolean;
  readonly news: BlindNews;
  /** The game has changed since. */
  readonly isBehind: boolean;
}

/** What testers would get if it were published now. */
export interface GameNow {
  readonly minPlayers: number;
  readonly maxPlayers: number;
  readonly hasRules: boolean;
  /** Those of its sheets that some card prints. */
  readonly columns: readonly string[];
  readonly warnings: readonly string[];
}

export interface Publication {
  readonly page: PublishedPage | null;
  /** Null while the game does not load. */
  readonly now: GameNow | null;
}

export interface PageText {
  readonly blurb: string;
  readonly question: string;
  /** In base 64. Null keeps the one that it has, and an empty one is a picture of the table. */
  readonly cover: string | null;
}

export const fetchPage = (game: string): Promise<Publication> => ask(`/api/games/${game}/page`);

export const publish = (game: string, text: PageText): Promise<PublishedPage> =>
  ask(`/api/games/${game}/page`, { method: "POST", body: JSON.stringify(text) });

export const withdraw = (key: string): Promise<unknown> => ask(`/api/pages/${key}`, { method: "DELETE" });

export const coverOf = ({ key, publishedAt }: Pick<PublishedPage, "key" | "publishedAt">): string =>
  `/p/${key}/cover?at=${publishedAt}`;
