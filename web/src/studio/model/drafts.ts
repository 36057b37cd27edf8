/** The game's files, and the work on them that is not saved yet. */

import type { ServerError } from "../../connection/owner";
import { Asker } from "../../editor/gameFile/asking";
import type { GameDocument } from "../../editor/gameFile/form";
import { isSame } from "../../editor/gameFile/form";
import { Observable } from "../../platform/observable";
import { followEdit } from "../merge/identity";
import { merge, type Side } from "../merge/merge";
import {
  type Dependent,
  type Files,
  fetchFiles,
  type NameChange,
  type Objection,
  type Part,
  partOf,
  post,
  type Save,
  type SaveOutcome,
  type SectionEdit,
  upload,
} from "./api";
import { consequencesOf } from "./consequences";
import { mergeRows } from "./mergeRows";
import type { CardSchema } from "./schema";
import { editsOf, gridOf, isFilled, openSheet, type Sheet } from "./sheet";
import { type StudioTab, TABS } from "./tabs";

const MOST_TRIES = 3;

/** Something changed both here and on disk. The work that it is part of stays as it was until a side is chosen. */
export interface Clash {
  readonly tab: StudioTab;
  readonly message: string;
}

export interface Work {
  readonly edits: Partial<Record<Part, SectionEdit>>;
  /** By the name of their set. */
  readonly sheets: ReadonlyMap<string, Sheet>;
}

/** Which of the game's tables is laid out, and tried. Null is the usual one. */
export interface Showing {
  readonly players: number | null;
  readonly variant: string | null;
}

interface DraftState extends Work {
  readonly showing: Showing;
  readonly files: Files;
  readonly clashes: readonly Clash[];
  readonly objections: readonly Objection[];
  readonly isSaving: boolean;
  /** Why the files cannot be watched just now. */
  readonly outage: string;
}

export function schemaFor(tab: StudioTab, saved: CardSchema, edits: Work["edits"]): CardSchema {
  const own = tab.sections.flatMap((name) => (edits[name] ? [[name, edits[name].now ?? undefined]] : []));
  return { ...saved, ...Object.fromEntries(own) };
}

export function isUnsaved(tab: StudioTab, { edits, sheets }: Work): boolean {
  return tab.sections.some((name) => edits[name]) || (tab.ownsRows && [...sheets.values()].some(editsOf));
}

const orNone = (value: unknown) => (isSame(value, []) || isSame(value, {}) ? null : (value ?? null));

export class Drafts extends Observable<DraftState> {
  /** Saves and looks at the disk take turns, so that neither mistakes the other's result for a stranger's. */
  private turn: Promise<unknown> = Promise.resolve();

  /** While a cell is being typed in, the rows stay as they are, so that what is typed is merged like any change. */
  isTyping = false;

  /** They outlast a save, as undo does. */
  readonly renames: NameChange[] = [];

  readonly asker = new Asker();

  /** What the designer has agreed to lose with a column, and so is not asked about again at the save. */
  private readonly givenUp = new Set<string>();

  private revisions: Promise<unknown> = Promise.resolve();

  constructor(files: Files) {
    const sheets = new Map(files.sets.map((set) => [set.name, openSheet(set)]));
    const showing = { players: null, variant: null };
    super({ files, sheets, showing, edits: {}, clashes: [], objections: [], isSaving: false, outage: "" });
  }

  readonly change = (section: Part, value: unknown): void => {
    const { [section]: edit, ...others } = this.state.edits;
    const [was, now] = [edit ? edit.was : partOf(this.state.files, section), orNone(value)];
    followEdit(section, edit ? edit.now : was, now);
    // During a save, a return to how it was is a change from what is being written.
    const isChanged = this.state.isSaving || !isSame(orNone(was), now);
    this.changeWork({ edits: isChanged ? { ...others, [section]: { was, now } } : others });
  };

  /** `game.yaml` with the unsaved work in it. */
  get game(): GameDocument {
    return (this.state.edits.game?.now as GameDocument | undefined) ?? this.state.files.game;
  }

  changeSheet(name: string, change: (sheet: Sheet) => Sheet): void {
    const sheet = this.state.sheets.get(name);
    if (sheet && !sheet.file.readOnly) this.changeWork({ sheets: new Map(this.state.sheets).set(name, change(sheet)) });
  }

  discard(tab: StudioTab): void {
    const { edits, sheets } = this.state;
    const others = Object.entries(edits).filter(([name]) => !tab.sections.some((own) => own === name));
    const kept = [...sheets].filter(([, sheet]) => !tab.ownsRows || !editsOf(sheet));
    const work = takenIn(this.state.files, { edits: Object.fromEntries(others), sheets: new Map(kept) });
    this.update({ ...work, objections: [] });
  }

  settleClashes(winner: Side): void {
    this.update(takenIn(this.state.files, this.state, winner));
  }

  /** Work from before a reload, which is merged with the files as they are now. */
  resume(work: Work, renames: readonly NameChange[]): void {
    this.renames.push(...renames);
    this.update(takenIn(this.state.files, work));
  }

