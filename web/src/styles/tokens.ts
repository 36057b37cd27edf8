type Token = "sans" | "accent" | "on-accent" | "rail" | "rail-light" | "tray" | "plate" | "on-table" | "card-edge";

const SEAT_COLORS = 12;
const LIGHT = 150;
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

let chosen: readonly number[] = [];

/** A page shows one table, whose players may have chosen their colours. */
export function setSeatColors(colors: typeof chosen): void {
  chosen = colors;
}

/** Seat 0 is anyone without a seat. */
export const seatColor = (seat: number, colors = chosen): string =>
  token(`seat-${colors[seat - 1] ?? (seat && ((seat - 1) % SEAT_COLORS) + 1)}`);

/** The ink that shows on a colour. `ground` is a hex colour. Anything else is taken to be dark. */
export function inkOn(ground: string): string {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => Number.parseInt(ground.slice(at, at + 2), 16));
  return token(0.3 * red + 0.59 * green + 0.11 * blue > LIGHT ? "plate" : "on-table");
}

let reducedMotion: MediaQueryList | undefined;

export function prefersReducedMotion(): boolean {
  reducedMotion ??= matchMedia("(prefers-reduced-motion: reduce)");
  return reducedMotion.matches;
}
