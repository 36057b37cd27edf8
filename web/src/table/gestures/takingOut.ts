import { type Look, UNKNOWN } from "../../cards/look";
import type { Point } from "../../geometry/pose";
import { tidy } from "../../geometry/units";
import { type Landing, landingOf } from "../../prediction/actions/move";
import { EVERY_PIECE } from "../../prediction/model/boardSpots";
import { UNPLACED } from "../../prediction/model/places";
import { countIn, mayReach } from "../../protocol/contents";
import { KINDS } from "../../protocol/kinds.generated";
import { OPEN_TABLE, type Picture } from "../../protocol/picture";
import type { PieceView, TakeOut } from "../../protocol/wire.generated";
import { dispenses } from "../drawing/badges";
import { fromScreen } from "../layout/camera";
import { trayAt } from "../layout/handStrip";
import { onTable, type Sprite, standIn } from "../layout/sprite";
import { USUAL_WAY } from "../stage/dropChoices";
import type { Gesture } from "../stage/gesture";
import { targetAt } from "../stage/hitTest";
import { type Destination, NOTHING, type Target } from "../stage/interaction";
import type { Stage } from "../stage/stage";

/** A piece to ask the prediction about. No handle is a fraction, and nothing on the table is near this place. */
const IMAGINED: PieceView = { ...UNPLACED, id: 0.5, x: 1e6, y: 1e6, card: "", space: OPEN_TABLE };

let drawsBegun = 0;

/** A bag, a bowl or a space that is a bag. */
export interface Supply {
  readonly named: Pick<TakeOut, "space" | "pile">;
  /** What comes out, as far as that is known before it lands. */
  readonly look: Look;
  readonly component: number | undefined;
}

/** What a drag from here takes a piece out of. A selected bag or bowl is moved instead. */
export function supplyAt(stage: Stage, target: Target): Supply | null {
  if (target.kind === "space") {
    const { id, arrangement } = target.space;
    const gives = arrangement === "bag" && mayReach(stage.picture, id) && countIn(stage.picture, id) > 0;
    return gives ? { named: { space: id }, look: UNKNOWN, component: undefined } : null;
  }
  if (target.kind !== "card" || target.sprite.frame !== "table" || !dispenses(target.sprite)) return null;
  const { card, side } = target.sprite;
  if (!stage.mayHandle(card) || stage.interaction.state.selection.has(card.id)) return null;
  return { named: { pile: card.id }, look: side.inlays?.[0] ?? UNKNOWN, component: side.details?.inlays[0]?.component };
}

/** One piece hangs from the pointer, but stays in its bag or bowl until it is let go. So nothing is seen of a blind draw. */
export class TakingOut implements Gesture {
  private readonly sprite: Sprite;
  private imagined: { readonly from: Picture; readonly picture: Picture } | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly supply: Supply,
  ) {
    stage.select([]);
    this.sprite = standIn(`drawn out ${++drawsBegun}`, supply.look, onTable(IMAGINED));
  }

  move(pointer: Point): Gesture {
    const plainly = { held: [], angles: [], ids: NOTHING, ...USUAL_WAY, faceUp: null };
    const carry = { ...plainly, pointer, destination: this.aim(pointer), drawnOut: this.sprite };
    this.stage.interaction.update({ carry });
    return this;
  }

  release(pointer: Point): void {
    const { stage, supply } = this;
    const destination = this.aim(pointer);
    if (destination.kind === "strip") stage.client.act({ do: "takeOut", ...supply.named, into: destination.space.id });
    else if (destination.kind === "table" && destination.landing) {
      const { at, dropPreview } = destination.landing;
      const { x, y } = at;
      const shown = { ...this.sprite, ...(dropPreview?.lying.get(IMAGINED.id)?.pose ?? at) };
      stage.motion.land([shown.key]);
      stage.actShowing({ do: "takeOut", ...supply.named, at: [x, y] }, shown);
    }
    this.cancel();
  }

  cancel(): void {
    this.stage.interaction.update({ carry: null });
  }

  survives(): boolean {
    const { pile, space = 0 } = this.supply.named;
    return pile ? this.stage.picture.pieces.has(pile) : this.stage.picture.spaces.has(space);
  }

  private aim(pointer: Point): Destination {
    const { stage, supply } = this;
    const { picture } = stage;
    const tray = trayAt(stage.strip(), pointer);
    if (tray?.space.reachable && tray.space.id !== supply.named.space) {
      return { kind: "strip", space: tray.space, index: countIn(picture, tray.space.id), scale: tray.scale };
    }
    const over = supplyAt(stage, targetAt(stage, pointer))?.named;
    if (tray || (over && over.pile === supply.named.pile && over.space === supply.named.space)) return { kind: "back" };
    const { x, y } = fromScreen(stage.camera.view, pointer);
    const at = { x: tidy(x), y: tidy(y) };
    return { kind: "table", gathered: false, landing: this.landingAt(at) };
  }

  /** What a bag gives is not known, so only a space that would take anything can be promised. */
  private landingAt(at: Point): Landing | null {
    const from = this.stage.picture;
    const { components } = from.welcome;
    const component = this.supply.component ?? components.findIndex(({ kind }) => kind === "token");
    if (this.imagined?.from !== from) {
      const pieces = new Map(from.pieces).set(IMAGINED.id, { ...IMAGINED, component });
      this.imagined = { from, picture: { ...from, pieces } };
    }
    const landing = landingOf(this.imagined.picture, {
      do: "move",
      drops: [{ piece: IMAGINED.id, ...at }],
      mode: "over",
    });
    const accepted = landing?.space?.accepts;
    if (!accepted || this.supply.component !== undefined) return landing;
    const takesAnything = components.every(({ kind }, index) => !KINDS[kind].isSupply || accepted.includes(index));
    if (!takesAnything) return { ...landing, space: undefined, dropPreview: undefined };
    // Nor can its row or its look, and its spot only where the board treats all pieces alike.
    const lying = landing.dropPreview?.lying.get(IMAGINED.id);
    const isSure = lying?.space.board?.snap.every(([key]) => key === EVERY_PIECE);
    const spots = new Map(lying && isSure ? [[IMAGINED.id, { ...lying, shown: undefined }]] : []);
    return { ...landing, dropPreview: { lying: spots, choice: undefined } };
  }
}
