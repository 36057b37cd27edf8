/** The Studio's tabs: what each owns, and what it is given. */

import {
  BookOpenText,
  ChartNoAxesColumn,
  History,
  LayoutTemplate,
  type LucideIcon,
  Shapes,
  Table2,
} from "lucide-react";
import type { FoundRoles, Objection, Part } from "./api";
import type { Operation, Parts } from "./revising";
import type { CardSchema, ChangeSection } from "./schema";

export interface StudioTab {
  readonly id: "layout" | "data" | "layouts" | "rules" | "report" | "history";
  readonly title: string;
  readonly icon: LucideIcon;
  /** Saving the tab rewrites no others. */
  readonly sections: readonly Part[];
  readonly ownsRows: boolean;
}

export const LAYOUT_TAB = {
  id: "layout",
  title: "Layout",
  icon: Shapes,
  sections: ["game"],
  ownsRows: false,
} as const satisfies StudioTab;

export const DATA_TAB = {
  id: "data",
  title: "Card data",
  icon: Table2,
  sections: ["fields", "roles", "filters", "formats"],
  ownsRows: true,
} as const satisfies StudioTab;

export const LAYOUTS_TAB = {
  id: "layouts",
  title: "Card layouts",
  icon: LayoutTemplate,
  sections: ["layouts", "counters", "attachments", "icons", "fonts", "keywords", "cornerRounding"],
  ownsRows: false,
} as const satisfies StudioTab;

export const RULES_TAB = {
  id: "rules",
  title: "Rules",
  icon: BookOpenText,
  sections: ["rules"],
  ownsRows: false,
} as const satisfies StudioTab;

export const REPORT_TAB = {
  id: "report",
  title: "Playtests",
  icon: ChartNoAxesColumn,
  sections: [],
  ownsRows: false,
} as const satisfies StudioTab;

export const HISTORY_TAB = {
  id: "history",
  title: "History",
  icon: History,
  sections: [],
  ownsRows: false,
} as const satisfies StudioTab;

export const TABS: readonly StudioTab[] = [LAYOUT_TAB, DATA_TAB, LAYOUTS_TAB, RULES_TAB, REPORT_TAB, HISTORY_TAB];

/** The tab in which an objection's place can be seen. */
export function tabAt([section]: Objection["place"]): StudioTab | undefined {
  return TABS.find((tab) => (section === "rows" ? tab.ownsRows : tab.sections.some((own) => own === section)));
}

/** A set that templates can draw, as it is saved. Each face of a piece with several counts as one of its cards. */
export interface CardSet {
  readonly name: string;
  /** "card", "tile" and so on. */
  readonly kind: string;
  readonly roles: FoundRoles;
  /** The key of each of its columns. */
  readonly fields: readonly string[];
  /** Those of them that a workbook hides. */
  readonly hidden?: readonly string[] | undefined;
  /** Each cell's text by its field's key. */
  readonly cards: readonly Readonly<Record<string, string>>[];
  /** By card and then field, the numbers behind a workbook's formatted cells. */
  readonly numbers?: readonly ReadonlyMap<string, number>[];
  /** Where each card comes from. Without it, they are the set's rows. */
  readonly faces?: readonly (readonly [row: number, state: number])[];
  /** Whether its backs show each piece's fields. Undefined for a kind that has no back to design. */
  readonly ownBacks?: boolean;
}

/** The files in the game's folder that a design can use. */
export interface Folder {
  readonly pictures: readonly string[];
  readonly fonts: readonly string[];
  readonly picture: (path: string) => Promise<Blob>;
  /** It answers with the new one's path. */
  readonly upload: (file: File) => Promise<string>;
}

export interface LayoutsProps {
  /** As saved, with this tab's unsaved sections laid over it. */
  readonly schema: CardSchema;
  readonly onChange: ChangeSection<(typeof LAYOUTS_TAB.sections)[number]>;
  /** Renames or deletes a counter or an icon. `takeIn` is given the sections as they then are. */
  readonly onRevise: (operation: Operation, takeIn: (parts: Parts) => void) => void;
  readonly folder: Folder;
  /** As JSON, the new name of each icon that cards still know by its old one, until the save. */
  readonly renamedIcons: string;
  /** Saves it to `game.yaml` at once. It fails with the reason. */
  readonly onOwnBacks: (set: string, ownBacks: boolean) => Promise<void>;
  /** From the last refused save. The page lists their messages; a tab marks their places. */
  readonly objections: readonly Objection[];
  /** The objection whose place was last asked for. */
  readonly sought: Objection | null;
  readonly active: boolean;
}
