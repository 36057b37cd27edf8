/** A running table as the editor's target. The server tells its settings in the shape of `game.yaml`. */

import { carried, ORIGIN } from "../../geometry/pose";
import { tidyAngle } from "../../geometry/units";
import { Observable } from "../../platform/observable";
import { frameOf } from "../../prediction/model/poses";
import { piecesIn } from "../../protocol/contents";
import { TRASH } from "../../protocol/picture";
import type { Command, Inspection, Message } from "../../protocol/wire.generated";
import { pieceName } from "../../table/menus/kinds";
import type { Stage } from "../../table/stage/stage";
import { Asker } from "../gameFile/asking";
import {
  type Form,
  type GameDocument,
  type Objection,
  type Place,
  startsWith,
  valueAt,
  withValue,
} from "../gameFile/form";
import { keysOf } from "../gameFile/schema";
import { pairOf } from "../model/edits";
import type { EditTarget, Plan, Trashed } from "../model/target";
import { beforeChanging, beforeDeleting } from "./warnings";

const TABLE: Place = ["table"];
/** So that a size is not tried at each digit as it is typed, letting pieces go on the way. */
const TYPING_PAUSE_MS = 250;
const FILES_ONLY = "At a running table, only its spaces and its own settings can change. The Studio edits the rest.";

/** The settings of one space, or of the table, as they were typed and until the table has them. */
interface Draft {
  readonly place: Place;
  readonly settings: unknown;
  readonly stage: "waiting" | "sent" | "taken" | "refused";
  readonly objection?: Objection;
}

export class LiveTable implements EditTarget {
  readonly plan: Observable<Plan>;

  readonly asker = new Asker();

  private needed: ReadonlyMap<string, readonly string[]> = new Map();
  private told: GameDocument = {};
  private places = new Map<number, Place>();
  private trashedSpaces: readonly string[] = [];
  private drafts: readonly Draft[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** One inspection is asked for at a time. `stale` is one that is on its way, and out of date already. */
  private asking: "no" | "yes" | "stale" = "no";

  constructor(readonly stage: Stage) {
    this.plan = new Observable<Plan>({ form: this.form(), spaces: this.places, pieces: new Map(), trash: [] });
  }

  /** Keeps up with the table, until what it returns is called. */
  follow(): () => void {
    const release = this.stage.client.heard.subscribe((message) => this.hear(message));
    this.asking = "no";
    this.inspect();
    return () => {
      release();
      this.sendDrafts();
    };
  }

  private hear(message: Message): void {
    if (message.type === "welcome") this.asking = "no";
    if (message.type === "inspection") this.takeIn(message);
    else if (message.type === "patch" && !message.spaces.length && !message.spacesGone.length) this.listTrash();
    else if (["welcome", "patch", "tabletop", "done"].includes(message.type)) this.inspect();
  }

  private inspect(): void {
    if (this.asking === "no") this.stage.client.ask({ type: "inspect" });
    this.asking = this.asking === "no" ? "yes" : "stale";
  }

  private takeIn({ game, places, trash, needed }: Inspection): void {
    const isStale = this.asking === "stale";
    this.asking = "no";
    if (isStale) {
      this.inspect();
      return;
    }
    const told = JSON.parse(game);
    const isUnchanged = (place: Place) =>
      JSON.stringify(valueAt(told, place)) === JSON.stringify(valueAt(this.told, place));
    // A refused value stays in the form until its space is changed some other way.
    this.drafts = this.drafts.filter(({ stage, place }) =>
      stage === "refused" ? isUnchanged(place) : stage !== "taken",
    );
    [this.told, this.places, this.trashedSpaces] = [told, new Map(places), trash];
    this.needed = new Map(needed);
    this.plan.update({ form: this.form(), spaces: this.places, trash: this.trash() });
  }

  private listTrash(): void {
    const trash = this.trash();
    if (trash.length || this.plan.state.trash.length) this.plan.update({ trash });
  }

  private trash(): Trashed[] {
    const { client } = this.stage;
    const { picture } = client.state;
    const entry = (label: string, kind: Trashed["kind"], command: Command) => ({
      label,
      kind,
      restore: () => client.act(command),
    });
    return [
      ...this.trashedSpaces.map((name) => entry(name, "space", { do: "restoreSpace", name })),
      ...piecesIn(picture, TRASH)
        .toReversed()
        .map((piece) => entry(pieceName(picture, piece), "piece", { do: "restore", pieces: [piece.id] })),
    ];
  }

  private form(): Form {
    const cannot = () => Promise.reject(new Error(FILES_ONLY));
    return {
      game: this.drafts.reduce((game, { place, settings }) => withValue(game, place, settings), this.told),
      objections: this.drafts.flatMap(({ objection }) => objection ?? []),
      warnings: [],
      atTable: true,
      pictures: [],
      spreadsheets: [],
      cards: {},
      fields: [],
      set: (place, value) => this.set(place, value),
      discard: (place) => this.discard(place),
      rename: (place, name) => this.rename(place, name),
      upload: cannot,
      picture: cannot,
    };
  }

  async mayTrash(ids: readonly number[]): Promise<boolean> {
    const places = ids.map((id) => this.places.get(id) ?? []).filter(({ length }) => length);
    const spaces = places.map((place) => [String(place.at(-1)), valueAt(this.told, place)] as const);
    const question = beforeDeleting(spaces, this.needed);
    return !question || this.asker.ask(question);
  }

  private async discard(place: Place): Promise<boolean> {
    const space = this.spaceAt(place);
    if (space === undefined || !(await this.mayTrash([space]))) return false;
    this.stage.client.act({ do: "trashSpace", space });
    return true;
  }

  private spaceAt(place: Place): number | undefined {
    return [...this.places].find(([, each]) => each.length === place.length && startsWith(each, place))?.[0];
  }

  private set(place: Place, value: unknown): void {
    const { client } = this.stage;
    const owners = [TABLE, ...this.places.values()].filter((each) => startsWith(place, each));
    const [owner] = owners.sort((a, b) => b.length - a.length);
    if (!owner) {
      client.refused.emit({
        type: "refusal",
        number: -1,
        code: "not_allowed",
        reason: FILES_ONLY,
        place: [],
        retryIn: 0,
      });
      return;
    }
    const [space, settings] = [this.spaceAt(owner), valueAt(withValue(this.form().game, place, value), owner)];
    if (space !== undefined && settings === undefined) this.discard(owner);
    else if (space !== undefined && place[owner.length] === "spaces") this.addWithin(space, owner, settings);
    else this.keep({ place: owner, settings, stage: "waiting" });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.sendDrafts(), TYPING_PAUSE_MS);
  }

