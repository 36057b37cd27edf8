/** Positions and turned rectangles: millimetres and clockwise degrees, with y pointing down. */

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Pose extends Point {
  readonly rotation: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** An upright rectangle. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const ORIGIN: Pose = { x: 0, y: 0, rotation: 0 };

// The server's allowance for a point that rounding has moved just off an edge.
export const TOLERANCE = 1e-6;

export const radians = (degrees: number): number => degrees * (Math.PI / 180);

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

/** The shortest turn from one angle to another. */
export const turnBetween = (from: number, to: number): number => ((((to - from) % 360) + 540) % 360) - 180;

export function turned(x: number, y: number, degrees: number): Point {
  if (!degrees) return { x, y };
  const cos = Math.cos(radians(degrees));
  const sin = Math.sin(radians(degrees));
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** A pose given from the centre and axes of `outer`, as the table sees it. */
export function toTable(outer: Pose, inner: Pose): Pose {
  const { x, y } = turned(inner.x, inner.y, outer.rotation);
  return { x: outer.x + x, y: outer.y + y, rotation: outer.rotation + inner.rotation };
}

export function toLocal(outer: Pose, point: Point): Point {
  return turned(point.x - outer.x, point.y - outer.y, -outer.rotation);
}

/** Where a pose ends up when what it lies on goes from one pose to another. */
export function carried(pose: Pose, from: Pose, to: Pose): Pose {
  return toTable(to, { ...toLocal(from, pose), rotation: pose.rotation - from.rotation });
}

export function covers(rectangle: Pose, size: Size, point: Point): boolean {
  const { x, y } = toLocal(rectangle, point);
  return Math.abs(x) <= size.width / 2 + TOLERANCE && Math.abs(y) <= size.height / 2 + TOLERANCE;
}

/** How far a turned rectangle extends from its centre, across and down. */
export function reach(size: Size, rotation: number): Point {
  const { x: cos, y: sin } = turned(1, 0, rotation);
  return {
    x: (Math.abs(size.width * cos) + Math.abs(size.height * sin)) / 2,
    y: (Math.abs(size.width * sin) + Math.abs(size.height * cos)) / 2,
  };
}

export function around(centre: Point, across: number, down = across): Bounds {
  return { left: centre.x - across, top: centre.y - down, right: centre.x + across, bottom: centre.y + down };
}

export function union(a: Bounds, b: Bounds): Bounds {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

export function overlap(a: Bounds, b: Bounds): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

export const within = (bounds: Bounds, point: Point): boolean => overlap(bounds, around(point, 0));

export const middleOf = ({ left, top, right, bottom }: Bounds): Point => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
});
