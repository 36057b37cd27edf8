import { asOptions, type Options, Pick } from "../../../ui/inputs";
import { boardOf, cellNames, type Extent, extentOf, nodesOf } from "../../gameFile/board";
import { type Keys, keysOf, pairOf, wordsOf } from "../../gameFile/schema";
import { courseOf } from "../../gameFile/track";
import { ChipsControl, ChoiceControl, PairControl } from "../controls/controls";
import { always, type ControlProps, type Design, type From, SIZE } from "../controls/design";
import { FileControl } from "../controls/files";
import { useInspecting } from "../controls/inspecting";
import { TypedNumber } from "../controls/Typed";
import { Cells } from "./cells";
import { Graph } from "./Graph";
import { ByPiece } from "./landing";
import { Regions } from "./Regions";
import { TrackLine } from "./TrackLine";

export const FIRST_GRID = { columns: 4, rows: 4 };

/** In millimetres. */
const PICTURE_WIDTH = 500;
const NO_BOUNDS = { columns: undefined, rows: undefined, radius: undefined, open: undefined };
const EXTENTS: Options<Extent> = [
  ["block", "Columns and rows"],
  ["rings", "Rings around a middle"],
  ["listed", "Only the cells I pick"],
  ["open", "Without end"],
];

const isOfType =
  (...types: string[]): From<boolean> =>
  (grid) =>
    types.includes(String(grid.get("type")));
const isLattice = isOfType("square", "hex");
const hasExtent =
  (extent: Extent): From<boolean> =>
  (grid, offers) =>
    isLattice(grid, offers) && extentOf(keysOf(grid.value)) === extent;
const isTrack = isOfType("track");
const isBlockOr =
  (...courses: string[]): From<boolean> =>
  (grid, offers) =>
    hasExtent("block")(grid, offers) || (isTrack(grid, offers) && courses.includes(courseOf(keysOf(grid.value))));

const NO_PLACES = Object.fromEntries(
  ["nodes", "edges", "regions", "length", "loop", "points", "orientation"].map((key) => [key, undefined]),
);

function asType(grid: Keys, type: string): Keys {
  const [side] = pairOf(grid.cell) ?? [50];
  const first = {
    graph: { nodes: { a: [-side, 0], b: [side, 0] }, edges: [["a", "b"]] },
    track: { length: 10, cell: 25 },
    map: { cell: undefined },
  }[type];
  if (first) return { type, ...NO_PLACES, ...NO_BOUNDS, cells: undefined, snap: undefined, ...first };
  const wasListed = !["square", "hex", undefined].includes(grid.type as string | undefined);
  const isUnbounded = wasListed || (type === "square" && extentOf(grid) === "rings");
  const bounds = isUnbounded ? { ...NO_BOUNDS, ...FIRST_GRID, ...(wasListed && { cells: undefined }) } : {};
  const cell = type === "hex" && Array.isArray(grid.cell) ? { cell: side } : {};
  return { type, ...NO_PLACES, ...bounds, ...cell };
}

/** The space takes the picture's proportions, since the picture fills it. */
function PictureControl({ slot, label }: ControlProps) {
  const { form } = useInspecting();
  const space = slot.within("SpaceSettings");
  const choose = async (art: string | undefined) => {
    if (!art) return space?.merge({ grid: { ...keysOf(slot.owner?.value), art }, size: undefined });
    const [width] = pairOf(space?.value && keysOf(space.value).size) ?? [PICTURE_WIDTH];
    const size = [width, Math.max(1, Math.round(width * (await form.picture(art).then(proportionOf, () => 1))))];
    space?.merge({ grid: { ...keysOf(slot.owner?.value), art }, size });
  };
  return <FileControl {...{ slot, label }} isPicture onChoose={choose} />;
}

/** Height over width. */
async function proportionOf(picture: Blob): Promise<number> {
  const image = new Image();
  image.src = URL.createObjectURL(picture);
  await image.decode().catch(() => {});
  URL.revokeObjectURL(image.src);
  return image.naturalHeight / image.naturalWidth || 1;
}

function TypeControl(props: ControlProps) {
  const { owner } = props.slot;
  return <ChoiceControl {...props} onChange={(type) => owner?.merge(asType(keysOf(owner.value), type))} />;
}

