import { lazy, Suspense } from "react";
import { useField } from "../observable";
import type { Stage } from "../table/stage";

const DeckBuilder = lazy(() => import("./DeckBuilder"));

export function DeckSheet({ stage }: { stage: Stage }) {
  return <Suspense>{useField(stage.overlays, "sheet") === "deck" && <DeckBuilder stage={stage} />}</Suspense>;
}
