import { isSpread, slotsFor } from "../../../geometry/arrangement";
import { corners, type Outline } from "../../../geometry/outline";
import { reach } from "../../../geometry/pose";
import { boardOf } from "../../gameFile/board";
import { hasTwoSides, pieceOf } from "../../gameFile/pieces";
import { type Keys, keysOf, listOf, pairOf } from "../../gameFile/schema";
import type { Slot } from "../../gameFile/slot";

export const ANCHORS = ["topLeft", "top", "topRight", "left", "centre", "right", "bottomLeft", "bottom", "bottomRight"];
const MOST_SHOWN = 12;

/** A board's cell, or else the space. */
function groundOf(space: Slot): Outline {
  const grid = space.at("grid").value;
  if (grid) {
    const { type, box } = boardOf({ ...keysOf(grid), open: true });
    const shape = (
      { square: "rectangle", hex: "hexagon", graph: "ellipse", track: "rectangle", map: "rectangle" } as const
    )[type];
    return { shape, width: box[0], height: box[1], points: [] };
  }
  const points = listOf(space.get("points")).map((point) => pairOf(point) ?? ([0, 0] as const));
  const shape = (points.length ? "polygon" : space.get("shape")) as Outline["shape"];
  const [width, height] = pairOf(shape === "point" ? 2 * Number(space.get("reach")) : space.get("size")) ?? [70, 95];
  return { shape, width, height, points };
}

function Shape({ outline, fill }: { outline: Outline; fill?: string | undefined }) {
  return ["ellipse", "point"].includes(outline.shape) ? (
    <ellipse rx={outline.width / 2} ry={outline.height / 2} style={{ fill }} />
  ) : (
    <polygon points={String(corners(outline).flatMap(({ x, y }) => [x, y]))} style={{ fill }} />
  );
}

/** The place after each arrival in turn, when all are dropped on one point. */
export function LandingPreview({ space, rows, component }: { space: Slot; rows: readonly Keys[]; component: Keys }) {
  const ground = groundOf(space);
  const { form, size, color } = pieceOf(component);
  const shape = form === "hexagon" ? form : ["disc", "pawn", "ring"].includes(form) ? "ellipse" : "rectangle";
  const piece: Outline = { shape, width: size[0], height: size[1], points: [] };
  const pattern = {
    ...ground,
    arrangement: String(space.get("arrangement")),
    gap: Number(space.get("gap")),
    align: space.get("align") === "start" ? ("start" as const) : ("centre" as const),
    columns: Number(space.get("columns")) || null,
  };

  const after = (arrivals: readonly Keys[]) => {
    const order: number[] = [];
    for (const [index, { depth }] of arrivals.entries())
      order.splice(Math.max(0, index - Number(depth ?? 0)), 0, index);
    const slots = slotsFor(
      pattern,
      arrivals.map(() => piece),
    );
    return order.map((index, level) => {
      const row = arrivals[index] ?? {};
      const anchor = ANCHORS.includes(String(row.anchor)) ? ANCHORS.indexOf(String(row.anchor)) : 4;
      const [dx, dy] = pairOf(row.offset) ?? [0, 0];
      const slot = (isSpread(pattern) && slots[level]) || { x: 0, y: 0, rotation: 0 };
      const x = slot.x + dx + (((anchor % 3) - 1) * ground.width) / 2;
      const y = slot.y + dy + ((Math.floor(anchor / 3) - 1) * ground.height) / 2;
      return { index, row, x, y, rotation: slot.rotation + Number(row.rotation ?? 0) };
    });
  };
  const frames = rows.slice(0, MOST_SHOWN).map((_, last) => after(rows.slice(0, last + 1)));
  const half = (axis: "x" | "y") =>
    1.1 *
    Math.max(
      ...corners(ground).map((corner) => Math.abs(corner[axis])),
      ...frames.flat().map((each) => Math.abs(each[axis]) + reach(piece, each.rotation)[axis]),
    );
  const [across, down] = [half("x"), half("y")];

  return (
    <div className="landing-preview">
      {frames.map((landed, last) => (
        <figure key={landed.length}>
          <svg
            className="drawing"
            role="img"
            aria-label={`After ${last + 1} have landed`}
            viewBox={`${-across} ${-down} ${2 * across} ${2 * down}`}
          >
            <Shape outline={ground} />
            {landed.map(({ index, row, x, y, rotation }) => {
              const state = listOf(component.states)
                .map(keysOf)
                .find(({ name }) => name === row.state);
              const isDown = row.faceUp === false && hasTwoSides(component);
              const turn = rotation + (row.state === "exhausted" ? 90 : 0);
              return (
                <g
                  key={index}
                  className="piece"
                  data-down={isDown || undefined}
                  transform={`translate(${x} ${y}) rotate(${turn})`}
                >
                  <Shape outline={piece} fill={isDown ? undefined : String(state?.color ?? color ?? "")} />
                  <text fontSize={Math.min(...size) * 0.6}>{index + 1}</text>
                </g>
              );
            })}
          </svg>
          <figcaption className="clipped">{String(rows[last]?.name ?? `Drop ${last + 1}`)}</figcaption>
        </figure>
      ))}
    </div>
  );
}
