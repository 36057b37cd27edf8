import { type MouseEvent, type SVGProps, useMemo } from "react";
import { cellNamed, Grid, hasNodes, type Spot, type SpotKind } from "../../../geometry/grids";
import { colorOf, cornersOfCell, regionOf } from "../../../table/layout/boardShapes";
import { boardOf, cellNames, extentOf, namedIn } from "../../gameFile/board";
import { type Keys, keysOf } from "../../gameFile/schema";
import { usePicture } from "../controls/files";
import { useInspecting } from "../controls/inspecting";

/** A picture that lies under a board, and has its centre at the board's. */
export interface Ground {
  readonly art: string;
  readonly size: readonly [number, number];
}

/** Half the sides of the felt that is shown to draw on, in millimetres. */
const ROOM_TO_DRAW = [-1, 1].map((way) => ({ x: 200 * way, y: 130 * way }));

interface Props extends Omit<SVGProps<SVGSVGElement>, "onClick"> {
  grid: Keys;
  kinds: readonly SpotKind[];
  chosen: readonly string[];
  /** Shows where a board of listed cells could grow. */
  withRim?: boolean;
  /** A graph is framed as it was before a drag began, so that it does not slide under the pointer. */
  framed?: Keys;
  ground?: Ground | undefined;
  onPick?: (spot: string, event: MouseEvent) => void;
}

export const spotUnder = (target: EventTarget | null): string | undefined =>
  (target as Element | null)?.closest<SVGElement>("[data-spot]")?.dataset.spot;

/** A board's cells or nodes, to point at. A picker beside it serves the keyboard. */
export function BoardDrawing({
  grid,
  kinds,
  chosen,
  withRim = false,
  framed = grid,
  ground,
  onPick,
  children,
  ...rest
}: Props) {
  const board = useMemo(() => boardOf(grid, withRim), [grid, withRim]);
  const lattice = useMemo(() => new Grid(board), [board]);
  const [isGraph, unit] = [hasNodes(board), Math.min(...board.box)];
  const spots = lattice.isOpen ? [] : lattice.spots(isGraph ? ["cells", "edges"] : kinds, () => true);
  const { nodes, outlines } = isGraph ? boardOf(framed) : board;
  const listed = [...nodes.map(([, x, y]) => ({ x, y })), ...outlines.flat().map(([x, y]) => ({ x, y }))];
  const isTraced = board.type === "map" || (board.type === "track" && board.isRound);
  const ends = ground && [-0.5, 0.5].map((way) => ({ x: ground.size[0] * way, y: ground.size[1] * way }));
  const centres = ends ?? (isGraph ? [...listed, ...(isTraced ? ROOM_TO_DRAW : [])] : spots);
  const margin = ground ? ground.size[0] / 40 : Math.max(...board.box) * (board.type === "graph" ? 2 : 0.6);
  const span = (axis: "x" | "y") => {
    const values = centres.length ? centres.map((each) => each[axis]) : [0];
    const [least, most] = [Math.min, Math.max].map((pick) => values.reduce((a, b) => pick(a, b))) as [number, number];
    return [least - margin, most - least + 2 * margin] as const;
  };
  const [[left, width], [top, height]] = [span("x"), span("y")];
  const rim = String(cornersOfCell(board).flatMap(({ x, y }) => [x, y]));
  const own = new Map(
    isGraph
      ? Object.entries(namedIn(grid))
      : cellNames(grid).map((name) => [String(cellNamed(name)), keysOf(grid.cells)[name] ?? {}]),
  );
  const picked = new Set(chosen.map((name) => lattice.find(name)?.name));
  const region = ({ name, x, y }: Spot) => regionOf(board, name)?.map((corner) => [corner[0] - x, corner[1] - y]);
  const outline = (spot: Spot, fill?: string) =>
    board.isRound ? (
      <ellipse rx={board.box[0] / 2} ry={board.box[1] / 2} style={{ fill }} />
    ) : (
      <polygon points={String(region(spot) ?? rim)} style={{ fill }} />
    );

  const drawn = (spot: Spot) => {
    const { name, kind, x, y } = spot;
    const { color, label, art, dropPolicy } = keysOf(own.get(name));
    const isOff = kind === "cells" && !isGraph && extentOf(grid) === "listed" && !own.has(name);
    const fill = isOff ? undefined : String(color ?? colorOf(board, cellNamed(name) ?? [0, 0]) ?? "");
    const words = String(label ?? (isGraph && kind === "cells" ? name : ""));
    return (
      <g
        key={name}
        data-spot={name}
        data-kind={kind}
        data-off={isOff || undefined}
        data-picked={picked.has(name) || undefined}
        transform={`translate(${x} ${y})`}
      >
        <title>{name}</title>
        {kind === "cells" ? (
          outline(spot, fill && ground ? `color-mix(in srgb, ${fill} 40%, transparent)` : fill)
        ) : (
          <circle r={unit / 8} />
        )}
        {!!art && <CellArt path={String(art)} size={[unit * 0.8, unit * 0.8]} />}
        {words && <text fontSize={Math.min(unit * 0.4, (unit * 1.7) / words.length)}>{words}</text>}
        {!!dropPolicy && <circle className="has-rules" cy={unit * 0.32} r={unit / 14} />}
      </g>
    );
  };
  const click = (event: MouseEvent) => {
    const spot = spotUnder(event.target);
    if (spot !== undefined) onPick?.(spot, event);
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the picker beside it does the same by keys.
    <svg
      className="drawing"
      role="img"
      aria-label="The board"
      data-on-art={ground ? true : undefined}
      viewBox={`${left} ${top} ${width} ${height}`}
      onClick={click}
      {...rest}
    >
      {ground && <CellArt path={ground.art} size={ground.size} preserveAspectRatio="xMidYMid slice" />}
      {board.links.map((link) => {
        const [one, other] = link.map((index) => board.nodes[index]);
        return one && other && <line key={String(link)} x1={one[1]} y1={one[2]} x2={other[1]} y2={other[2]} />;
      })}
      {kinds.flatMap((kind) => spots.filter((spot) => spot.kind === kind).map(drawn))}
      {spots
        .filter(({ name, kind }) => kind === "cells" && picked.has(name))
        .map((spot) => (
          <g key={spot.name} className="picked" transform={`translate(${spot.x} ${spot.y})`}>
            {outline(spot)}
          </g>
        ))}
      {children}
    </svg>
  );
}

function CellArt({
  path,
  size: [width, height],
  ...rest
}: {
  path: string;
  size: Ground["size"];
  preserveAspectRatio?: string;
}) {
  const address = usePicture(useInspecting().form, path);
  return address && <image href={address} x={-width / 2} y={-height / 2} {...{ width, height }} {...rest} />;
}