function ExtentControl({ slot: { owner }, label }: ControlProps) {
  const grid = keysOf(owner?.value);
  const listed = () => {
    const names = extentOf(grid) === "open" ? ["0,0", ...cellNames(grid)] : boardOf(grid).cells.map(String);
    return {
      cells: grid.cells ? { ...Object.fromEntries(names.map((name) => [name, {}])), ...keysOf(grid.cells) } : names,
    };
  };
  const choose = (extent: Extent) => {
    const bounds =
      extent === "listed" ? listed() : { block: FIRST_GRID, rings: { radius: 2 }, open: { open: true } }[extent];
    // Cells that were listed only to be on the board mean nothing within other bounds.
    const special = owner?.at("cells").entries.filter(({ value }) => Object.keys(keysOf(value)).length) ?? [];
    owner?.merge({ ...NO_BOUNDS, cells: Object.fromEntries(special.map(({ key, value }) => [key, value])), ...bounds });
  };
  const options = EXTENTS.filter(([extent]) => extent !== "rings" || grid.type === "hex");
  return <Pick {...{ label, options }} value={extentOf(grid)} onChange={choose} />;
}

function CellSize(props: ControlProps) {
  const { slot, label } = props;
  if (slot.owner?.get("type") === "square") return <PairControl {...props} />;
  const set = (side?: number) => slot.set(pairOf(side));
  return (
    <TypedNumber
      label={label}
      unit="mm"
      hint="50"
      schema={slot.shape.items ?? {}}
      value={pairOf(slot.value)?.[0]}
      onChange={set}
    />
  );
}

function SnapControl({ slot }: ControlProps) {
  const type = String(slot.owner?.get("type"));
  const spots = {
    graph: { nodes: "Nodes", edges: "Connections" },
    track: { cells: "Spots" },
    map: { cells: "The region’s middle", edges: "Routes" },
  }[type] ?? { cells: "Cells", nodes: "Corners", edges: "Edges" };
  const choices = () => Object.entries({ ...spots, none: "Nothing" }) as [string, string][];
  const look = { hint: type === "map" ? "Nothing" : "Cells", choices };
  const fresh = [{ track: "none", map: "cells" }[type] ?? "nodes"];
  return (
    <ByPiece slot={slot} adding="Change what a piece snaps to" extra={[["all", "Every other piece"]]} fresh={fresh}>
      {(rule) => (
        <div className="control">
          <ChipsControl slot={rule} label="Snaps to" look={look} />
        </div>
      )}
    </ByPiece>
  );
}

export const GRID: Design = [
  {
    looks: {
      type: {
        label: "Made of",
        words: {
          square: "Squares",
          hex: "Hexagons",
          graph: "Nodes and connections",
          track: "A numbered track",
          map: "Regions of a map",
        },
        control: TypeControl,
        needed: always,
      },
      open: { label: "Extent", control: ExtentControl, when: isLattice, needed: always },
      art: { label: "Picture under it", control: PictureControl, when: (grid) => !grid.get("open") },
      length: { label: "Spots", when: isTrack },
      loop: { label: "The last spot leads to the first", when: isTrack },
      points: { caption: "none", control: TrackLine, when: isTrack },
      columns: { when: isBlockOr("winding", "edge"), needed: always },
      rows: { when: isBlockOr("edge"), needed: always },
      radius: { label: "Rings", when: hasExtent("rings"), needed: always },
      cell: {
        ...SIZE,
        label: (grid) => (grid.get("type") === "graph" ? "Node size" : "Cell size"),
        control: CellSize,
        when: (grid) => grid.get("type") !== "map",
      },
      orientation: {
        label: "At the top",
        hint: "A point",
        choices: (grid) => [
          ["flat", "A flat side"],
          ...(grid.get("orientation") === "pointy" ? [["pointy", "A point"] as const] : []),
        ],
        when: isOfType("hex"),
      },
      numbered: {
        label: "Numbers or names",
        hint: (grid, offers) => (isLattice(grid, offers) ? "Not shown" : "Shown"),
        words: { true: "Always shown", false: "Never shown" },
      },
      colors: { label: "Cell colours" },
      cells: { caption: "none", control: Cells, when: isOfType("square", "hex", "track") },
      regions: { caption: "none", control: Regions, when: isOfType("map") },
      nodes: { caption: "none", control: Graph, when: isOfType("graph") },
      snap: { caption: "none", control: SnapControl },
    },
  },
  {
    title: "List of connections",
    looks: {
      edges: {
        caption: "none",
        when: isOfType("graph", "map"),
        entry: "path",
        summary: (path) => wordsOf(path.value).join(" – "),
        choices: (list) => asOptions(nodesOf(keysOf(list.within("GridSettings")?.value)).map(([name]) => name)),
        fresh: (list) =>
          nodesOf(keysOf(list.owner?.value))
            .slice(-2)
            .map(([name]) => name),
      },
    },
  },
];
