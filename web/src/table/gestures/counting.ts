import { nameAt } from "../../cards/marking";
import type { PieceView } from "../../connection/wire.generated";
import { distance, type Point } from "../../geometry/pose";
import { raised } from "../../hand/strip";
import { isWritten, stepping, valuesOf } from "../menus/values";
import { pointOnFace, targetAt } from "../scene/hitTest";
import type { Stage } from "../stage";
import { stepFor } from "./shortcuts";

/** In pixels. */
const STILL = 4;

/** + and − over a card's live value or counter. */
export class Counting {
  /** Tokens shift and vanish as they are counted, so a pointer that stays still goes on meaning the same one. */
  private last: { at: Point; key: string; name: string } | undefined;

  constructor(private readonly stage: Stage) {}

  /** Says whether the key was used. */
  press(pieces: readonly PieceView[], event: KeyboardEvent): boolean {
    const { picture, client } = this.stage;
    const by = stepFor(event);
    const name = by ? this.pointedAt() : undefined;
    const value = name && valuesOf(picture, pieces).find(({ rule }) => rule.name === name);
    if (!value || isWritten(value.rule)) return false;
    client.act(stepping(value, by));
    return true;
  }

  private pointedAt(): string | undefined {
    const { stage, last } = this;
    const at = stage.interaction.state.pointer;
    const target = at && targetAt(stage, at);
    if (!at || target?.kind !== "card") return undefined;
    const { key, side } = target.sprite;
    if (last?.key === key && distance(last.at, at) <= STILL) return last.name;
    const name = nameAt(side, pointOnFace(stage, raised(target.sprite), at));
    this.last = name ? { at, key, name } : undefined;
    return name;
  }
}
