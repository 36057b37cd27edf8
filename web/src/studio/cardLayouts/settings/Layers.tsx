/** The regions of the selected template, with the one in front at the top. */

import { Coins, Eye, EyeOff, Image, Lock, LockOpen, Square, Type } from "lucide-react";
import { moved } from "../../../editor/gameFile/form";
import type { Region } from "../../model/schema";
import { OrderedList } from "../inputs/OrderedList";
import { regionName } from "../model/design";
import {
  changeRegions,
  regionsOf,
  selectedIndices,
  selectRegions,
  selectWhere,
  setRegions,
  toggled,
} from "../model/regionEdits";
import type { Editor } from "../model/useEditor";
import { sourceOf } from "./BindingSettings";

/** Made once, so that they are not rendered again in every row at every key. */
const ICONS = {
  field: <Type size={13} aria-hidden />,
  text: <Type size={13} aria-hidden />,
  image: <Image size={13} aria-hidden />,
  counters: <Coins size={13} aria-hidden />,
  none: <Square size={13} aria-hidden />,
  hidden: [<Eye key="off" size={14} aria-hidden />, <EyeOff key="on" size={14} aria-hidden />],
  locked: [<LockOpen key="off" size={14} aria-hidden />, <Lock key="on" size={14} aria-hidden />],
};

const tagOf = ({ bind = {}, face = "front", if: clauses, repeat }: Region): string =>
  bind.live ? "live" : face !== "front" ? face : repeat ? "pips" : clauses?.length ? "if" : "";

interface Props {
  editor: Editor;
  isPicture: (field: string | null | undefined) => boolean;
  isFaulty: (index: number) => boolean;
}

export function Layers({ editor, isPicture, isFaulty }: Props) {
  const [regions, selected] = [regionsOf(editor), selectedIndices(editor)];
  /** From a row to its region, and back. */
  const flip = (at: number) => regions.length - 1 - at;
  const select = (
    index: number,
    { shiftKey, ctrlKey, metaKey }: Pick<MouseEvent, "shiftKey" | "ctrlKey" | "metaKey">,
  ) => {
    const [from = index] = selected;
    const run = [...regions.keys()].filter((at) => at >= Math.min(from, index) && at <= Math.max(from, index));
    selectRegions(editor, shiftKey ? [from, ...run] : ctrlKey || metaKey ? toggled(editor, [index]) : [index]);
  };
  const toggle = (key: "hidden" | "locked", verb: string, region: Region, index: number) => (
    <button
      type="button"
      className="toggle"
      aria-label={`${verb} ${regionName(region, index)}`}
      title={verb}
      aria-pressed={!!region[key]}
      onClick={() => changeRegions(editor, { [key]: !region[key] }, "", selected.includes(index) ? selected : [index])}
    >
      {ICONS[key][Number(!!region[key])]}
    </button>
  );
  const rows = regions.map((region, index) => {
    const { bind = {}, group } = region;
    return {
      name: regionName(region, index),
      icon: ICONS[isPicture(bind.field) ? "image" : sourceOf(bind)],
      isFaulty: isFaulty(index),
      isFaint: !!region.hidden,
      isGrouped: !!group,
      heading: group && group !== regions[index + 1]?.group && (
        <button
          type="button"
          aria-label={`The group ${group}`}
          onClick={() => selectWhere(editor, (each) => each.group === group)}
        >
          <span className="clipped">{group}</span>
        </button>
      ),
      detail: (
        <>
          {tagOf(region) && <span className="count">{tagOf(region)}</span>}
          {toggle("locked", "Lock", region, index)}
          {toggle("hidden", "Hide", region, index)}
        </>
      ),
    };
  });
  return (
    <div className="layers">
      <OrderedList
        label="Layers, from the front to the back"
        rows={rows.toReversed()}
        selected={selected.map(flip)}
        onSelect={(row, keys) => select(flip(row), keys)}
        onMove={(from, to) => setRegions(editor, moved(regions, flip(from), flip(to)), [flip(to)])}
      />
    </div>
  );
}
