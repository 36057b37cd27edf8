import { totalOf } from "../cards/sheetFields";
import { BOX, componentOf, type Picture, TRASH } from "../protocol/picture";

/** A seat's total over the score pads in play whose faces this viewer sees, or null if none has a score for it. */
export function padTotal(picture: Picture, seat: number): number | null {
  const totals = [...picture.pieces.values()]
    .filter(({ component, space }) => space !== TRASH && space !== BOX && componentOf(picture, component).rows.length)
    .flatMap(({ details }) => totalOf(details?.writing ?? [], seat) ?? []);
  return totals.length ? Math.round(totals.reduce((sum, each) => sum + each) * 1000) / 1000 : null;
}
