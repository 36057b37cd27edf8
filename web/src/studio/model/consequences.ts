import type { Consequence } from "../../editor/gameFile/asking";
import type { GameDocument } from "../../editor/gameFile/form";
import { Offers } from "../../editor/gameFile/offers";
import { sentenceOf } from "../../editor/gameFile/sentences";
import type { Dependent } from "./api";

export function consequencesOf(dependents: readonly Dependent[], game: GameDocument): Consequence[] {
  const offers = new Offers({ game, cards: {}, fields: [], atTable: false });
  return dependents.map(({ what, fate, step }) => ({
    text: `${what} ${fate}.`,
    detail: step ? sentenceOf(step, offers) : undefined,
  }));
}
