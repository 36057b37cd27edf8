type Token = "sans" | "accent" | "on-accent" | "rail" | "rail-light" | "tray" | "plate" | "on-table" | "card-edge";

const SEAT_COLORS = 12;
const known = new Map<string, string>();

/** The value of a custom property in tokens.css. Only those that both colour schemes share are offered. */
export function token(name: Token | `seat-${number}`): string {
  let value = known.get(name);
  if (!value) {
    value = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
    known.set(name, value);
  }
  return value;
}

/** Seat 0 is anyone without a seat. */
export const seatColor = (seat: number): string => token(`seat-${seat && ((seat - 1) % SEAT_COLORS) + 1}`);

let reducedMotion: MediaQueryList | undefined;

export function prefersReducedMotion(): boolean {
  reducedMotion ??= matchMedia("(prefers-reduced-motion: reduce)");
  return reducedMotion.matches;
}
