/** A board's cells, each picked in a drawing and given a look and rules of its own. */

import { Trash2 } from "lucide-react";
import { useState } from "react";
import { cellNamed } from "../../../geometry/grids";
import { asOptions, Pick } from "../../../ui/inputs";
import { boardOf, cellNames, extentOf } from "../../gameFile/board";
import { startsWith } from "../../gameFile/form";
import { keysOf } from "../../gameFile/schema";
import type { Slot } from "../../gameFile/slot";
import { Tool } from "../controls/buttons";
import { Check } from "../controls/controls";
import { type ControlProps, POINT, plainly, type Section } from "../controls/design";
import { PICTURE } from "../controls/files";
import { useInspecting } from "../controls/inspecting";
import { Row, Settings } from "../controls/Settings";
import { BoardDrawing } from "./BoardDrawing";
import { LandingRules } from "./landing";
import { useGround } from "./tracing";

function OwnLandingRules(props: ControlProps) {
  const { slot, label } = props;
  const isOn = slot.value !== undefined;
  const ofTheSpace = slot.within("SpaceSettings")?.get("dropPolicy");
  return (
    <>
      <Check label={label} value={isOn} onChange={(on) => slot.set(on ? ofTheSpace : undefined)} />
      {isOn && <LandingRules {...props} />}
    </>
  );
}

export const CELL_LOOKS: Section["looks"] = {
  at: { ...POINT, label: "Position" },
  label: {},
  art: PICTURE,
  color: { label: "Colour" },
  dropPolicy: { label: "Has landing rules of its own", caption: "none", control: OwnLandingRules },
};
export const CELL = plainly(CELL_LOOKS);

/** The entry that is picked, or else the one that is asked for or objected to. */
export function usePicked(slot: Slot): readonly [string | undefined, (name: string | undefined) => void] {
  const { form, place } = useInspecting();
  const [picked, pick] = useState<string>();
  const wanted = [place, ...form.objections.map((each) => each.place)].find((each) => startsWith(each, slot.place));
  const name = wanted?.[slot.place.length]?.toString();
  if (picked === undefined && name !== undefined) pick(name);
  return [picked ?? name, pick];
}

export function Cells({ slot }: ControlProps) {
  const [picked, pick] = usePicked(slot);
  const grid = keysOf(slot.owner?.value);
  const ground = useGround(slot.owner ?? slot);
  const isListed = grid.type !== "track" && extentOf(grid) === "listed";
  const asWritten = new Map(cellNames(grid).map((name) => [String(cellNamed(name) ?? name), name]));
  const { cells, nodes } = boardOf(grid, true);
  const names = [...cells.map(String), ...nodes.map(([name]) => name)].map((name) => asWritten.get(name) ?? name);
  const choose = (spot: string) => {
    const name = asWritten.get(spot) ?? spot;
    if (isListed && name && !slot.at(name).value) slot.at(name).set({});
    pick(name || undefined);
  };
  const cell = picked ? slot.at(picked) : undefined;
  const remove = () => {
    cell?.set(undefined);
    pick(undefined);
  };
  return (
    <>
      <BoardDrawing
        grid={grid}
        ground={grid.type === "track" ? ground : undefined}
        kinds={["cells"]}
        chosen={picked ? [picked] : []}
        withRim
        onPick={choose}
      />
      <Row label="Cell" help="Click a cell in the drawing to give it a label, a picture, a colour or rules of its own.">
        <Pick
          label="Cell"
          value={picked ?? ""}
          options={[["", isListed ? "Click to add or edit one" : "Click one to edit it"], ...asOptions(names)]}
          onChange={choose}
        />
        {!!cell?.value && (
          <Tool icon={Trash2} label={isListed ? "Remove this cell" : "Make this cell plain"} onPress={remove} />
        )}
      </Row>
      {cell && (
        <section className="inset" aria-label={`Cell ${picked}`} key={picked}>
          <Settings slot={isListed ? cell : cell.unlessEmpty()} design={CELL} />
        </section>
      )}
    </>
  );
}
