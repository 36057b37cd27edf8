/** The game's files as the editor's target. The server sets the unsaved game up, and turns commands into settings. */

import type { ServerError } from "../../connection/owner";
import { inProse } from "../../connection/owner";
import type { Channel, SocketListener } from "../../connection/socket";
import { TableClient } from "../../connection/tableClient";
import {
  type Form,
  type GameDocument,
  isSame,
  type Objection,
  type Place,
  withValue,
} from "../../editor/gameFile/form";
import { inInspectorWords } from "../../editor/inspector/wording";
import type { EditTarget, Plan, Trashed } from "../../editor/model/target";
import { Observable } from "../../platform/observable";
import type { Act, Command, Message, Request } from "../../protocol/wire.generated";
import { Stage } from "../../table/stage/stage";
import { fetchPicture, post } from "../model/api";
import type { Drafts, Showing } from "../model/drafts";
import { messagesIn } from "../model/frames";
import {
  agreed,
  type Consequences,
  deleting,
  type Operation,
  propose,
  type Revised,
  wordsFor,
} from "../model/revising";
import { LAYOUT_TAB } from "../model/tabs";
import { ConfigurationChecker } from "./configurationChecker";
import { History, type Step, without } from "./history";

const RETRY_MS = 2_000;

interface Shown extends Consequences {
  readonly objections: readonly Objection[];
  readonly refusal: string;
  readonly game: GameDocument | null;
  readonly trashed: string;
  readonly frames: readonly string[];
  readonly spaces: readonly [number, Place][];
  readonly pieces: readonly [number, Place][];
  readonly cards: Readonly<Record<string, readonly [key: string, name: string][]>>;
  readonly warnings: readonly Objection[];
}

const worded = (objections: readonly Objection[], game: GameDocument): Objection[] =>
  objections.map(({ message, place, inFull = message }) => ({
    message: inProse(inInspectorWords(message, place, game)),
    inFull: inProse(inInspectorWords(inFull, place, game)),
    place,
  }));

/** The designer is sent every face, so as to reach every space, but has to see which pieces lie face down. */
function asItLies(message: Message): Message {
  if (message.type !== "patch") return message;
  const hidden = { card: null, state: 0, details: null };
  return { ...message, pieces: message.pieces.map((piece) => (piece.faceUp ? piece : { ...piece, ...hidden })) };
}

export class Sandbox implements EditTarget {
  readonly plan: Observable<Plan>;
  readonly stage: Stage;

  private readonly history = new History();
  private listener: SocketListener | undefined;
  private turn: Promise<unknown> = Promise.resolve();
  /** What the picture was made from. The draft may be ahead of it, or wrong. */
  private drawn: { game: GameDocument; showing: Showing } | null = null;
  private lastSet: { game: GameDocument; place: Place } | null = null;
  private checked: readonly unknown[] = [];
  /** Of the table that is shown. */
  private findings: Pick<Form, "objections" | "warnings"> = { objections: [], warnings: [] };
  private readonly checker: ConfigurationChecker;

  constructor(private readonly drafts: Drafts) {
    this.plan = new Observable<Plan>({ form: this.newForm(), spaces: new Map(), pieces: new Map(), trash: [] });
    const channel: Channel = { send: (request) => this.hear(request), end: () => undefined };
    this.stage = new Stage(
      new TableClient("sandbox", (listener) => {
        this.listener = listener;
        return channel;
      }),
    );
    this.checker = new ConfigurationChecker(drafts, () => this.report());
    drafts.subscribe(() => this.follow());
    this.follow();
  }

  private newForm(): Form {
    const { drafts } = this;
    const thenListed = async <Result>(adding: Promise<Result>) => {
      const result = await adding;
      await drafts.refresh();
      return result;
    };
    return {
      game: drafts.game,
      objections: [],
      warnings: [],
      atTable: false,
      pictures: [],
      spreadsheets: [],
      cards: {},
      fields: [],
      set: (place, value) => {
        const step = { before: drafts.game, after: withValue(drafts.game, place, value) };
        this.lastSet = { game: step.after, place };
        if (!isSame(step.before, step.after)) this.beforeSaving(() => this.followUp(step, place));
        this.change(step.after, place);
      },
      discard: (place) => this.beforeSaving(() => this.discard(place)),
      duplicate: async (place) => {
        const copied = await this.beforeSaving(() => this.revise({ do: "duplicate", place }));
        return copied?.place.length ? copied.place : undefined;
      },
      rename: async (place, name) => {
        const renamed = await this.beforeSaving(() => this.revise({ do: "rename", place, name }));
        return renamed ? inProse(renamed.refusal) : "It keeps its old name.";
      },
      upload: drafts.upload,
      standardDeck: () => thenListed(post("standard-deck", null)),
      showVariant: (variant) => drafts.update({ showing: { ...drafts.state.showing, variant: variant || null } }),
      picture: fetchPicture,
    };
  }

