import { ask } from "../connection/owner";
import type { VariantView } from "../connection/wire.generated";

export interface Example {
  readonly name: string;
  readonly title: string;
  readonly minPlayers: number;
  readonly maxPlayers: number;
  readonly players: number;
  readonly variants: readonly VariantView[];
}

export interface StoredTable {
  readonly game: string;
  readonly link: string;
  readonly seats: number;
  /** In Unix seconds. */
  readonly playedAt: number;
}

export interface Listing {
  readonly examples: readonly Example[];
  readonly tables: readonly StoredTable[];
}

/** What the reader had to say about a spreadsheet that it could read. */
export interface Remarks {
  readonly warnings: readonly string[];
  readonly guesses: readonly string[];
}

export const fetchListing = (): Promise<Listing> => ask("/api/lobby");

/**
 * Starts a table and goes to it. Blank options are left for the server to work out.
 * With the option `review`, the remarks about a doubtful file come back instead.
 */
export async function openTable(options: Record<string, string>, file?: File): Promise<Remarks | null> {
  const query = new URLSearchParams(Object.entries(options).filter(([, value]) => value !== ""));
  const reply = await ask<Remarks & { link?: string }>(`/api/tables?${query}`, { method: "POST", body: file ?? null });
  if (!reply.link) return reply;
  location.assign(reply.link);
  return null;
}

export function formValues(form: HTMLFormElement): Record<string, string> {
  return Object.fromEntries(
    [...new FormData(form)].flatMap(([name, value]) => (value instanceof File ? [] : [[name, value]])),
  );
}
