import type { Point } from "../geometry/pose";
import { Signal } from "../platform/observable";
import type { Ghost, Message, Request } from "../protocol/wire.generated";

const POINTER_INTERVAL_MS = 40;

export interface Ripple extends Point {
  readonly person: number;
  readonly startedAt: number;
}

/** Pointers, holds and pings: what people share that is no part of the game, and is never stored. */
export class Presence extends Signal {
  readonly pointers = new Map<number, Point>();
  readonly holds = new Map<number, readonly Ghost[]>();
  /** The pieces in other people's grips. */
  held: ReadonlySet<number> = new Set();
  ripples: Ripple[] = [];

  private me = 0;
  private wanted: Point | null = null;
  private sent: Point | null = null;
  private resting = false;

  constructor(private readonly send: (request: Request) => void) {
    super();
  }

  hear(message: Message): void {
    if (message.type === "welcome") {
      this.me = message.person;
      this.forget();
      return;
    }
    if (message.type === "pointer" && message.person !== this.me) {
      if (message.at) this.pointers.set(message.person, { x: message.at[0], y: message.at[1] });
      else this.pointers.delete(message.person);
    } else if (message.type === "holding" && message.person !== this.me) {
      if (message.ghosts.length) this.holds.set(message.person, message.ghosts);
      else this.holds.delete(message.person);
      this.held = new Set([...this.holds.values()].flatMap((ghosts) => ghosts.map((ghost) => ghost.piece)));
    } else if (message.type === "pinged" && message.person !== this.me) {
      this.ripple(message.person, { x: message.at[0], y: message.at[1] });
    } else return;
    this.emit();
  }

  forget(): void {
    this.pointers.clear();
    this.holds.clear();
    this.held = new Set();
    this.sent = null;
    this.emit();
  }

  isHeld(piece: number): boolean {
    return this.held.has(piece);
  }

  /** Shares this person's pointer: at once after a pause, and then at a steady rate, the last position included. */
  point(at: Point | null): void {
    this.wanted = at && { x: Math.round(at.x * 10) / 10, y: Math.round(at.y * 10) / 10 };
    if (!this.resting) this.flush();
  }

  ping(at: Point): void {
    this.send({ type: "ping", at: [at.x, at.y] });
    this.ripple(this.me, at);
    this.emit();
  }

  private ripple(person: number, at: Point): void {
    this.ripples.push({ ...at, person, startedAt: performance.now() });
  }

  private flush(): void {
    const at = this.wanted;
    this.resting = at?.x !== this.sent?.x || at?.y !== this.sent?.y;
    if (!this.resting) return;
    this.sent = at;
    this.send({ type: "point", at: at && [at.x, at.y] });
    setTimeout(() => this.flush(), POINTER_INTERVAL_MS);
  }
}
