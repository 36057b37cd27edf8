/** Has the unsaved game set up for every number of players and every variant, beside the one table that is shown. */

import type { GameDocument, Objection } from "../../editor/gameFile/form";
import type { Misfit } from "../../editor/model/target";
import { counted } from "../../text/counted";
import { post } from "../model/api";
import type { Drafts } from "../model/drafts";

interface Survey {
  readonly objections: readonly Objection[];
  readonly warnings: readonly Objection[];
  readonly misfits: readonly { players: number; variant: string | null; outlines: [number, number][][] }[];
}

const NOTHING: Survey = { objections: [], warnings: [], misfits: [] };

export class ConfigurationChecker {
  private survey = NOTHING;
  private game: GameDocument = {};
  /** One request is under way at a time. `stale` is one that is out of date already. */
  private asking: "no" | "yes" | "stale" = "no";

  constructor(
    private readonly drafts: Drafts,
    private readonly onFound: () => void,
  ) {}

  /** The misfit is that of the table that is shown, if it has one. */
  get found(): Omit<Survey, "misfits"> & { game: GameDocument; misfit: Misfit | undefined } {
    const [{ misfits, ...rest }, { showing }] = [this.survey, this.drafts.state];
    const alike = misfits.filter(({ variant }) => variant === showing.variant);
    const first = alike.find(({ players }) => players === showing.players) ?? alike[0] ?? misfits[0];
    const misfit = first && {
      label: `Overlap with ${counted(first.players, "player")}${first.variant ? ` in ${first.variant}` : ""}`,
      outlines: first.outlines.map((rim) => rim.map(([x, y]) => ({ x, y }))),
    };
    return { ...rest, game: this.game, misfit };
  }

  async look(): Promise<void> {
    if (this.asking !== "no") {
      this.asking = "stale";
      return;
    }
    this.asking = "yes";
    const { game, renames } = this.drafts;
    const survey = await post<Survey>("survey", { game, renames }).catch(() => NOTHING);
    const isStale = this.asking !== "yes";
    this.asking = "no";
    if (isStale) return this.look();
    [this.survey, this.game] = [survey, game];
    this.onFound();
  }
}
