import { CopyPlus, Trash2 } from "lucide-react";
import { Radio, RadioGroup } from "react-aria-components";
import { tidy, tidyAngle } from "../../geometry/units";
import { useField } from "../../platform/observable";
import { MODIFIER } from "../../table/menus/entries";
import { IconButton } from "../../ui/controls";
import { between, SMALLEST, shifted, tiledSize, uprightAround } from "../geometry/boxes";
import { trash, turn } from "../model/actions";
import { duplicate } from "../model/clipboard";
import { movedTo, resizedTo } from "../model/edits";
import type { Aim, EditSession } from "../model/session";
import { growsEvenly, isResizable, type Thing } from "../model/things";
import { NumberBox } from "./NumberBox";
import { useSession } from "./useSession";

const AIMS: Record<Aim, string> = { all: "Both", spaces: "Spaces", pieces: "Pieces" };
const LONGEST = 100_000;

/** Under the canvas: what a click picks, and the selection's coordinates on the table. */
export function SelectionBar({ session }: { session: EditSession }) {
  const aim = useField(session, "aim");
  return (
    <footer className="selection-bar">
      <RadioGroup
        className="aims"
        orientation="horizontal"
        aria-label="A click picks"
        value={aim}
        onChange={(to) => session.update({ aim: to as Aim })}
      >
        {Object.entries(AIMS).map(([value, words], index) => (
          <Radio key={value} value={value} className="aim">
            <span title={`A click picks ${value === "all" ? "pieces and spaces" : `only ${value}`} (${index + 1})`}>
              {words}
            </span>
          </Radio>
        ))}
      </RadioGroup>
      <Coordinates session={session} />
    </footer>
  );
}

function Coordinates({ session }: { session: EditSession }) {
  // During a drag the caption at the pointer has the figures, and these fields are slow to render.
  useSession(session, () => !session.state.held && session.selection());
  const { movers } = session;
  const [first, ...others] = movers;
  if (!first) return <p className="soft clipped">Click to select. Shift-drag selects several. Right-click for more.</p>;
  const box = others.length ? uprightAround(movers.map((it) => it.box)) : first.box;
  const moveTo = (to: { x?: number; y?: number }) =>
    session.edit(movers.map((thing) => movedTo(thing, shifted(thing.box, between(box, { ...box, ...to })))));
  const range = { least: -LONGEST, most: LONGEST };
  return (
    <>
      <div className="row coordinates" key={first.key}>
        <NumberBox label="X on the table" sign="X" {...range} value={tidy(box.x)} onChange={(x) => moveTo({ x })} />
        <NumberBox label="Y on the table" sign="Y" {...range} value={tidy(box.y)} onChange={(y) => moveTo({ y })} />
        {!others.length && isResizable(first) && <Measures session={session} thing={first} />}
        {!others.length && (
          <NumberBox
            label="Angle on the table"
            sign="∠"
            value={tidyAngle(box.rotation)}
            onChange={(to) => turn(session, to - box.rotation)}
          />
        )}
      </div>
      <div className="tools">
        <IconButton
          icon={CopyPlus}
          label="Duplicate the selection"
          shortcut={`${MODIFIER} D`}
          onPress={() => duplicate(session)}
        />
        <IconButton icon={Trash2} label="Delete the selection" shortcut="Del" onPress={() => trash(session)} />
      </div>
    </>
  );
}

function Measures({ session, thing }: { session: EditSession; thing: Thing }) {
  const { box, tiling } = thing;
  const least = tiledSize({ width: SMALLEST, height: SMALLEST }, tiling);
  const field = (side: "width" | "height", label: string, sign: string) => {
    const resize = (to: number) => {
      const size = growsEvenly(thing)
        ? { width: (box.width * to) / box[side], height: (box.height * to) / box[side] }
        : { [side]: to };
      session.edit(resizedTo(session.things(), thing, { ...box, ...size }));
    };
    return (
      <NumberBox
        {...{ label, sign }}
        least={Math.min(least[side], box[side])}
        most={LONGEST}
        value={tidy(box[side])}
        onChange={resize}
      />
    );
  };
  return (
    <>
      {field("width", "Whole width", "W")}
      {field("height", "Whole height", "H")}
    </>
  );
}
