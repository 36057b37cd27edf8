import { around, type Bounds, ORIGIN, overlap, type Point } from "../../geometry/pose";
import { takesEachAlone } from "../../prediction/model/poses";
import { isBoundless } from "../../table/layout/boardShapes";
import type { Modifiers } from "../../table/stage/gesture";
import { boundsOf, shifted } from "../geometry/boxes";
import { type Guide, type Leading, type Snap, snap } from "../geometry/snapping";
import type { EditSession } from "../model/session";
import { goesWith, isSpace, keysOf, type Thing } from "../model/things";

/** In pixels. */
const PULL = 6;
/** In millimetres: between spaces that are pushed together, and the step where the table has no grid. */
const GAP = 4;
const STEP = 1;
const FREE_STEP = 0.1;

/** What a drag snaps to: all that is in sight and stays behind, and the table itself. */
export class Snapper {
  private readonly neighbours: Bounds[];
  private readonly gap: number;

  constructor(
    private readonly session: EditSession,
    moving: readonly Thing[] = [],
  ) {
    const { picture, camera } = session.stage;
    const [things, keys] = [session.things(), keysOf(moving)];
    const { viewport, zoom } = camera.view;
    const inSight = around(camera.view, Math.max(viewport.width, viewport.height) / 2 / zoom);
    const hasOwnPlace = ({ spaces: [space], pieces: [piece] }: Thing) => {
      const holder = picture.spaces.get(piece?.space ?? 0);
      return space ? !isBoundless(picture, space) : !holder || takesEachAlone(holder);
    };
    const still = things.all.filter((thing) => hasOwnPlace(thing) && !goesWith(things, keys, thing));
    const table = around(ORIGIN, picture.welcome.width / 2, picture.welcome.height / 2);
    this.neighbours = [...still.map(({ box }) => boundsOf(box)).filter((it) => overlap(it, inSight)), table];
    this.gap = moving.length && !moving.some(isSpace) ? 0 : GAP;
  }

  /** Alt or Ctrl does the opposite of the switch. */
  isOn({ altKey, ctrlKey, metaKey }: Modifiers): boolean {
    return this.session.state.snaps !== Boolean(altKey || ctrlKey || metaKey);
  }

  box(bounds: Bounds, keys: Modifiers, leading?: readonly [Leading, Leading]): Snap {
    const { picture, camera } = this.session.stage;
    const [on, pull] = [this.isOn(keys), PULL / camera.view.zoom];
    const grid = on ? picture.welcome.grid || STEP : FREE_STEP;
    return snap(bounds, { neighbours: on ? this.neighbours : [], gap: this.gap, pull, grid }, leading);
  }

  point(at: Point, keys: Modifiers, leading?: readonly [Leading, Leading]): { at: Point; guides: readonly Guide[] } {
    const { by, guides } = this.box(around(at, 0), keys, leading);
    return { at: shifted({ x: at.x, y: at.y }, by), guides };
  }
}
