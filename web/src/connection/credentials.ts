import { browserMemory, tabMemory } from "../platform/storage";
import { type Hello, PROTOCOL } from "../protocol/wire.generated";

// Not randomUUID: a page served over plain HTTP on a local network does not have it.
function randomHex(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (n) => n.toString(16).padStart(2, "0")).join("");
}

/** Changes the address without loading anything or adding to the history. */
export function showFragment(fragment: string): void {
  if (location.hash !== fragment) history.replaceState(null, "", location.pathname + fragment);
}

/** The secret in the address's fragment, which is kept for later, or else the one kept earlier. */
function secretFromAddress(name: string): string {
  if (location.hash.length > 1) browserMemory.set(name, location.hash.slice(1));
  return browserMemory.get(name) ?? "";
}

/** What this browser tells one table about itself, so that it is known again after a reload. */
export class Credentials {
  private readonly client = randomHex(8);
  private readonly key: string;
  private readonly token: string;

  constructor(private readonly table: string) {
    this.key = secretFromAddress(`${table}:key`);
    this.token = browserMemory.get(`${table}:token`) ?? randomHex(24);
    browserMemory.set(`${table}:token`, this.token);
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
