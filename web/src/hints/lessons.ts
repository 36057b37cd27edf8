/** The few things that a newcomer has to know, and how the table can tell that they have done each. */

import { Observable } from "../platform/observable";
import { browserMemory } from "../platform/storage";
import { mayAct } from "../protocol/contents";
import type { Picture } from "../protocol/picture";
import type { Stage } from "../table/stage/stage";

/** The gesture, and the rest of the sentence. */
type Wording = readonly [string, string];

export interface Lesson {
  readonly name: string;
  readonly byMouse: Wording;
  readonly byTouch: Wording;
  readonly appliesTo: (picture: Picture) => boolean;
}

const hasDeck = ({ spaces, counts }: Picture): boolean =>
  [...spaces.values()].some(({ id, role }) => role === "draw" && Boolean(counts.get(id)?.count));

export const LESSONS = [
  {
    name: "drag",
    byMouse: ["Drag", "a card or a piece to move it."],
    byTouch: ["Drag", "a card or a piece to move it."],
    appliesTo: mayAct,
  },
  {
    name: "menu",
    byMouse: ["Right-click", "anything for all that it can do."],
    byTouch: ["Press and hold", "anything for all that it can do."],
    appliesTo: mayAct,
  },
  {
    name: "draw",
    byMouse: ["Double-click", "a deck to draw a card."],
    byTouch: ["Double-tap", "a deck to draw a card."],
    appliesTo: (picture) => mayAct(picture) && hasDeck(picture),
  },
  {
    name: "look",
    byMouse: ["Scroll", "to zoom. Drag the felt to look around."],
    byTouch: ["Pinch", "to zoom. Drag the felt to look around."],
    appliesTo: () => true,
  },
] as const satisfies Lesson[];

/** In a game without hands, a double-click deals to the waste or takes a card out. */
const DRAWING = ["draw", "deal", "takeOut"];

type Name = (typeof LESSONS)[number]["name"];

/** The names of the lessons that this browser is past. */
export const progress = new Observable({ learned: browserMemory.get("hints")?.split(" ") ?? [] });

function remember(learned: string[]): void {
  browserMemory.set("hints", learned.join(" "));
  progress.update({ learned });
}

function learn(name: Name): void {
  if (!progress.state.learned.includes(name)) remember([...progress.state.learned, name]);
}

export const dismissHints = (): void => remember(LESSONS.map(({ name }) => name));

export const showHintsAgain = (): void => remember([]);

/** Ticks lessons off as they are done, in any order. Returns what stops it. */
export function watchLearner({ interaction, overlays, client, camera }: Stage): () => void {
  const releases = [
    interaction.subscribe(() => interaction.state.carry && learn("drag")),
    overlays.subscribe(() => overlays.state.menu && learn("menu")),
    client.acted.subscribe((command) => DRAWING.includes(command.do) && learn("draw")),
    camera.subscribe(() => camera.isMovedByHand && learn("look")),
  ];
  return () => {
    for (const release of releases) release();
  };
}
