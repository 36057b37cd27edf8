import { Trash2 } from "lucide-react";
import { type PointerEvent, useState } from "react";
import { asOptions, Pick, Segments } from "../../../ui/inputs";
import { nodesOf, pairsOf } from "../../gameFile/board";
import { isKeys, withValue } from "../../gameFile/form";
import { unusedName } from "../../gameFile/names";
import { type Keys, keysOf, listOf, pairOf, wordsOf } from "../../gameFile/schema";
import type { At } from "../../gameFile/track";
import { AddButton, AddMenu, Tool } from "../controls/buttons";
import { Chips } from "../controls/controls";
import type { ControlProps } from "../controls/design";
import { Row, Settings } from "../controls/Settings";
import { Typed } from "../controls/Typed";
import { BoardDrawing, spotUnder } from "./BoardDrawing";
import { CELL, usePicked } from "./cells";
import { useRenaming } from "./renaming";
import { pointOf, useGround } from "./tracing";

const TOOLS = [
  ["move", "Add and move"],
  ["join", "Connect"],
] as const;
const ADVICE = {
  move: "Click the felt to add a node. Drag a node to move it.",
  join: "Drag from one node to another to connect them, or to disconnect them.",
};
/** In pixels, before a press is a drag. */
const SLACK = 4;

/** A path is cut wherever a step of it goes, and the others stay as they are written. */
export function without(grid: Keys, goes: (one: string, other: string) => boolean): string[][] {
  const cut = (path: string[]) => {
    const parts: string[][] = [[]];
    for (const [at, name] of path.entries()) {
      if (at && goes(path[at - 1] ?? "", name)) parts.push([]);
      parts.at(-1)?.push(name);
    }
    return parts.filter((part) => part.length > 1);
  };
  return listOf(grid.edges).map(wordsOf).flatMap(cut);
}

const neighboursOf = (grid: Keys, name: string): string[] => [
  ...new Set(pairsOf(grid).flatMap(([one, other]) => (one === name ? other : other === name ? one : []))),
];

/** A graph's nodes and connections, drawn by mouse or picked by keys. */
export function Graph({ slot }: ControlProps) {
  const [picked, pick] = usePicked(slot);
  const [tool, setTool] = useState<keyof typeof ADVICE>("move");
  const [drag, setDrag] = useState<{ name: string; from: At; to?: At }>();
  const owner = slot.owner ?? slot;
  const ground = useGround(owner);
  const grid = keysOf(owner.value);
  const nodes = nodesOf(grid);
  const names = nodes.map(([name]) => name);

  const add = (at: At) => {
    const name = unusedName("node", names, "");
    slot.at(name).set({ at });
    pick(name);
  };
  const toggle = (one: string, other: string) => {
    const isThePair = (...ends: string[]) => ends.includes(one) && ends.includes(other);
    const areJoined = neighboursOf(grid, one).includes(other);
    owner.at("edges").set(areJoined ? without(grid, isThePair) : [...listOf(grid.edges), [one, other]]);
  };
  const rename = useRenaming(slot, pick);
  const remove = (name: string) => {
    owner.merge({
      nodes: withValue(grid.nodes, [name], undefined),
      edges: without(grid, (...ends) => ends.includes(name)),
    });
    pick(undefined);
  };

  const press = (event: PointerEvent<SVGSVGElement>) => {
    if (event.button) return;
    const name = spotUnder(event.target);
    if (name === undefined) return tool === "move" ? add(pointOf(event)) : undefined;
    event.currentTarget.setPointerCapture(event.pointerId);
    setDrag({ name, from: [event.clientX, event.clientY] });
    pick(name);
  };
  const follow = (event: PointerEvent<SVGSVGElement>) => {
    const hasLeft = drag && (drag.to || Math.hypot(event.clientX - drag.from[0], event.clientY - drag.from[1]) > SLACK);
    if (hasLeft) setDrag({ ...drag, to: pointOf(event) });
  };
  const release = ({ clientX, clientY }: PointerEvent) => {
    if (!drag?.to) return;
    const other = spotUnder(document.elementFromPoint(clientX, clientY));
    if (tool === "move") slot.down([drag.name, "at"]).set(drag.to);
    else if (other !== undefined && other !== drag.name && names.includes(other)) toggle(drag.name, other);
  };
  const dragged = drag && ["nodes", drag.name, ...(isKeys(keysOf(grid.nodes)[drag.name]) ? ["at"] : [])];
  const shown = dragged && drag.to && tool === "move" ? withValue(grid, dragged, drag.to) : grid;
  const [, x1, y1] = nodes.find(([name]) => name === drag?.name) ?? [];
  const beside = Math.max(0, ...nodes.map(([, x]) => x)) + 2 * (pairOf(owner.get("cell"))?.[0] ?? 50);
  const node = picked !== undefined && names.includes(picked) ? picked : undefined;
  const neighbours = node === undefined ? [] : neighboursOf(grid, node);

  return (
    <>
      <Segments label="What a drag does" options={TOOLS} value={tool} onChange={setTool} />
      <BoardDrawing
        grid={shown}
        framed={grid}
        ground={ground}
        kinds={["cells"]}
        chosen={node ? [node] : []}
        onPointerDown={press}
        onPointerMove={follow}
        onPointerUp={release}
        onLostPointerCapture={() => setDrag(undefined)}
      >
        {tool === "join" && drag?.to && <line className="picked" {...{ x1, y1 }} x2={drag.to[0]} y2={drag.to[1]} />}
      </BoardDrawing>
      <small className="soft">{ADVICE[tool]}</small>
      <Row label="Node">
        <Pick
          label="Node"
          value={node ?? ""}
          options={[["", "Click one to edit it"], ...asOptions(names)]}
          onChange={pick}
        />
        <AddButton isSmall label="Add a node" onPress={() => add([beside, 0])} />
        {node && <Tool icon={Trash2} label="Remove this node" onPress={() => remove(node)} />}
      </Row>
      {node && (
        <section className="inset" aria-label={`Node ${node}`} key={node}>
          <Row label="Name">
            <Typed label="Name of the node" value={node} onFinish={(text) => rename(node, text.trim())} />
          </Row>
          <Row label="Connected to">
            <Chips chosen={neighbours} onRemove={(index) => toggle(node, neighbours[index] ?? "")} />
            <AddMenu
              isSmall
              label="Connect to"
              options={asOptions(names.filter((name) => name !== node && !neighbours.includes(name)))}
              onPick={(other) => toggle(node, other)}
            />
          </Row>
          <Settings slot={slot.at(node)} design={CELL} />
        </section>
      )}
    </>
  );
}
