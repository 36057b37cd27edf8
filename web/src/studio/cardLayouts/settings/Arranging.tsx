import {
  AlignCenterHorizontal,
  AlignCenterVertical,
  AlignEndHorizontal,
  AlignEndVertical,
  AlignHorizontalSpaceBetween,
  AlignStartHorizontal,
  AlignStartVertical,
  AlignVerticalSpaceBetween,
  Group,
  Ungroup,
} from "lucide-react";
import { IconButton } from "../../../ui/controls";
import {
  alignRegions,
  canDistribute,
  distributeRegions,
  groupRegions,
  isOneGroup,
  selectedRegions,
  ungroupRegions,
} from "../model/regionEdits";
import type { Editor } from "../model/useEditor";

const ALIGNMENTS = [
  ["Line up on the left", AlignStartVertical, 0, 0],
  ["Centre across", AlignCenterVertical, 0, 0.5],
  ["Line up on the right", AlignEndVertical, 0, 1],
  ["Line up at the top", AlignStartHorizontal, 1, 0],
  ["Centre down", AlignCenterHorizontal, 1, 0.5],
  ["Line up at the bottom", AlignEndHorizontal, 1, 1],
] as const;
const SPACINGS = [
  ["Space evenly across", AlignHorizontalSpaceBetween, 0],
  ["Space evenly down", AlignVerticalSpaceBetween, 1],
] as const;

/** Lines the selected regions up with each other, or one with the card. */
export function Arranging({ editor }: { editor: Editor }) {
  const regions = selectedRegions(editor);
  return (
    <div className="arranging" role="toolbar" aria-label="Arrange">
      {ALIGNMENTS.map(([label, icon, axis, share]) => (
        <IconButton key={label} {...{ label, icon }} onPress={() => alignRegions(editor, axis, share)} />
      ))}
      {SPACINGS.map(([label, icon, axis]) => (
        <IconButton
          key={label}
          {...{ label, icon }}
          isDisabled={!canDistribute(editor)}
          onPress={() => distributeRegions(editor, axis)}
        />
      ))}
      {isOneGroup(regions) ? (
        <IconButton icon={Ungroup} label="Ungroup" shortcut="Ctrl-Shift-G" onPress={() => ungroupRegions(editor)} />
      ) : (
        <IconButton
          icon={Group}
          label="Group"
          shortcut="Ctrl-G"
          isDisabled={regions.length < 2}
          onPress={() => groupRegions(editor)}
        />
      )}
    </div>
  );
}
