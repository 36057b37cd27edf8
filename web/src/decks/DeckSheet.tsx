import { lazy } from "react";
import { useField } from "../platform/observable";
import { backToPlay } from "../table/stage/backToPlay";
import type { Stage } from "../table/stage/stage";
import { Fetched, Loading } from "../ui/Safeguards";

const DeckBuilder = lazy(() => import("./DeckBuilder"));

export function DeckSheet({ stage }: { stage: Stage }) {
  if (useField(stage.overlays, "sheet") !== "deck") return null;
  return (
    <Fetched
      meanwhile={<Loading text="Opening the deck builder…" />}
      onFailure={() => backToPlay(stage, "The deck builder")}
    >
      <DeckBuilder stage={stage} />
    </Fetched>
  );
}
