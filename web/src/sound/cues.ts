/** Which sound a piece of news calls for. It goes by the messages alone, so nothing is heard that is not also shown. */

import type { ChatLine, Patch, Roster } from "../connection/wire.generated";

/** From the least telling to the most. Of several at once, only the last of these is heard. */
export const CUES = ["put", "flip", "deal", "roll", "shuffle", "chat", "turn"] as const;

export type Cue = (typeof CUES)[number];

/** By how the deed begins, in the words of the server's sight/narration.py. */
const DEEDS: readonly (readonly [RegExp, Cue])[] = [
  [/^(shuffled|cut|recalled|brought a deck|set up a new game)\b/, "shuffle"],
  [/^rolled\b/, "roll"],
  [/^(dealt|drew|took|gave|picked|sorted)\b/, "deal"],
  [/^(flipped|turned .* over)\b/, "flip"],
  [/^(moved|played|slid|rearranged|gathered|split|attached|added|copied|restored|put|trashed|undid|redid)\b/, "put"],
];

/** Names are taken off first, since a player or a card may well be called "rolled". */
function cueOfSentence(sentence: string, { people }: Roster): Cue | undefined {
  const doer = ["The table", ...people.map(({ name }) => name)]
    .filter((name) => sentence.startsWith(`${name} `))
    .reduce((longest, name) => (name.length > longest.length ? name : longest), "");
  const deed = sentence.slice(doer.length).replace(/^ (\(seat \d+\) )?/, "");
  return doer ? DEEDS.find(([begins]) => begins.test(deed))?.[1] : undefined;
}

export function cueOfPatch(patch: Patch, roster: Roster, seat: number): Cue | undefined {
  if (seat > 0 && patch.turn === seat) return "turn";
  // The log tells of nudging pieces about only once in a row.
  if (!patch.log.length) return patch.slides.length || patch.pieces.length ? "put" : undefined;
  const called = patch.log.map(({ text }) => cueOfSentence(text, roster));
  return CUES.findLast((cue) => called.includes(cue));
}

export function cueOfChat({ name }: ChatLine, { people }: Roster, person: number): Cue | undefined {
  return name === people.find(({ id }) => id === person)?.name ? undefined : "chat";
}