  private updateForm(changes: Partial<Form>): void {
    const { form } = this.plan.state;
    const isNew = (Object.keys(changes) as (keyof Form)[]).some((key) => changes[key] !== form[key]);
    if (isNew) this.plan.update({ form: { ...form, ...changes } });
  }

  private change(after: GameDocument, place?: Place): void {
    if (isSame(after, this.drafts.game)) return;
    this.history.record({ before: this.drafts.game, after }, place);
    this.drafts.change("game", after);
  }

  /** The server's answer, laid over whatever was typed while it was on its way. */
  private takeIn({ before, after }: Step): void {
    this.change(without(this.drafts.game, { before: after, after: before }));
  }

  private follow(): void {
    const { pictures, spreadsheets, sets } = this.drafts.state.files;
    const [fields, known] = [[...new Set(sets.flatMap(({ keys }) => keys))], this.plan.state.form.fields];
    const variant = this.drafts.state.showing.variant ?? "";
    this.updateForm({
      game: this.drafts.game,
      variant,
      pictures,
      spreadsheets,
      fields: isSame(fields, known) ? known : fields,
    });
    if (!this.isChecked) this.inTurn(() => this.check());
  }

  private get inputs(): readonly unknown[] {
    return [this.drafts.game, this.drafts.state.files.version, this.drafts.state.showing, this.drafts.renames.length];
  }

  private get isChecked(): boolean {
    return this.inputs.every((input, index) => input === this.checked[index]);
  }

  private ask(request: object): Promise<Shown> {
    return post("bench", { ...request, renames: this.drafts.renames });
  }

  private async check(): Promise<void> {
    if (this.isChecked) return;
    const [game, showing] = [this.drafts.game, this.drafts.state.showing];
    const changed = this.lastSet?.game === game ? this.lastSet.place : undefined;
    const withCause = (objection: Objection) => {
      const known = this.plan.state.form.objections.find(({ place }) => isSame(place, objection.place));
      return { ...objection, cause: known ? known.cause : changed };
    };
    this.checked = this.inputs;
    try {
      const shown = await this.ask({ game, ...showing });
      this.report({ objections: worded(shown.objections, game).map(withCause) });
      this.checker.look();
      if (shown.frames.length) this.draw(shown, game, showing);
    } catch {
      // The page says that the server is away.
      this.checked = [];
      setTimeout(() => this.follow(), RETRY_MS);
    }
  }

  private draw(shown: Shown, game: GameDocument, showing: Showing, ...answers: Message[]): void {
    this.drawn = { game, showing };
    const rows = Object.entries(shown.cards).map(([set, cards]) => [set, cards.map(([key, name]) => ({ key, name }))]);
    const form = { ...this.plan.state.form, cards: Object.fromEntries(rows) };
    // The editor keeps its selection by place, so the plan has to be there when the picture arrives.
    this.plan.state = { ...this.plan.state, form, spaces: new Map(shown.spaces), pieces: new Map(shown.pieces) };
    this.listener?.received([...messagesIn(shown.frames).map(asItLies), ...answers]);
    this.plan.emit();
    this.report({ warnings: worded(shown.warnings, game) });
  }

  /** What is wrong with the table that is shown comes first, and then with the other player counts and variants. */
  private report(findings: Partial<Sandbox["findings"]> = {}): void {
    this.findings = { ...this.findings, ...findings };
    const [{ objections, warnings }, { game, misfit, ...others }] = [this.findings, this.checker.found];
    const elsewhere = worded(others.objections, game).map((each) => ({ ...each, isElsewhere: true }));
    const kept = (key: "objections" | "warnings", list: readonly Objection[]) =>
      isSame(list, this.plan.state.form[key]) ? this.plan.state.form[key] : list;
    this.updateForm({
      objections: kept("objections", objections.length ? objections : elsewhere),
      warnings: kept("warnings", [...warnings, ...worded(others.warnings, game)]),
    });
    this.plan.update({ misfit });
  }

  private hear(request: Request): void {
    const { plan } = this;
    if (request.type === "act") {
      const known = plan.state;
      this.inTurn(async () => {
        const reason = await this.act(request, known).catch(({ message }: ServerError) => message);
        const { number } = request;
        if (reason)
          this.listener?.received([{ type: "refusal", number, code: "not_allowed", reason, place: [], retryIn: 0 }]);
      });
    } else if (request.type === "browse" || request.type === "leaf") {
      this.inTurn(async () => {
        const shown = await this.ask({ game: this.drawn?.game, browse: request }).catch(() => null);
        if (shown) this.listener?.received(messagesIn(shown.frames));
      });
    }
  }

