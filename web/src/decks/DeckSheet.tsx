import { lazy } from "react";
import { useField } from "../observable";
import { Fetched, Loading } from "../panels/Safeguards";
import { backToPlay } from "../table/backToPlay";
import type { Stage } from "../table/stage";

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
