import { useField } from "../observable";
import { MODIFIER } from "../table/menus/entries";
import type { Stage } from "../table/stage";
import { Sheet } from "./controls";

/** In `how`, what stands in brackets is a key. */
const SECTIONS = {
  "With the mouse": [
    ["Move a piece", "Drag it"],
    ["Move a whole pile", "Drag its count"],
    ["Take from a bag or bowl", "Drag its middle"],
    ["Give a card", "Drop it on a seat"],
    ["Attach a card", "Drop it squarely on one"],
    ["Draw, roll, read or write", "Double-click"],
    ["Count, time or press", "Click"],
    ["Change a card's values", "Click one, or right-click"],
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
  "With the keyboard alone": [
    ["List the table, from your hand", "[H]"],
    ["Go through the list", "[↑] [↓]"],
    ["Close, open a place", "[←] [→]"],
    ["Select or deselect", "[Space]"],
    ["Slide", "[Shift] and arrows"],
  ],
  "On the selection, focus or pointer": [
    ["Open its menu", "[M]"],
    ["Move it anywhere", "[V]"],
    ["Enlarge", "Hold [Alt] or [Z]"],
    ["Flip", "[F]"],
    ["Turn (with Shift, a quarter)", "[Q] [E]"],
    ["Exhaust or ready", "[X]"],
    ["Draw that many (0 is ten)", "[1] to [9] [0]"],
    ["Shuffle or roll", "[R]"],
    ["Use it, as a click would", "[Enter]"],
    ["Count a counter or a card's value", "[+] [−]"],
    ["Next state or page (Shift: back)", "[N]"],
    ["Slide (with Shift, finely)", "[←] [↑] [↓] [→]"],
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
    ["Draw on the table", "[D]"],
    ["Pass the turn marker", "[T]"],
    ["Answer yes (with Shift, no)", "[Y]"],
    ["Ping the table", "[P]"],
    ["Zoom, fit the table", "[+] [−] [Home]"],
    ["Close or deselect", "[Esc]"],
    ["This help", "[?]"],
  ],
} satisfies Record<string, [what: string, how: string][]>;

const COLUMNS: (keyof typeof SECTIONS)[][] = [
  ["With the mouse", "While dragging", "With the keyboard alone"],
  ["On the selection, focus or pointer"],
  ["Copying and putting away", "At any time"],
];

function withKeys(how: string) {
  return how
    .split(/(\[.+?\])/)
    .map((part) => (part.startsWith("[") ? <kbd key={part}>{part.slice(1, -1)}</kbd> : part));
}

export function HelpSheet({ stage }: { stage: Stage }) {
  return <KeySheet stage={stage} title="How to play" sections={SECTIONS} columns={COLUMNS} />;
}

interface KeySheetProps<Title extends string> {
  stage: Stage;
  title: string;
  sections: Record<Title, string[][]>;
  columns: Title[][];
}

export function KeySheet<Title extends string>({
  stage: { overlays },
  title,
  sections,
  columns,
}: KeySheetProps<Title>) {
  if (useField(overlays, "sheet") !== "help") return null;
  return (
    <Sheet title={title} wide onClose={() => overlays.update({ sheet: null })}>
      <div className="help">
        {columns.map((titles) => (
          <div key={titles[0]}>
            {titles.map((title) => (
              <section key={title}>
                <h3 className="eyebrow">{title}</h3>
                <dl>
                  {sections[title].map(([what, how = ""]) => (
                    <div key={what}>
                      <dt>{what}</dt>
                      <dd>{withKeys(how)}</dd>
                    </div>
                  ))}
                </dl>
              </section>
            ))}
          </div>
        ))}
      </div>
    </Sheet>
  );
}