  /** It answers with why not, or "". `known` is the plan as it was when the command was given. */
  private async act({ command, number }: Act, known: Plan): Promise<string> {
    const done: Message = { type: "done", number };
    if (command.do === "undo" || command.do === "redo") {
      const game = this.history.walk(command.do, this.drafts.game);
      if (!game) return `There is nothing to ${command.do}.`;
      this.drafts.change("game", game);
      await this.check();
      this.listener?.received([done]);
      return "";
    }
    if (!this.drawn || !hasSameIds(known, this.plan.state, command))
      return "The table changed just then. Try it again.";
    const { game: before, showing } = this.drawn;
    const shown = await this.ask({ game: before, ...showing, command });
    const { game: after, trashed } = shown;
    if (!after) return inProse(shown.refusal || shown.objections[0]?.message || "That cannot be done.");
    if (!(await this.drafts.beforeSaving(agreed(this.drafts, LAYOUT_TAB, shown, deleting(trashed))))) {
      this.listener?.received([done]);
      return "";
    }
    this.takeIn({ before, after });
    if (isSame(this.drafts.game, after)) {
      this.checked = [this.drafts.game, this.checked[1], showing, this.drafts.renames.length];
      this.report({ objections: [] });
      this.checker.look();
    }
    const first = command.do === "together" ? command.commands[0] : command;
    if (trashed) this.keepInTrash(trashed, first?.do === "trashSpace" ? "space" : "piece", { before, after });
    this.draw(shown, after, showing, done);
    return "";
  }

  /** Null if the designer thought better of it. */
  private async revise(operation: Operation, name?: string): Promise<Revised | null> {
    const { drafts } = this;
    const before = drafts.game;
    const revised = await propose(drafts, operation);
    if (revised.refusal) return revised;
    // What was added meanwhile may use the old name.
    if (drafts.game !== before) return this.revise(operation, name);
    if (!(await agreed(drafts, LAYOUT_TAB, revised, wordsFor(operation, name)))) return null;
    this.takeIn({ before, after: revised.parts.game as GameDocument });
    const { showing } = drafts.state;
    const shown = revised.changes.find(({ sort, old }) => sort === "variant" && old === showing.variant);
    if (shown) drafts.update({ showing: { ...showing, variant: shown.new } });
    return revised;
  }

  /** Any setting may turn out to rename or remove something: a state's name, a layout's size, a component's kind. */
  private async followUp(step: Step, place: Place): Promise<void> {
    const { drafts } = this;
    const operation: Operation = { do: "change", game: step.after, places: [place] };
    const revised = await propose(drafts, operation, step.before);
    if (revised.refusal) return;
    const isWanted = await agreed(drafts, LAYOUT_TAB, revised, wordsFor(operation));
    const goal = isWanted ? (revised.parts.game as GameDocument) : step.before;
    if (isSame(goal, step.after)) return this.follow();
    const now = { before: drafts.game, after: without(drafts.game, { before: goal, after: step.after }) };
    this.history.amend(step, isWanted ? now : null);
    drafts.change("game", now.after);
  }

  private async discard(place: Place): Promise<boolean> {
    const label = place[0] === "annotations" ? "Annotation" : String(place.at(-1));
    const revised = await this.revise({ do: "delete", place }, label);
    if (revised?.refusal) await this.drafts.asker.ask({ title: "That cannot be done", text: revised.refusal });
    if (!revised || revised.refusal) return false;
    const step = { before: revised.before.game, after: revised.parts.game } as Step;
    this.keepInTrash(label, place.includes("spaces") ? "space" : "piece", step);
    return true;
  }

  private beforeSaving<Result>(task: () => Promise<Result>): Promise<Result> {
    return this.drafts.beforeSaving(this.inTurn(task));
  }

  private keepInTrash(label: string, kind: Trashed["kind"], step: Step): void {
    const trashed: Trashed = {
      label,
      kind,
      restore: () => {
        this.plan.update({ trash: this.plan.state.trash.filter((each) => each !== trashed) });
        this.change(without(this.drafts.game, step));
      },
    };
    this.plan.update({ trash: [trashed, ...this.plan.state.trash] });
  }

  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.turn.then(task, task);
    this.turn = result;
    return result;
  }
}

/** Setting the game up anew may number things differently, and a command that waited its turn has the old numbers. */
function hasSameIds(then: Plan, now: Plan, command: Command): boolean {
  if (command.do === "addSpace" || command.do === "add") return true;
  const spacesStay = [...then.spaces].every(([id, place]) => now.spaces.get(id)?.at(-1) === place.at(-1));
  return spacesStay && [...then.pieces].every(([id, place]) => isSame(now.pieces.get(id), place));
}