  /** It answers with the file's path in the game's folder, once that is listed. */
  readonly upload = async (file: File): Promise<string> => {
    const path = await upload(file);
    await this.refresh();
    return path;
  };

  /** Whether a set may become `sheet`, which lacks a column. What depends on that is listed first. */
  async mayRemoveColumn(sheet: Sheet, header: string): Promise<boolean> {
    const title = `Remove the column “${header}”?`;
    const lostWith = async (sheets: Work["sheets"]) => {
      const asking = { ...this.saveOf(workOf(TABS, { ...this.state, sheets })), onlyAsks: true };
      const { dependents, objections, stale } = await post<SaveOutcome>("save", asking);
      if (stale) throw new Error("The cards have just changed on disk. Look at them, and try again.");
      if (objections[0]) throw new Error(objections[0].message);
      return dependents;
    };
    try {
      const before = new Set((await lostWith(this.state.sheets)).map(inWords));
      const after = await lostWith(new Map(this.state.sheets).set(sheet.file.name, sheet));
      const dependents = after.filter((each) => !before.has(inWords(each)));
      const consequences = consequencesOf(dependents, this.game);
      const caution = "These change when you save. After that, undo brings back only the column.";
      if (dependents.length && !(await this.asker.ask({ title, consequences, caution, confirm: "Remove" })))
        return false;
      for (const each of dependents) this.givenUp.add(inWords(each));
      return true;
    } catch (error) {
      await this.asker.ask({ title: "That cannot be done", text: (error as Error).message });
      return false;
    }
  }

  /** Takes in whatever has changed on disk. */
  refresh(): Promise<void> {
    return this.inTurn(() => this.catchUp().catch((error: ServerError) => this.update({ outage: error.message })));
  }

  /** The click that saves may be the one that ends the typing of a name, whose references have yet to follow. */
  beforeSaving<Result>(revision: Promise<Result>): Promise<Result> {
    this.revisions = Promise.allSettled([this.revisions, revision]).then(() => undefined);
    return revision;
  }

  /** Whether it was saved. If not, `clashes` or `objections` say why. */
  save(tabs: readonly StudioTab[]): Promise<boolean> {
    return this.inTurn(async () => {
      await this.revisions;
      this.update({ isSaving: true, objections: [] });
      const objections = await this.write(tabs).catch(({ message }: ServerError) => [{ message, place: [] }]);
      this.update({ ...takenIn(this.state.files, this.state), isSaving: false, objections });
      return !objections.length && !this.clashesIn(tabs);
    });
  }

  /** Saves one change to `game.yaml` by itself. Other work on it stays unsaved, and is merged with the result. */
  saveAlone(change: (game: GameDocument) => GameDocument): Promise<readonly Objection[]> {
    return this.inTurn(async () => {
      const { game } = await fetchFiles(this.state.files);
      const save = {
        sections: {},
        game: { was: game, now: change(game) },
        sets: [],
        renames: [],
        withDependents: false,
      };
      const { stale, objections } = await this.send(save);
      await this.catchUp();
      return stale ? [{ message: "game.yaml has just changed on disk. Try again.", place: [] }] : objections;
    });
  }

