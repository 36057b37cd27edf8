import { asOptions, type Options, Pick } from "../../../ui/inputs";
import { boardOf, cellNames, type Extent, extentOf, nodesOf } from "../../gameFile/board";
import { type Keys, keysOf, pairOf, wordsOf } from "../../gameFile/schema";
import { ChipsControl, ChoiceControl, PairControl } from "../controls/controls";
import { always, type ControlProps, type Design, type From, SIZE } from "../controls/design";
import { TypedNumber } from "../controls/Typed";
import { Cells } from "./cells";
import { Graph } from "./Graph";
import { ByPiece } from "./landing";

export const FIRST_GRID = { columns: 4, rows: 4 };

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

function asType(grid: Keys, type: string): Keys {
  const [side] = pairOf(grid.cell) ?? [50];
  if (type === "graph") {
    const first = { nodes: { a: [-side, 0], b: [side, 0] }, edges: [["a", "b"]] };
    return { type, ...NO_BOUNDS, orientation: undefined, cells: undefined, ...first };
  }
  const isUnbounded = grid.type === "graph" || (type === "square" && extentOf(grid) === "rings");
  const bounds = isUnbounded ? { ...NO_BOUNDS, ...FIRST_GRID } : {};
  const cell = type === "hex" && Array.isArray(grid.cell) ? { cell: side } : {};
  return { type, nodes: undefined, edges: undefined, orientation: undefined, ...bounds, ...cell };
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
  const words =
    slot.owner?.get("type") === "graph"
      ? { nodes: "Nodes", edges: "Connections" }
      : { cells: "Cells", nodes: "Corners", edges: "Edges" };
  const look = { hint: "Cells", choices: () => Object.entries(words) as [string, string][] };
  return (
    <ByPiece slot={slot} adding="Snap to corners or edges" extra={[["all", "Every other piece"]]} fresh={["nodes"]}>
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
        words: { square: "Squares", hex: "Hexagons", graph: "Nodes and connections" },
        control: TypeControl,
        needed: always,
      },
      open: { label: "Extent", control: ExtentControl, when: isLattice, needed: always },
      columns: { when: hasExtent("block"), needed: always },
      rows: { when: hasExtent("block"), needed: always },
      radius: { label: "Rings", when: hasExtent("rings"), needed: always },
      cell: { ...SIZE, label: (grid) => (grid.get("type") === "graph" ? "Node size" : "Cell size"), control: CellSize },
      orientation: {
        label: "At the top",
        hint: "A point",
        choices: (grid) => [
          ["flat", "A flat side"],
          ...(grid.get("orientation") === "pointy" ? [["pointy", "A point"] as const] : []),
        ],
        when: isOfType("hex"),
      },
      colors: { label: "Cell colours" },
      cells: { caption: "none", control: Cells, when: isLattice },
      nodes: { caption: "none", control: Graph, when: isOfType("graph") },
      snap: { caption: "none", control: SnapControl },
    },
  },
  {
    title: "List of connections",
    looks: {
      edges: {
        caption: "none",
        when: isOfType("graph"),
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
