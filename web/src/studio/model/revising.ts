/** Renaming, deleting and duplicating, for every tab. The server knows what refers to what, and makes the change. */

import type { ServerError } from "../../connection/owner";
import type { GameDocument, Place } from "../../editor/gameFile/form";
import { type Dependent, type NameChange, type Part, post } from "./api";
import { consequencesOf } from "./consequences";
import { type Drafts, schemaFor } from "./drafts";
import { type StudioTab, TABS } from "./tabs";

/** A place is in `game.yaml`, or is one of the schema's fields, counters or icons, by its name. */
export type Operation =
  | { readonly do: "rename"; readonly place: Place; readonly name: string }
  | { readonly do: "delete" | "duplicate"; readonly place: Place }
  | { readonly do: "change"; readonly game: GameDocument; readonly places: readonly Place[] };

export type Parts = Partial<Record<Part, unknown>>;

/** What else an operation comes to. */
export interface Consequences {
  readonly changes: readonly NameChange[];
  readonly dependents: readonly Dependent[];
}

export interface Revised extends Consequences {
  readonly before: Parts;
  readonly parts: Parts;
  /** Of a copy. */
  readonly place: Place;
  readonly refusal: string;
}

/** Nothing is changed yet. `game` stands in for the draft's. */
export async function propose(drafts: Drafts, operation: Operation, game = drafts.game): Promise<Revised> {
  const { files, edits } = drafts.state;
  const { game: _, ...schema }: Parts = TABS.reduce((saved, tab) => schemaFor(tab, saved, edits), files.schema);
  const none = { before: { ...schema, game }, parts: {}, changes: [], dependents: [], place: [] };
  try {
    return { ...none, ...(await post<Revised>("revise", { operation, game, schema, renames: drafts.renames })) };
  } catch (error) {
    return { ...none, refusal: (error as ServerError).message };
  }
}

export function wordsFor(operation: Operation, name = operation.do === "change" ? "" : operation.place.at(-1)) {
  if (operation.do === "delete") return deleting(String(name));
  return operation.do === "rename"
    ? { title: `Rename “${name}”?`, confirm: "Rename" }
    : { title: "Make this change?", confirm: "Make the change" };
}

export const deleting = (name: string) => ({ title: `Delete “${name}”?`, confirm: "Delete" });

/** It asks first if there are dependents. On a yes, the other tabs and files will follow when this tab is saved. */
export async function agreed(
  drafts: Drafts,
  tab: StudioTab,
  { changes, dependents }: Consequences,
  words: { title: string; confirm: string },
): Promise<boolean> {
  if (dependents.length) {
    const consequences = consequencesOf(dependents, drafts.game);
    const isElsewhere = ({ part }: (typeof dependents)[number]) =>
      part !== "configurations" && part !== "rows" && !tab.sections.some((own) => own === part);
    const caution = dependents.some(isElsewhere)
      ? "What is in another tab changes when you save this one. After that, undo does not bring it back."
      : undefined;
    if (!(await drafts.asker.ask({ ...words, consequences, caution }))) return false;
  }
  drafts.renames.push(...changes.map((change) => ({ ...change, followedIn: tab.sections })));
  return true;
}

/** For a tab of the card schema. `takeIn` is given its own sections, unless the answer was no. A save waits for it. */
export function revise(drafts: Drafts, tab: StudioTab, operation: Operation, takeIn: (parts: Parts) => void) {
  const own = (parts: Parts) => Object.fromEntries(tab.sections.map((name) => [name, parts[name]]));
  const attempt = async (): Promise<void> => {
    const { edits } = drafts.state;
    const revised = await propose(drafts, operation);
    // What was typed meanwhile may use the old name.
    if (drafts.state.edits !== edits) return attempt();
    if (revised.refusal) await drafts.asker.ask({ title: "That cannot be done", text: revised.refusal });
    else if (await agreed(drafts, tab, revised, wordsFor(operation))) takeIn(own(revised.parts));
  };
  return drafts.beforeSaving(attempt());
}
