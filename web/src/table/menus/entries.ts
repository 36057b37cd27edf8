import type { Command } from "../../protocol/wire.generated";
import type { MenuAction, MenuGroup, Question, Submenu } from "../stage/overlays";
import type { Stage } from "../stage/stage";

/** An entry, or something falsy where it does not apply. */
export type Candidate = MenuAction | Submenu | false | null | undefined;

/** Leaves out whatever does not apply, and the groups and submenus that this empties. */
export function groupsOf(...groups: readonly Candidate[][]): MenuGroup[] {
  return groups
    .map((group) => group.flatMap((entry) => (entry && ("run" in entry || entry.groups.length) ? [entry] : [])))
    .filter((group) => group.length > 0);
}

export const submenu = (label: string, ...groups: Candidate[][]): Submenu => ({ label, groups: groupsOf(...groups) });

export function commandEntry(
  stage: Stage,
  label: string,
  command: Command | null,
  shortcut?: string,
): MenuAction | null {
  return command && { label, ...(shortcut ? { shortcut } : {}), run: () => stage.client.act(command) };
}

/** A menu that listed more places than this would be of no use. Any of them can still be reached by dragging, or found by name. */
export const MOST_PLACES = 30;

export const MODIFIER = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";

export function questionEntry(stage: Stage, label: string, question: Question): MenuAction {
  return { label, run: () => stage.overlays.update({ question }) };
}

/** One option is offered outright, as "label option". Several become a submenu. */
export function choiceOf(label: string, options: readonly Candidate[]): Candidate {
  const [only, ...others] = options.flatMap((option) => option || []);
  return only && !others.length ? { ...only, label: `${label} ${only.label}` } : submenu(label, [...options]);
}
