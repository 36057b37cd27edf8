/** Which sound a piece of news calls for. It goes by the messages alone, so nothing is heard that is not also shown. */

import type { ChatLine, Patch, Roster } from "../protocol/wire.generated";

/** From the least telling to the most. */
export const CUES = ["put", "flip", "deal", "roll", "shuffle", "chat", "turn"] as const;

export type Cue = (typeof CUES)[number];

export function cueOfPatch(patch: Patch, seat: number): Cue | undefined {
  if (seat > 0 && patch.turn === seat) return "turn";
  // The log tells of nudging pieces about only once in a row.
  if (!patch.log.length) return patch.slides.length || patch.pieces.length ? "put" : undefined;
  return patch.cue || undefined;
}

export function cueOfChat({ name }: ChatLine, { people }: Roster, person: number): Cue | undefined {
  return name === people.find(({ id }) => id === person)?.name ? undefined : "chat";
}
