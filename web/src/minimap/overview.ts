import { assetArrived } from "../cards/assets";
import { corners } from "../geometry/outline";
import { around, type Bounds, type Point, toTable, turned, union } from "../geometry/pose";
import { Observable } from "../platform/observable";
import { spacesOn } from "../protocol/contents";
import { isBoundless } from "../table/layout/boardShapes";
import { fromScreen, toScreen, type View } from "../table/layout/camera";
import { stripHeight } from "../table/layout/handStrip";
import type { Stage } from "../table/stage/stage";
import { isOnTheFelt, mapView, paintMap } from "./painting";

/** However busy the table is, the pieces are gone through no more often than this. */
const SURVEY_MS = 250;
/** In pixels. A space whose rim is this little cut off is as good as in view. */
const SLACK = 24;

interface OverviewState {
  /** Null while all the spaces and pieces are in view. */
  readonly map: View | null;
}

/**
 * Keeps the minimap true. The spaces and pieces are surveyed and painted only after they change, and never during a
 * drag or a pan. All that a frame costs is the four corners of the view.
 */
export class Overview extends Observable<OverviewState> {
  readonly canvas = document.createElement("canvas");
  /** Of the view, on the map. */
  frame: SVGPathElement | null = null;
  private isSteered = false;
  private surveyed: unknown[] = [];
  private surveyedAt = -Infinity;
  private alarm = 0;
  private whole: View | null = null;
  /** Round all that is in play, in millimetres, on the screen's axes. */
  private extent: Bounds | null = null;
  private isPainted = false;
  private assets = 0;

  constructor(private readonly stage: Stage) {
    super({ map: null });
  }

  /** Returns what stops it. */
  start(): () => void {
    const releases = [this.stage.drawn.subscribe(this.follow), assetArrived.subscribe(() => this.assets++)];
    this.follow();
    return () => {
      for (const release of releases) release();
      clearTimeout(this.alarm);
      this.alarm = 0;
    };
  }

  /** Brings what lies under a point of the map to the middle of the view. */
  steer(to: Point, eased: boolean): void {
    if (!this.whole) return;
    const { camera } = this.stage;
    const { right, bottom } = this.clearPart();
    this.isSteered = true;
    camera.place(fromScreen(this.whole, to), { x: right / 2, y: bottom / 2 }, camera.view.zoom, eased);
  }

  letGo(): void {
    this.isSteered = false;
    this.follow();
  }

  readonly follow = (): void => {
    const { stage } = this;
    this.surveyIfDue();
    const map = this.isSteered || this.isAnyOutOfView() ? this.whole : null;
    this.update({ map });
    if (!map) return;
    if (!this.isPainted) paintMap(this.canvas, map, stage.picture, stage.layout(), stage.client.now());
    this.isPainted = true;
    const { right, bottom } = this.clearPart();
    const rim = [0, right, right, 0].map((x, corner) => {
      const at = toScreen(map, fromScreen(stage.camera.view, { x, y: corner < 2 ? 0 : bottom }));
      return `${at.x.toFixed(1)} ${at.y.toFixed(1)}`;
    });
    // The outer square, far out of sight, makes a shade of all that is not in view.
    const path = `M${rim.join("L")}Z M-9999 -9999H9999V9999H-9999Z`;
    if (this.frame?.getAttribute("d") !== path) this.frame?.setAttribute("d", path);
  };

  private surveyIfDue(): void {
    const { stage } = this;
    const { view, heading } = stage.camera;
    const { carry, panning } = stage.interaction.state;
    const inputs = [stage.layout(), this.assets, heading, view.viewport];
    if (carry || panning || this.isSteered || inputs.every((input, index) => input === this.surveyed[index])) return;
    const isTurnedOrResized = this.surveyed[2] !== heading || this.surveyed[3] !== view.viewport;
    const wait = isTurnedOrResized ? 0 : this.surveyedAt + SURVEY_MS - performance.now();
    if (wait > 0) {
      this.alarm ||= window.setTimeout(() => {
        this.alarm = 0;
        this.follow();
      }, wait);
      return;
    }
    this.surveyed = inputs;
    this.surveyedAt = performance.now();
    this.extent = extentInPlay(stage, heading);
    const whole = mapView(stage.picture.welcome, heading, view.viewport);
    if (JSON.stringify(whole) !== JSON.stringify(this.whole)) this.whole = whole;
    this.isPainted = false;
  }

  private isAnyOutOfView(): boolean {
    const { view, heading } = this.stage.camera;
    const { extent } = this;
    if (!extent || !view.viewport.width) return false;
    // Half way through a turn, the corners of any table swing out of view.
    if (view.angle !== heading) return this.state.map !== null;
    const first = toScreen(view, turned(extent.left, extent.top, heading));
    const last = toScreen(view, turned(extent.right, extent.bottom, heading));
    const { right, bottom } = this.clearPart();
    return Math.max(-first.x, -first.y, last.x - right, last.y - bottom) > SLACK;
  }

  private clearPart(): Pick<Bounds, "right" | "bottom"> {
    const { viewport } = this.stage.camera.view;
    return { right: viewport.width, bottom: viewport.height - stripHeight(this.stage.picture, viewport) };
  }
}

function extentInPlay(stage: Stage, angle: number): Bounds | null {
  const { picture } = stage;
  const rims = spacesOn(picture, 0)
    .filter((space) => space.onTable && space.visible && !isBoundless(picture, space))
    .flatMap((space) => corners(space).map((corner) => toTable(space, { ...corner, rotation: 0 })));
  const points = [...rims, ...stage.layout().sprites.filter(isOnTheFelt)];
  return points.length ? points.map(({ x, y }) => around(turned(x, y, -angle), 0)).reduce(union) : null;
}
