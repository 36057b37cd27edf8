import { secretFromAddress, showFragment } from "../connection/credentials";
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

/** The server said no, or nothing. The message is a sentence for the user. */
export class LobbyError extends Error {
  constructor(
    message: string,
    readonly status = 0,
  ) {
    super(message);
  }
}

async function ask<Reply>(path: string, init: RequestInit = {}): Promise<Reply> {
  const secret = secretFromAddress("owner");
  showFragment("");
  const headers = { Authorization: `Bearer ${secret}` };
  const response = await fetch(path, { ...init, headers }).catch(() => {
    throw new LobbyError("The server does not answer. Is tuckbox still running?");
  });
  const reply = await response.json().catch(() => null);
  if (response.ok && reply) return reply;
  throw new LobbyError(reply?.error ?? `The server answered with status ${response.status}.`, response.status);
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
