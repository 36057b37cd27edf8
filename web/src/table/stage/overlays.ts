/** What the table asks the panels to show over it. */

import type { Point } from "../../geometry/pose";
import type { Side } from "../../protocol/picture";
import type { Add, Command, Slot } from "../../protocol/wire.generated";

export interface MenuAction {
  readonly label: string;
  /** The key that does the same. */
  readonly shortcut?: string;
  readonly danger?: boolean;
  readonly run: () => void;
}

export interface Submenu {
  readonly label: string;
  readonly groups: readonly MenuGroup[];
  /** The pieces whose live values and counters head it. */
  readonly cards?: readonly number[];
}

export type MenuGroup = readonly (MenuAction | Submenu)[];

export interface OpenMenu extends Submenu {
  readonly at: Point;
}

/** Asks for a number, and perhaps one choice among a few. */
export interface Question {
  readonly title: string;
  readonly label: string;
  readonly initial: number;
  /** 1 unless it is given. */
  readonly least?: number;
  readonly most: number;
  readonly confirm: string;
  readonly choice?: { readonly label: string; readonly options: readonly string[]; readonly initial: number };
  readonly answer: (count: number, option: number) => void;
}

export interface Confirmation {
  readonly title: string;
  readonly text: string;
  readonly confirm: string;
  readonly command: Command;
}

/** Words being typed onto a sheet, a blank card or the felt. */
export interface Writing {
  readonly title: string;
  readonly fields: readonly string[];
  /** A sheet's, which say what each field takes. */
  readonly slots?: readonly Slot[];
  /** A score pad's. */
  readonly rows?: readonly string[];
  /** The index of the field that starts with the focus. */
  readonly first?: number;
  /** What the fields hold on the table now. Others may be writing too. */
  readonly written: () => readonly string[];
  /** By field, for only those that this player has changed. */
  readonly drafts: ReadonlyMap<string, string>;
  /** What the fields held when this player last looked, which is all that they mean to write over. */
  readonly found: readonly string[];
  /** A card's live value, which has no line breaks. */
  readonly isOneLine?: boolean;
  /** Why the table did not take the drafts. */
  readonly problem: string;
  readonly commandFor: (field: string, text: string, was: string) => Command | Command[];
}

export interface Inspected {
  readonly side: Side;
  /** The piece that it is a side of, if the enlargement should follow its changes. */
  readonly piece?: number;
}

/** Something that the piece browser can add. */
export interface Offer {
  readonly label: string;
  readonly component: number;
  /** Every table has it, whatever the game. */
  readonly stock: boolean;
  readonly side: Side;
  readonly named: Pick<Add, "component" | "card">;
}

/** A piece on the table, and the row of the catalogue that it is a copy of. */
export interface NamedCard {
  readonly piece: number;
  readonly component: string;
  readonly key: string;
  readonly name: string;
}

export interface Noting {
  readonly card: NamedCard;
  readonly isSecret: boolean;
}

/** A seat, 0 for a spectator, or with nothing hidden. */
export type Viewpoint = number | "all";

/** Unless it says otherwise, the latest moment as this player saw it. */
export interface ReplayWanted {
  /** In Unix milliseconds. */
  readonly at?: number;
  readonly seat?: Viewpoint;
}

export type Drawer = "changes" | "notes" | "log" | "people" | "trash" | "box" | "rules" | "add";

export interface Overlays {
  readonly menu: OpenMenu | null;
  readonly question: Question | null;
  /** The pieces for which a place is being chosen. */
  readonly moving: readonly number[] | null;
  readonly confirmation: Confirmation | null;
  /** The first is open. One that was refused waits its turn, so that it never replaces another. */
  readonly writings: readonly Writing[];
  /** A piece enlarged from the menu, until it is dismissed. */
  readonly inspected: Inspected | null;
  /** Alt or Z is down: the piece under the pointer is enlarged. */
  readonly magnifying: boolean;
  readonly drawer: Drawer | null;
  readonly sheet:
    | "help"
    | "invite"
    | "personalLink"
    | "playAgain"
    | "configuration"
    | "archive"
    | "deck"
    | "vote"
    | "checkpoint"
    | "endGame"
    | "result"
    | null;
  /** The pieces that a paste would copy. */
  readonly clipboard: readonly number[];
  /** The latest word to this player about something that the server had no part in. */
  readonly remark: { readonly text: string } | null;
  /** The annotation tools, while they are out. */
  readonly annotating: { readonly with: "pen" | "text" | "eraser"; readonly color: string } | null;
  /** What the next click on the table adds. */
  readonly placing: Offer | null;
  readonly noting: Noting | null;
  readonly correcting: NamedCard | null;
  readonly replay: ReplayWanted | null;
  /** The table is on another screen. */
  readonly handOnly: boolean;
  /** The host has the editor open. */
  readonly editing: boolean;
}

export const NO_OVERLAYS: Overlays = {
  menu: null,
  question: null,
  moving: null,
  confirmation: null,
  writings: [],
  inspected: null,
  magnifying: false,
  drawer: null,
  sheet: null,
  clipboard: [],
  remark: null,
  annotating: null,
  placing: null,
  noting: null,
  correcting: null,
  replay: null,
  handOnly: false,
  editing: false,
};
