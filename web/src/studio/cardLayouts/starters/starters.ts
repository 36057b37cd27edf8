/** The starting templates. Each lays itself out round the columns that a set has, and needs no picture files. */

import type { Look } from "../../../cards/look";
import type { Size } from "../../../geometry/pose";
import type { Layout } from "../../model/schema";
import type { CardSet } from "../../model/tabs";
import { classic } from "./classicDesign";
import { clean } from "./cleanDesign";
import { columnsOf } from "./columns";
import { comic } from "./comicDesign";
import { Drafting } from "./drafting";
import { medallion } from "./medallionDesign";
import { showcase } from "./showcaseDesign";
import { starship } from "./starshipDesign";
import { storybook } from "./storybookDesign";

/** It answers with the colour of the paper. */
type Design = (card: Drafting) => string;

const DESIGNS: Record<string, Design> = {
  Classic: classic,
  Showcase: showcase,
  Clean: clean,
  Starship: starship,
  Storybook: storybook,
  Comic: comic,
};
/** In millimetres. */
const SMALLEST_CARD = 40;

export function startersFor(
  set: CardSet,
  isPicture: (field: string) => boolean,
  size: Size,
  form: Look["form"],
): Layout[] {
  const columns = columnsOf(set, isPicture);
  const isCardLike =
    set.kind === "card" || (form === "rectangle" && Math.min(size.width, size.height) >= SMALLEST_CARD);
  const cards = Object.entries(isCardLike ? DESIGNS : {}).map(([name, design]) => {
    const card = new Drafting(columns, size);
    return { name, background: design(card), regions: card.regions };
  });
  return set.kind === "card" || (set.kind === "sheet" && cards.length)
    ? cards
    : [medallion(set, size, form, columns.art), ...cards];
}