  private async write(tabs: readonly StudioTab[]): Promise<readonly Objection[]> {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      if (this.clashesIn(tabs) || !tabs.some((tab) => isUnsaved(tab, this.state))) return [];
      const sent = workOf(tabs, this.state);
      const { stale, objections } = await this.send(this.saveOf(sent));
      if (!stale && !objections.length) {
        this.noteSaved(sent, await fetchFiles(this.state.files));
        return [];
      }
      await this.catchUp();
      if (!stale) return objections;
    }
    const message = "The files keep changing on disk. Wait for the other program to finish, then save again.";
    return this.clashesIn(tabs) ? [] : [{ message, place: [] }];
  }

  private saveOf({ edits: { game, rules, ...sections }, sheets }: Work): Save {
    const sets = [...sheets.values()].flatMap((sheet) => editsOf(sheet) ?? []);
    return { sections, game: game ?? null, rules: rules ?? null, sets, renames: this.renames, withDependents: false };
  }

  /** A card can go in many ways, and come back by undo, so what depends on it is asked about only now. */
  private async send(save: Save): Promise<SaveOutcome> {
    const outcome = await post<SaveOutcome>("save", save);
    if (!outcome.dependents.length) return outcome;
    const unasked = outcome.dependents.filter((each) => !this.givenUp.has(inWords(each)));
    const [what, part] = save.sets.some(({ removed }) => removed.length) ? ["column", "cells"] : ["card", "row"];
    const question = {
      title: `Save without the deleted ${what}s?`,
      consequences: consequencesOf(unasked, this.game),
      caution: `After the save, undo brings back only the ${what === "card" ? "rows" : "cells"}.`,
      confirm: "Delete and save",
    };
    if (!unasked.length || (await this.asker.ask(question)))
      return post<SaveOutcome>("save", { ...save, withDependents: true });
    const message = `Other things depend on a deleted ${what}. Undo brings its ${part} back.`;
    return { ...outcome, objections: [{ message, place: [] }] };
  }

  /** What was typed during the save is still unsaved, and undo reaches back past it. */
  private noteSaved(sent: Work, files: Files): void {
    const edits = { ...this.state.edits };
    for (const name of Object.keys(sent.edits) as Part[]) {
      if (edits[name]) edits[name] = { was: sent.edits[name]?.now, now: edits[name].now };
    }
    const sheets = new Map(this.state.sheets);
    for (const file of files.sets) {
      const [written, sheet] = [sent.sheets.get(file.name), sheets.get(file.name)];
      if (!written || !sheet) continue;
      const saved = { ...gridOf(written), rows: written.rows.filter(isFilled) };
      const { value } = mergeRows({ ...sheet, saved }, file, "mine");
      const { past, future } = value.columnIds.every((id) => sheet.columnIds.includes(id)) ? sheet : value;
      this.renames.push(...keysChanged(written, value));
      sheets.set(file.name, { ...value, past, future });
    }
    if (sent.sheets.size) this.givenUp.clear();
    this.update({ ...takenIn(files, { edits, sheets }), files, outage: "" });
  }

  private async catchUp(): Promise<void> {
    const files = await fetchFiles(this.state.files);
    if (this.isTyping && !this.state.isSaving) return;
    this.update({ ...(files !== this.state.files && takenIn(files, this.state)), files, outage: "" });
  }

  private changeWork(change: Partial<Work>): void {
    const work = { edits: this.state.edits, sheets: this.state.sheets, ...change };
    this.update(this.state.clashes.length && !this.state.isSaving ? takenIn(this.state.files, work) : work);
  }

  private clashesIn(tabs: readonly StudioTab[]): boolean {
    return this.state.clashes.some(({ tab }) => tabs.includes(tab));
  }

  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.turn.then(task, task);
    this.turn = result;
    return result;
  }
}

const inWords = ({ what, fate }: Dependent) => `${what} ${fate}`;

/** Those that a save has changed along with their headers. Work that is still unsaved in another tab has to follow. */
function keysChanged(before: Sheet, after: Sheet): NameChange[] {
  return before.saved.columnIds.flatMap((id, at) => {
    const [old, key] = [before.file.keys[at], after.file.keys[after.saved.columnIds.indexOf(id)]];
    const isRenamed = before.saved.columns[at] !== before.columns[before.columnIds.indexOf(id)];
    return isRenamed && old && key && old !== key ? [{ sort: "field", old, new: key, of: "", followedIn: [] }] : [];
  });
}

export function workOf(tabs: readonly StudioTab[], { edits, sheets }: Work): Work {
  const names = tabs.flatMap((tab) => tab.sections).filter((name) => edits[name]);
  return {
    edits: Object.fromEntries(names.map((name) => [name, edits[name]])),
    sheets: new Map([...sheets].filter(([, sheet]) => tabs.some((tab) => tab.ownsRows) && editsOf(sheet))),
  };
}

/** The work, carried over to these files. With no `winner`, a section or a set that clashes is left as it was. */
function takenIn(files: Files, work: Work, winner?: Side): Work & { clashes: Clash[] } {
  const clashes: Clash[] = [];
  const stands = (tab: StudioTab, messages: readonly string[]) => {
    for (const message of winner ? [] : messages) clashes.push({ tab, message });
    return winner !== undefined || !messages.length;
  };
  const edits: Work["edits"] = {};
  const sheets = new Map<string, Sheet>();
  for (const tab of TABS) {
    for (const name of tab.sections) {
      const [edit, was] = [work.edits[name], partOf(files, name)];
      if (!edit) continue;
      const merged = merge(name, orNone(edit.was), edit.now, orNone(was), winner ?? "mine");
      if (!stands(tab, merged.clashes)) {
        edits[name] = edit;
        continue;
      }
      followEdit(name, edit.was, was, true);
      if (!isSame(orNone(was), orNone(merged.value))) edits[name] = { was, now: orNone(merged.value) };
    }
    if (!tab.ownsRows) continue;
    for (const file of files.sets) {
      const sheet = work.sheets.get(file.name) ?? openSheet(file);
      const merged = sheet.file.version === file.version ? null : mergeRows(sheet, file, winner ?? "mine");
      if (!merged) sheets.set(file.name, sheet.file === file ? sheet : { ...sheet, file });
      else sheets.set(file.name, stands(tab, merged.clashes) ? merged.value : sheet);
    }
    for (const [name, sheet] of work.sheets) {
      if (sheets.has(name) || !editsOf(sheet) || winner === "theirs") continue;
      clashes.push({
        tab,
        message: `The set “${name}” is changed here, and gone from game.yaml. Put it back to save.`,
      });
      sheets.set(name, sheet);
    }
  }
  return { edits, sheets, clashes };
}
