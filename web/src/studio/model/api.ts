import { ask, fetchAsOwner } from "../../connection/owner";
import type { GameDocument } from "../../editor/gameFile/form";
import type { CardSchema, Roles, SectionName } from "./schema";

/** The field that plays each part in a set, whether declared or found. */
export type FoundRoles = { readonly [Part in keyof Roles]?: string };

/** A set's rows, as its file has them. */
export interface SetFile {
  readonly name: string;
  readonly kind: string;
  readonly file: string;
  readonly version: string;
  readonly columns: readonly string[];
  /** What each column is called as a field. */
  readonly keys: readonly string[];
  readonly roles: FoundRoles;
  readonly rows: readonly (readonly string[])[];
  /** By row and then column, the numbers behind a workbook's formatted cells. */
  readonly numbers?: Readonly<Record<number, Readonly<Record<number, number>>>>;
  /** The keys of a workbook's hidden columns. */
  readonly hidden?: readonly string[];
  /** Why the rows cannot be edited here, or nothing. */
  readonly readOnly: string;
}

/** A set that is not of cards, as templates see it. */
export interface LaidOutSet {
  readonly name: string;
  readonly kind: string;
  /** Each with the fields that it has beside those of its row. */
  readonly faces: readonly (readonly [row: number, state: number, fields: Readonly<Record<string, string>>])[];
}

export interface Files {
  readonly version: string;
  readonly name: string;
  readonly game: GameDocument;
  readonly schema: CardSchema;
  readonly sets: readonly SetFile[];
  readonly pieces: readonly LaidOutSet[];
  readonly spaces: readonly string[];
  readonly pictures: readonly string[];
  readonly fonts: readonly string[];
  readonly spreadsheets: readonly string[];
  /** Why the files do not load as they are. The rest is then as they last did. */
  readonly broken: readonly string[];
  readonly warnings: readonly string[];
  readonly rules: string;
}

export interface Objection {
  readonly message: string;
  /** As in ["layouts", 0, "regions", 2], ["game", "spaces", "deck"] or ["rows", a set, a row]; or empty. */
  readonly place: readonly (string | number)[];
}

/** Null where the file does not have the section. */
export interface SectionEdit {
  readonly was: unknown;
  readonly now: unknown;
}

/** By header. */
export type Cells = Record<string, string>;

/** Rows are counted from 0, and columns go by their headers, as both were in `version`. */
export interface RowEdits {
  readonly name: string;
  readonly version: string;
  readonly columns: readonly string[];
  readonly changed: Record<number, Cells>;
  readonly deleted: number[];
  /** Each after a row, or after -1 for the top. */
  readonly added: [number, Cells][];
  /** Of all the rows that stay, if any of them move. */
  readonly order: readonly number[];
  readonly renamed: Record<string, string>;
  readonly removed: readonly string[];
  /** Of all the columns that stay or are new, if any of them move. */
  readonly columnOrder: readonly string[];
}

/** A section of the card schema, all of `game.yaml`, or the rules. */
export type Part = SectionName | "game" | "rules";

export const partOf = (files: Files, part: Part): unknown =>
  (part === "game" || part === "rules" ? files[part] : files.schema[part]) ?? null;

/** A thing that was renamed, or with no new name deleted. The server follows it in the other parts, at a save. */
export interface NameChange {
  readonly sort: string;
  readonly old: string;
  readonly new: string | null;
  readonly of: string;
  readonly followedIn: readonly Part[];
}

export interface Save {
  readonly renames: readonly NameChange[];
  readonly sections: Partial<Record<SectionName, SectionEdit>>;
  readonly game: SectionEdit | null;
  readonly rules?: SectionEdit | null;
  readonly sets: readonly RowEdits[];
  readonly withDependents: boolean;
  /** For the dependents. Nothing is written. */
  readonly onlyAsks?: boolean;
}

/** Something that is lost or altered along with what is deleted. */
export interface Dependent {
  readonly what: string;
  readonly fate: string;
  readonly part: string;
  readonly step: unknown;
}

export interface SaveOutcome {
  /** With any, nothing was written. */
  readonly dependents: readonly Dependent[];
  readonly stale: boolean;
  readonly objections: readonly Objection[];
}

/** Of the game that this page edits. */
export const gameId = (): string => location.pathname.split("/")[2] ?? "";

export const addressOf = (route: string) => `/api/studio/${gameId()}${route}`;

/** To one of the routes under /api/studio, such as "preview". It fails with a ServerError. */
export function post<Reply>(route: string, body: unknown, signal: AbortSignal | null = null): Promise<Reply> {
  return ask(addressOf(`/${route}`), { method: "POST", body: JSON.stringify(body), signal });
}

/** A picture or a font, such as "art/TOKEN". An `img` cannot send the secret, so it has to be fetched. */
export async function fetchFile(route: string): Promise<Blob> {
  // A browser opens few connections, and an edit must not queue for one behind a whole deck's art.
  return (await fetchAsOwner(addressOf(`/${route}`), { priority: "low" })).blob();
}

export const fetchPicture = (path: string): Promise<Blob> => fetchFile(`picture?${new URLSearchParams({ path })}`);

/** It answers with the path that the file has in the game's folder. `Drafts.upload` has it listed too. */
export function upload(file: File): Promise<string> {
  return ask(addressOf(`/upload?${new URLSearchParams({ name: file.name })}`), { method: "POST", body: file });
}

export interface PutPicture {
  readonly path: string;
  readonly outcome: "added" | "unchanged" | "replaced" | "taken";
}

/** `path` is from `art`. Unless it `replaces`, another picture that is there stays, and the answer says so. */
export function putPicture(path: string, file: File, replaces: boolean): Promise<PutPicture> {
  const query = new URLSearchParams(replaces ? { path, replaces: "yes" } : { path });
  return ask(addressOf(`/picture?${query}`), { method: "POST", body: file });
}

type SentFiles = Omit<Files, "sets"> & { sets: (Omit<SetFile, "rows"> & { rows: SetFile["rows"] | null })[] };

/** `known` itself if nothing has changed. Rows that are known already are not sent again. */
export async function fetchFiles(known?: Files): Promise<Files> {
  const have = known ? [known, ...known.sets].map(({ version }) => ["have", version]) : [];
  const sent = await ask<SentFiles | null>(addressOf(`?${new URLSearchParams(have)}`));
  if (!sent) return known as Files;
  const sets = sent.sets.map((set) => {
    const { rows, numbers } = known?.sets.find(({ version }) => version === set.version) ?? set;
    return { ...set, rows: rows ?? [], numbers };
  });
  return { ...sent, sets };
}