  /** The inner spaces that these settings have gained. A table takes them by where they lie on it. */
  private addWithin(id: number, place: Place, settings: unknown): void {
    const { client } = this.stage;
    const outer = client.state.picture.spaces.get(id);
    const inner = Object.entries(valueAt(settings, ["spaces"]) as Record<string, { at: [number, number] }>);
    for (const [name, own] of inner) {
      if (!outer || this.spaceAt([...place, "spaces", name]) !== undefined) continue;
      const pose = carried({ x: own.at[0], y: own.at[1], rotation: 0 }, ORIGIN, frameOf(client.state.picture, outer));
      const settings = JSON.stringify({ ...own, at: pairOf(pose), rotation: tidyAngle(pose.rotation) });
      client.act({ do: "addSpace", name, settings });
    }
  }

  private keep(draft: Draft): void {
    this.drafts = [...this.drafts.filter(({ place }) => String(place) !== String(draft.place)), draft];
    this.plan.update({ form: this.form() });
  }

  private sendDrafts(): void {
    for (const draft of this.drafts.filter(({ stage }) => stage === "waiting")) this.send({ ...draft, stage: "sent" });
  }

  private async send(draft: Draft): Promise<void> {
    const { place } = draft;
    this.keep(draft);
    const [was, now] = [keysOf(valueAt(this.told, place)), keysOf(draft.settings)];
    const question = beforeChanging(this.stage.client.state.picture, String(place.at(-1)), was, now);
    if (question && !(await this.asker.ask(question))) {
      this.drafts = this.drafts.filter((each) => each !== draft);
      return this.plan.update({ form: this.form() });
    }
    const refusal = await this.stage.client.attempt(this.commandFor(place, draft.settings, String(place.at(-1))));
    if (!this.drafts.includes(draft)) return;
    const objection = refusal && { message: refusal.reason, place: [...place, ...refusal.place] };
    this.keep(objection ? { ...draft, stage: "refused", objection } : { ...draft, stage: "taken" });
  }

  private commandFor(place: Place, written: unknown, name: string): Command {
    const { spaces: _inner, ...own } = (written ?? {}) as Record<string, unknown>;
    const settings = JSON.stringify(own);
    if (startsWith(place, TABLE)) return { do: "setTable", settings };
    return { do: "setSpace", space: this.spaceAt(place) ?? 0, name, settings };
  }

  private async rename(place: Place, name: string): Promise<string> {
    if (this.spaceAt(place) === undefined) return FILES_ONLY;
    const refusal = await this.stage.client.attempt(this.commandFor(place, valueAt(this.form().game, place), name));
    if (!refusal) this.drafts = this.drafts.filter((draft) => !startsWith(draft.place, place));
    return refusal?.reason ?? "";
  }
}
