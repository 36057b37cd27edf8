import { browserMemory, tabMemory } from "../platform/storage";
import { type Closed, type Hello, PROTOCOL } from "../protocol/wire.generated";

/** In a table's address, it shows just the player's hand. */
export const HAND_ONLY = "?hand";

// Not randomUUID: a page served over plain HTTP on a local network does not have it.
function randomHex(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (n) => n.toString(16).padStart(2, "0")).join("");
}

/** Changes the address without loading anything or adding to the history. Only the view of a hand outlasts that. */
export function showFragment(fragment: string): void {
  const search = location.search === HAND_ONLY ? HAND_ONLY : "";
  if (location.hash !== fragment) history.replaceState(null, "", location.pathname + search + fragment);
}

/** The secret in the address's fragment, which is kept for later, or else the one kept earlier. */
function secretFromAddress(name: string): string {
  if (location.hash.length > 1) browserMemory.set(name, location.hash.slice(1));
  return browserMemory.get(name) ?? "";
}

/** A browser that has a place of its own at the table uses a personal link in one tab only, and so keeps that place. */
function personalKey(table: string): string {
  if (location.hash.startsWith("#me-")) {
    (browserMemory.get(`${table}:key`) ? tabMemory : browserMemory).set(`${table}:personal`, location.hash.slice(1));
    showFragment("");
  }
  return tabMemory.get(`${table}:personal`) || browserMemory.get(`${table}:personal`) || "";
}

/** What this browser tells one table about itself, so that it is known again after a reload. */
export class Credentials {
  private readonly client = randomHex(8);
  private readonly key: string;
  private readonly token: string;

  constructor(private readonly table: string) {
    const personal = personalKey(table);
    this.key = personal ? "" : secretFromAddress(`${table}:key`);
    this.token = personal || (browserMemory.get(`${table}:token`) ?? randomHex(24));
    if (!personal) browserMemory.set(`${table}:token`, this.token);
  }

  /** After a personal link has been refused, an invitation must work here again. */
  refused(closed: Closed): Closed {
    if (this.key || !this.token.startsWith("me-") || closed.cause !== "link") return closed;
    for (const memory of [tabMemory, browserMemory]) memory.set(`${this.table}:personal`, "");
    return {
      ...closed,
      reason: "This personal link has been withdrawn. Make another on the device that you first joined on.",
    };
  }

  rememberSeat(seat: number): void {
    tabMemory.set(`${this.table}:seat`, String(seat));
  }

  hello(): Hello {
    const seat = tabMemory.get(`${this.table}:seat`);
    const { key, token, client } = this;
    return { type: "hello", protocol: PROTOCOL, key, token, client, seat: seat === null ? null : Number(seat) };
  }
}
