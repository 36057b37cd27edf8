import type { Consequence } from "../editor/asking";
import type { GameDocument } from "../editor/form";
import { Offers } from "../editor/inspector/offers";
import { sentenceOf } from "../editor/inspector/sentences";
import type { Dependent } from "./api";

export function consequencesOf(dependents: readonly Dependent[], game: GameDocument): Consequence[] {
  const offers = new Offers({ game, cards: {}, fields: [], atTable: false });
  return dependents.map(({ what, fate, step }) => ({
    text: `${what} ${fate}.`,
    detail: step ? sentenceOf(step, offers) : undefined,
  }));
}
