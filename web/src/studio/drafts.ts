import { Observable } from "../observable";
import { type Files, fetchFiles, type Objection, post, type Save, type SaveOutcome } from "./api";
import type { CardSchema, SectionName } from "./schema";
import type { StudioTab } from "./tabs";

interface DraftState {
  readonly files: Files;
  readonly edits: Save["sections"];
  readonly objections: readonly Objection[];
}

export function schemaFor(tab: StudioTab, saved: CardSchema, edits: Save["sections"]): CardSchema {
  const own = tab.sections.flatMap((name) => (edits[name] ? [[name, edits[name].now ?? undefined]] : []));
  return { ...saved, ...Object.fromEntries(own) };
}

/** The game's files, and the work on them that is not saved yet. */
export class Drafts extends Observable<DraftState> {
  constructor(files: Files) {
    super({ files, edits: {}, objections: [] });
  }

  readonly change = (section: SectionName, value: unknown): void => {
    const { files, edits } = this.state;
    this.update({ edits: { ...edits, [section]: { was: files.schema[section] ?? null, now: value ?? null } } });
  };

  isUnsaved(tab: StudioTab): boolean {
    return tab.sections.some((name) => this.state.edits[name]);
  }

  async save(): Promise<void> {
    const { objections } = await post<SaveOutcome>("save", { sections: this.state.edits });
    if (objections.length) this.update({ objections });
    else this.update({ objections, files: await fetchFiles(this.state.files), edits: {} });
  }
}
