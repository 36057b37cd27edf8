import { type Pen, penOf } from "../../cards/pen";
import { type Bounds, overlap, type Size, union } from "../../geometry/pose";

/** Something to paint, in CSS pixels. */
export interface Drawing {
  readonly key: string;
  /** All that it touches, shadow included. */
  readonly bounds: Bounds;
  /** All that its look depends on. While these stay the same, it is not painted again. */
  readonly inputs: readonly unknown[];
  paint(pen: Pen): void;
}

/** Past this many changed patches, one large one is quicker. */
const MOST_PATCHES = 6;

/** A canvas that keeps what it has, and repaints only the patches where its drawings changed. */
export class Layer {
  readonly canvas = document.createElement("canvas");
  private readonly pen = penOf(this.canvas);
  private painted = new Map<string, { drawing: Drawing; under: string | undefined }>();
  private density = 0;

  resize({ width, height }: Size, density: number): void {
    const [across, down] = [Math.round(width * density), Math.round(height * density)];
    if (this.canvas.width === across && this.canvas.height === down && this.density === density) return;
    Object.assign(this.canvas, { width: across, height: down });
    Object.assign(this.canvas.style, { width: `${across / density}px`, height: `${down / density}px` });
    this.density = density;
    this.painted.clear();
  }

  /** Says whether anything had to be painted. */
  show(drawings: readonly Drawing[]): boolean {
    const patches = this.changes(drawings);
    for (const patch of patches.length > MOST_PATCHES ? [patches.reduce(union)] : merged(patches)) {
      this.repaint(patch, drawings);
    }
    return patches.length > 0;
  }

  contents(): ({ key: string } & Bounds)[] {
    return [...this.painted].map(([key, { drawing }]) => ({ key, ...drawing.bounds }));
  }

  private changes(drawings: readonly Drawing[]): Bounds[] {
    const before = this.painted;
    const patches: Bounds[] = [];
    this.painted = new Map();
    let under: string | undefined;
    for (const drawing of drawings) {
      const old = before.get(drawing.key);
      before.delete(drawing.key);
      const same = old?.drawing.inputs.every((input, index) => input === drawing.inputs[index]);
      if (!same || old?.under !== under) patches.push(drawing.bounds, ...(old ? [old.drawing.bounds] : []));
      this.painted.set(drawing.key, { drawing, under });
      under = drawing.key;
    }
    for (const { drawing } of before.values()) patches.push(drawing.bounds);
    return patches;
  }

  private repaint(patch: Bounds, drawings: readonly Drawing[]): void {
    const { pen, density, canvas } = this;
    // Whole device pixels, or the patch's own edge would be blended and show as a seam.
    const left = Math.max(0, Math.floor(patch.left * density) - 1);
    const top = Math.max(0, Math.floor(patch.top * density) - 1);
    const right = Math.min(canvas.width, Math.ceil(patch.right * density) + 1);
    const bottom = Math.min(canvas.height, Math.ceil(patch.bottom * density) + 1);
    if (right <= left || bottom <= top) return;
    pen.save();
    pen.beginPath();
    pen.rect(left, top, right - left, bottom - top);
    pen.clip();
    pen.clearRect(left, top, right - left, bottom - top);
    pen.scale(density, density);
    const cleared = { left: left / density, top: top / density, right: right / density, bottom: bottom / density };
    for (const drawing of drawings) {
      if (!overlap(drawing.bounds, cleared)) continue;
      pen.save();
      drawing.paint(pen);
      pen.restore();
    }
    pen.restore();
  }
}

function merged(patches: readonly Bounds[]): Bounds[] {
  let apart: Bounds[] = [];
  for (const patch of patches) {
    const touching = apart.filter((other) => overlap(other, patch));
    apart = [...apart.filter((other) => !touching.includes(other)), touching.reduce(union, patch)];
  }
  return apart;
}
