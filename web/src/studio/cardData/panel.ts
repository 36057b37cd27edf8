import type { Objection } from "../model/api";
import type { CardSchema, ChangeSection, SectionName } from "../model/schema";
import type { Sheet } from "../model/sheet";
import type { Field } from "./fields";

/** What each part of the side panel is given. */
export interface PanelProps {
  /** With this tab's unsaved sections. */
  readonly schema: CardSchema;
  readonly onChange: ChangeSection<SectionName>;
  /** The set in the grid, if the game has any. */
  readonly sheet: Sheet | undefined;
  readonly fields: readonly Field[];
  /** Of the fields of every set. */
  readonly keys: readonly string[];
  readonly objections: readonly Objection[];
}
