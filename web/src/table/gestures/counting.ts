import { distance, type Point } from "../../geometry/pose";
import type { PieceView } from "../../protocol/wire.generated";
import { openValues } from "../menus/openMenu";
import { isWritten, nameUnder, stepping, valuesOf } from "../menus/values";
import { aimOf } from "../stage/focus";
import type { Target } from "../stage/interaction";
import type { Stage } from "../stage/stage";
import { stepFor } from "./shortcuts";

/** In pixels. */
const STILL = 4;

/** + and − over a card's live value or counter. Elsewhere on the card, they open the list of them. */
export class Counting {
  /** Tokens shift and vanish as they are counted, so a pointer that stays still goes on meaning the same one. */
  private last: { at: Point; key: string; name: string } | undefined;

  constructor(private readonly stage: Stage) {}

  /** Says whether the key was used. */
  press(pieces: readonly PieceView[], event: KeyboardEvent): boolean {
    const { picture, client, overlays, interaction } = this.stage;
    const by = stepFor(event);
    const { at, target } = (by && aimOf(this.stage)) || {};
    if (!at || target?.kind !== "card") return false;
    const values = valuesOf(picture, pieces);
    const name = interaction.state.focus ? undefined : this.nameAt(target, target.sprite.key, at);
    const value = values.find(({ rule }) => rule.name === name);
    if (value?.keptFor) overlays.update({ remark: { text: `Only ${value.keptFor} can change ${value.rule.label}.` } });
    else if (value && !isWritten(value.rule)) client.act(stepping(value, by));
    else if (values.length) openValues(this.stage, pieces, at);
    return values.length > 0;
  }

  private nameAt(target: Target, key: string, at: Point): string | undefined {
    const { stage, last } = this;
    if (last?.key === key && distance(last.at, at) <= STILL) return last.name;
    const name = nameUnder(stage, target, at);
    this.last = name ? { at, key, name } : undefined;
    return name;
  }
}
