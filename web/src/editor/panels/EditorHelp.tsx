import { KeySheet } from "../../panels/dialogs/HelpSheet";
import { MODIFIER } from "../../table/menus/entries";
import type { Stage } from "../../table/stage/stage";
import { ALL_TOOLS } from "../model/tools";

const SECTIONS = {
  "With the mouse": [
    ["Select, move", "Click, drag"],
    ["Select several", "[Shift] drag or click"],
    ["Resize, turn", "Drag a handle"],
    ["Nest a space", "Drag it fully inside"],
    ["Put it on a card or tile", "Drag it fully on"],
    ["Add a polygon's corner", "Drag an edge's dot"],
    ["Remove a corner", "Double-click it"],
    ["Everything else", "Right-click"],
    ["Look around", "Drag the felt, scroll"],
    ["Look around from anywhere", "[Space] drag"],
  ],
  "While dragging": [
    ["Do not snap", "[Alt]"],
    ["Keep in line, or in proportion", "[Shift]"],
    ["Put it back", "[Esc]"],
  ],
  Tools: [
    ...ALL_TOOLS.map(({ label, key }) => [label, `[${key}]`]),
    ["Finish a polygon", "[Enter]"],
    ["Write or draw on the table", "[T] [D]"],
    ["Add a piece", "[A]"],
    ["Pick both, spaces or pieces", "[1] [2] [3]"],
    ["Snapping on or off", "[S]"],
  ],
  "On the selection": [
    ["Nudge (with Shift, by ten)", "[←] [↑] [↓] [→]"],
    ["Turn (with Shift, a quarter)", "[Q] [E]"],
    ["Flip or lock a piece", "[F] [L]"],
    ["Copy, cut", `[${MODIFIER} C] [${MODIFIER} X]`],
    ["Paste at the pointer", `[${MODIFIER} V]`],
    ["Duplicate", `[${MODIFIER} D]`],
    ["Delete", "[Del] [Backspace]"],
  ],
  "At any time": [
    ["Undo, redo", `[${MODIFIER} Z] [${MODIFIER} Y]`],
    ["Select all", `[${MODIFIER} A]`],
    ["Zoom, fit the table", "[+] [−] [Home]"],
    ["Cancel or deselect", "[Esc]"],
    ["This help", "[?]"],
  ],
};

const COLUMNS: (keyof typeof SECTIONS)[][] = [
  ["With the mouse", "While dragging"],
  ["Tools"],
  ["On the selection", "At any time"],
];

export function EditorHelp({ stage }: { stage: Stage }) {
  return <KeySheet stage={stage} title="How to edit" sections={SECTIONS} columns={COLUMNS} />;
}
