import { useSyncExternalStore } from "react";
import { valueAt } from "../../editor/gameFile/form";
import { useField } from "../../platform/observable";
import { type Options, Pick } from "../../ui/inputs";
import type { Drafts } from "../model/drafts";

const USUAL = { min: 1, max: 8, seats: 4 };
const MOST_SEATS = 12;

/** The player count and variant that the Layout tab shows, and that Try it starts. */
export function ShowingChoices({ drafts }: { drafts: Drafts }) {
  const showing = useField(drafts, "showing");
  const game = useSyncExternalStore(drafts.subscribe, () => drafts.game);
  const bound = (end: "min" | "max") => Math.min(Number(valueAt(game, ["players", end])) || USUAL[end], MOST_SEATS);
  const [least, most] = [bound("min"), bound("max")];
  const counts: Options<string> = Array.from({ length: Math.max(most - least + 1, 0) }, (_, index) => [
    `${least + index}`,
    least + index === 1 ? "1 player" : `${least + index} players`,
  ]);
  const variants: Options<string> = Object.keys(game.variants ?? {}).map((key) => [
    key,
    String(valueAt(game, ["variants", key, "name"]) ?? key),
  ]);
  return (
    <div className="row">
      {counts.length > 1 && (
        <Pick
          label="Players shown"
          options={counts}
          value={String(Math.min(Math.max(showing.players ?? USUAL.seats, least), most))}
          onChange={(players) => drafts.update({ showing: { ...showing, players: Number(players) } })}
        />
      )}
      {variants.length > 0 && (
        <Pick
          label="Variant shown"
          options={[["", "No variant"], ...variants]}
          value={variants.find(([key]) => key === showing.variant)?.[0] ?? ""}
          onChange={(variant) => drafts.update({ showing: { ...showing, variant: variant || null } })}
        />
      )}
    </div>
  );
}
