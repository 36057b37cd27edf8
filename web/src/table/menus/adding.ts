/** What the piece browser offers, and putting one of those on the table. */

import { backOf } from "../../cards/look";
import type { Point } from "../../geometry/pose";
import { type Picture, type Side, sideOf } from "../../protocol/picture";
import type { Add, ComponentView } from "../../protocol/wire.generated";
import { trayAt } from "../layout/handStrip";
import type { Offer } from "../stage/overlays";
import type { Stage } from "../stage/stage";
import { putToolDown } from "./annotating";
import { capitalised, isStock } from "./kinds";

export function offersAt(picture: Picture, forSetup: boolean): Offer[] {
  return picture.welcome.components.flatMap((view, component) => offersOf(picture, view, component, forSetup));
}

function offersOf(picture: Picture, view: ComponentView, component: number, forSetup: boolean): Offer[] {
  const offer = (label: string, side: Side, card: "" | null): Offer => ({
    label,
    component,
    stock: isStock(view),
    side,
    named: { component: view.name, card },
  });
  const label = capitalised(view.label);
  if (view.kind === "annotation") return [];
  if (view.front) return [offer(label, sideOf(picture, component, ""), "")];
  const back = backOf(picture, component);
  const blank = { ...back, seen: true, face: { ...back.face, paper: "#ffffff", items: [] } };
  // A whole set would show a guest what the catalogue holds.
  return [
    ...(picture.welcome.mayEdit ? [offer(`${label}: the whole set`, back, null)] : []),
    ...(view.kind === "card" && !forSetup ? [offer(`${label}: a blank card`, blank, "")] : []),
  ];
}

export function add(stage: Stage, { named }: Offer, count: number, where: Point | { space: number }): void {
  const place: Pick<Add, "at" | "space"> = "space" in where ? where : { at: [where.x, where.y] };
  const command: Add = { do: "add", ...named, count, ...place, upright: stage.upright };
  if (stage.editing) stage.editing.make(command);
  else stage.client.act(command);
}

/** The next click on the table, or on the hand strip, adds it there. */
export function takeUp(stage: Stage, offer: Offer, count: number): void {
  stage.overlays.update({ annotating: null, placing: offer });
  stage.setTool({
    kind: "place",
    preview: { component: offer.component },
    place: (at) => {
      const { pointer } = stage.interaction.state;
      const tray = pointer && trayAt(stage.strip(), pointer);
      putToolDown(stage);
      add(stage, offer, count, tray ? { space: tray.space.id } : at);
    },
  });
}
