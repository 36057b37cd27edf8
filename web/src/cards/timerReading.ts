import type { DetailsView } from "../protocol/wire.generated";

export interface TimerReading {
  readonly text: string;
  readonly runOut: boolean;
  /** Milliseconds until the text changes. Infinite while it stands, and once it has run out. */
  readonly lasts: number;
}

/** `now` is on the server's clock. */
export const elapsedAt = ({ elapsed, since }: DetailsView, now: number): number =>
  elapsed + (since ? Math.max(0, now - since) : 0);

export function timerReading(details: DetailsView, now: number): TimerReading {
  const { since, seconds } = details;
  const elapsed = elapsedAt(details, now);
  const whole = Math.floor(elapsed / 1000);
  const shown = seconds ? Math.max(0, Math.ceil(seconds - whole)) : whole;
  const runOut = seconds > 0 && shown === 0;
  const [hours, minutes] = [Math.floor(shown / 3600), Math.floor(shown / 60) % 60];
  const padded = (part: number) => String(part).padStart(2, "0");
  const text = `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(shown % 60)}`;
  return { text, runOut, lasts: since && !runOut ? 1000 - (elapsed % 1000) : Infinity };
}
