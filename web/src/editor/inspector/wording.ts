/** The server speaks of a setting by its key in the file. A designer knows it by its label in the inspector. */

import { type GameDocument, type Place, valueAt } from "../gameFile/form";
import { keysOf } from "../gameFile/schema";
import { readable } from "../gameFile/words";
import { componentDesign } from "./componentDesign";
import type { Design, Look } from "./controls/design";
import { SPACE } from "./spaceDesign";

function lookOf(key: string, design: Design): Look | undefined {
  const looks = design.flatMap(({ looks }) => Object.entries(looks));
  const own = looks.find(([each]) => each === key)?.[1];
  return own ?? looks.map(([, look]) => look.design && lookOf(key, look.design)).find(Boolean);
}

/** What the designer has named, which may be spelled like a setting. */
function namesIn(holder: unknown): string[] {
  const { spaces, components } = keysOf(holder);
  const named = Object.entries({ ...keysOf(components), ...keysOf(spaces) });
  return named.flatMap(([name, settings]) => [name, ...namesIn(settings)]);
}

/** `view: owner` becomes `Faces seen by: Its owner`, in a message about a space or a component. */
export function inInspectorWords(message: string, place: Place, game: GameDocument): string {
  const kind = place[0] === "components" && valueAt(game, [...place.slice(0, 2), "kind"]);
  const design = place.includes("spaces") ? SPACE : kind ? componentDesign(kind) : [];
  const names = namesIn(game);
  return message.replace(/`(\w+)(?:: (\w+))?`/g, (written, key: string, value?: string) => {
    const isName =
      !value && (names.includes(key) || place.some((step, at) => step === key && place[at - 1] === "spaces"));
    const look = isName ? undefined : lookOf(key, design);
    if (!look) return written;
    const label = typeof look.label === "string" ? look.label : readable(key);
    return `\`${label}${value ? `: ${look.words?.[value] ?? readable(value)}` : ""}\``;
  });
}
