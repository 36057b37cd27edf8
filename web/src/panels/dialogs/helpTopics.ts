/** The words of the `?` sheet. */

import { MODIFIER } from "../../table/menus/entries";

/** In `how`, what stands in brackets is a key. */
export const SECTIONS = {
  "With the mouse": [
    ["Move a piece", "Drag it"],
    ["Move a whole pile", "Drag its count"],
    ["Take from a bag or bowl", "Drag its middle"],
    ["Give a card", "Drop it on a seat"],
    ["Attach a card", "Drop it right on another"],
    ["Draw, roll, read or write", "Double-click"],
    ["Count, time or press", "Click"],
    ["Change a card's values", "Click one"],
    ["Everything else", "Right-click or hold"],
    ["Select several", "[Shift] drag or click"],
    ["Look around", "Drag the felt, scroll"],
  ],
  "While dragging": [
    ["Next way to land (Shift: back)", "[Tab]"],
    ["Do not attach", "[Tab]"],
    ["Flip, turn, go under", "[F] [Q] [E] [U]"],
    ["Put it back", "[Esc]"],
  ],
  "On the selection, or under the pointer": [
    ["Open its menu", "[M]"],
    ["Move it anywhere", "[V]"],
    ["Enlarge", "Hold [Alt] or [Z]"],
    ["Flip", "[F]"],
    ["Turn (Shift: a quarter)", "[Q] [E]"],
    ["Exhaust or ready", "[X]"],
    ["Draw that many (0 is ten)", "[1] to [9] [0]"],
    ["Shuffle or roll", "[R]"],
    ["Use it, as a click would", "[Enter]"],
    ["Raise or lower a number", "[+] [−]"],
    ["Next state or page (Shift: back)", "[N]"],
    ["Slide (Shift: finely)", "[←] [↑] [↓] [→]"],
    ["Group into a pile", "[G]"],
    ["To the back (Shift: the front)", "[U]"],
    ["Lock or unlock", "[L]"],
  ],
  "Copying and putting away": [
    ["Copy, cut", `[${MODIFIER} C] [${MODIFIER} X]`],
    ["Paste at the pointer", `[${MODIFIER} V]`],
    ["Duplicate", `[${MODIFIER} D]`],
    ["Put in the box", "[B]"],
    ["Trash", "[Del] [Backspace]"],
  ],
  "At any time": [
    ["Undo, redo", `[${MODIFIER} Z] [${MODIFIER} Y]`],
    ["Add a piece", "[A]"],
    ["Draw or erase", "[D]"],
    ["Ruler", "[I]"],
    ["Pass the turn marker", "[T]"],
    ["Answer yes (Shift: no)", "[Y]"],
    ["Ping the table", "[P]"],
    ["Zoom, fit the table", "[+] [−] [Home]"],
    ["Close or deselect", "[Esc]"],
    ["This help", "[?]"],
  ],

  Moving: [
    ["Move a piece", "Drag it"],
    ["Move a whole pile", "Drag its count"],
    ["Take from a bag or bowl", "Drag its middle"],
    ["Give a card", "Drop it on a seat"],
    ["Attach a card", "Drop it right on another"],
  ],
  "During a drag": [
    ["Flip, turn, choose a landing", "The buttons at the top"],
    ["Press one with one hand", "Rest the piece on it"],
    ["Put it back", "Let go on the buttons"],
  ],
  Selecting: [
    ["Select several", "Select, in a menu; then tap"],
    ["Select an area", "Hold the felt, then drag"],
    ["Deselect", "Tap the felt"],
  ],
  Using: [
    ["Read a card", "Tap it"],
    ["Draw, roll, read or write", "Double-tap"],
    ["Count, time or press", "Tap"],
    ["Change a card's values", "Press and hold it"],
    ["Everything else", "Press and hold"],
  ],
  "Looking around": [
    ["Move the view", "Drag the felt or the minimap"],
    ["Zoom", "Pinch"],
    ["Ping the table", "Double-tap the felt"],
  ],

  "Finding a piece": [
    ["List the table, from your hand", "[H]"],
    ["Go through the list", "[↑] [↓]"],
    ["Ten at a time", "[PgUp] [PgDn]"],
    ["First, last", "[Home] [End]"],
    ["Close, open a place", "[←] [→]"],
    ["Leave the list", "[Tab]"],
  ],
  "On the piece or place that you are at": [
    ["Select or deselect", "[Space]"],
    ["Move it anywhere", "[V]"],
    ["Use it", "[Enter]"],
    ["Open its menu", "[M]"],
    ["Slide", "[Shift] and arrows"],
    ["Slide finely", `[${MODIFIER} Shift] and arrows`],
  ],
  "And as with a mouse": [
    ["Flip, turn, exhaust", "[F] [Q] [E] [X]"],
    ["Draw that many", "[1] to [9] [0]"],
    ["Shuffle or roll", "[R]"],
    ["Enlarge", "Hold [Z]"],
    ["Undo", `[${MODIFIER} Z]`],
    ["Pass the turn marker", "[T]"],
  ],
} satisfies Record<string, [what: string, how: string][]>;

/** Each way to play, with its sections in columns. */
export const WAYS = {
  "Mouse and keys": [
    ["With the mouse", "While dragging"],
    ["On the selection, or under the pointer"],
    ["Copying and putting away", "At any time"],
  ],
  Touch: [["Moving", "During a drag"], ["Using", "Selecting"], ["Looking around"]],
  "Keyboard alone": [["Finding a piece"], ["On the piece or place that you are at"], ["And as with a mouse"]],
} satisfies Record<string, (keyof typeof SECTIONS)[][]>;
