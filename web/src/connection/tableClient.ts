import { Observable, Signal } from "../platform/observable";
import { type History, historyAfter, NO_HISTORY } from "../prediction/history";
import { type Circumstances, predict } from "../prediction/predict";
import { piecesIn } from "../protocol/contents";
import { FaceCache } from "../protocol/faceCache";
import { NO_PICTURE, type Picture, pictureAfter, TRASH } from "../protocol/picture";
import { NO_ROSTER } from "../protocol/roster";
import { scrolledBack } from "../protocol/scrollback";
import type {
  Act,
  Browse,
  Changes,
  ChatLine,
  Closed,
  Command,
  Door,
  Grip,
  Inspect,
  Leaf,
  Line,
  Message,
  PlayAgain,
  ReadList,
  Refusal,
  Roster,
} from "../protocol/wire.generated";
import { Credentials, showFragment } from "./credentials";
import { Presence } from "./presence";
import { type Channel, Socket, type SocketListener } from "./socket";

/** `serial` tells apart lines that read the same. */
export type Numbered<Entry> = Entry & { readonly serial: number };

export interface TableState {
  readonly phase: "connecting" | "door" | "playing" | "closed";
  /** The connection was lost, and is being made again. */
  readonly interrupted: boolean;
  /** Why, if the server has said. */
  readonly obstacle: string;
  readonly door: Door | null;
  readonly closed: Closed | null;
  /** What the server has confirmed, with the predicted effects of unanswered actions laid over it. */
  readonly picture: Picture;
  readonly unanswered: number;
  readonly roster: Roster;
  /** Of the game's files. Only a host is told. */
  readonly changes: Changes | null;
  readonly log: readonly Numbered<Line>[];
  readonly chat: readonly Numbered<ChatLine>[];
}

/** An unanswered action is predicted again after every message, each time as things stood when it was made. */
interface Pending {
  readonly act: Act;
  readonly circumstances: Circumstances;
}

/** A picture, and this page's own actions that led to it. */
interface Position {
  readonly picture: Picture;
  readonly history: History;
}

const NO_POSITION: Position = { picture: NO_PICTURE, history: NO_HISTORY };

function withPrediction({ picture: before, history }: Position, { act, circumstances }: Pending): Position {
  const picture = predict(before, act, { ...circumstances, history });
  return { picture, history: historyAfter(history, act.command, before, picture) };
}

/** Setting this computer's clock does not move it. */
const steadyTime = () => performance.timeOrigin + performance.now();

const socketOf = (table: string) => `${location.origin.replace(/^http/, "ws")}/t/${table}/socket`;

/** One page's conversation with one table. */
export class TableClient extends Observable<TableState> {
  readonly presence = new Presence((request) => this.admitted && this.socket.send(request));
  readonly acted = new Signal<Command>();
  readonly refused = new Signal<Refusal>();
  /** Lines as they happen, as opposed to the history that comes with a welcome. */
  readonly logged = new Signal<Line>();
  readonly said = new Signal<ChatLine>();

  /** Every message, for whoever has asked something. */
  readonly heard = new Signal<Message>();
  private readonly credentials: Credentials;
  private readonly socket: Channel;
  private readonly faceCache = new FaceCache();
  private confirmed = NO_POSITION;
  private predicted = NO_POSITION;
  private pending: Pending[] = [];
  private readonly awaited = new Map<number, (refusal: Refusal | null) => void>();
  private lastNumber = 0;
  private lastSerial = 0;
  private admitted = false;
  private clockAskedAt = 0;
  private clockAhead = 0;

  /** `connect` is for a table that is not at the end of a socket. */
  constructor(table: string, connect = (listener: SocketListener): Channel => new Socket(socketOf(table), listener)) {
    super({
      phase: "connecting",
      interrupted: false,
      obstacle: "",
      door: null,
      closed: null,
      picture: NO_PICTURE,
      unanswered: 0,
      roster: NO_ROSTER,
      changes: null,
      log: [],
      chat: [],
    });
    this.credentials = new Credentials(table);
    this.socket = connect({
      opened: () => this.socket.send(this.credentials.hello()),
      received: (messages) => this.receive(messages),
      lost: (obstacle = "") => {
        this.admitted = false;
        this.presence.forget();
        this.update({ interrupted: true, obstacle });
      },
    });
  }

  /** With `setup`, the seat is taken only once the game is set up anew, as it may not exist before. */
  enter(name: string, seat: number, setup?: PlayAgain): void {
    const commands: Command[] = setup ? [setup, ...(seat ? [{ do: "sit", seat } as const] : [])] : [];
    // They go out with the welcome. An earlier try that was turned away leaves nothing behind.
    this.pending = commands.map((command) => ({ act: this.numbered(command), circumstances: {} }));
    this.socket.send({ ...this.credentials.hello(), name, seat: setup ? 0 : seat });
  }

  act(command: Command): void {
    const act = this.numbered(command);
    const circumstances = { held: this.presence.held, now: this.now(), seats: this.state.roster.seats.length };
    this.pending.push({ act, circumstances });
    if (this.admitted) this.socket.send(act);
    this.predicted = withPrediction(this.predicted, { act, circumstances });
    this.update({ picture: this.predicted.picture, unanswered: this.pending.length });
    this.acted.emit(command);
  }

  /** Acts, and waits for the answer. A refusal goes to the caller, and not to `refused`. */
  attempt(command: Command): Promise<Refusal | null> {
    return new Promise((resolve) => {
      this.awaited.set(this.lastNumber + 1, resolve);
      this.act(command);
    });
  }

  hold(grips: readonly Grip[]): void {
    if (this.admitted) this.socket.send({ type: "hold", grips });
  }

  /** For a request that changes nothing, and so is not sent again after a reconnection. */
  ask(request: Browse | Leaf | ReadList | Inspect): void {
    if (this.admitted) this.socket.send(request);
  }

  /** The server's clock, which timers run on, in milliseconds. */
  now(): number {
    return Math.round(steadyTime() + this.clockAhead);
  }

  private numbered(command: Command): Act {
    return { type: "act", number: ++this.lastNumber, command };
  }

  private receive(messages: Message[]): void {
    // While it is away, a refusal is only the reason for the next hang-up.
    if (this.state.interrupted && messages.every((each) => each.type === "refusal" && each.retryIn)) return;
    const { confirmed, pending } = this;
    let state = this.state;
    let picture = confirmed.picture;
    for (const message of messages) {
      picture = pictureAfter(picture, this.faceCache.recognise(message));
      this.presence.hear(message);
      state = { ...state, ...this.hear(message, state) };
    }
    this.confirmed = { picture, history: this.historyAfterFrame(messages, pending, picture, state) };
    const changed = confirmed.picture !== picture || pending !== this.pending;
    if (changed) this.predicted = this.pending.reduce(withPrediction, this.confirmed);
    this.update({ ...state, picture: this.predicted.picture, unanswered: this.pending.length, interrupted: false });
    this.announce(messages);
  }

  /** A frame that answers an action holds that action's changes, and no others. */
  private historyAfterFrame(
    frame: Message[],
    asked: Pending[],
    picture: Picture,
    { roster, log }: TableState,
  ): History {
    const { picture: before, history } = this.confirmed;
    const has = (type: Message["type"]) => frame.some((message) => message.type === type);
    if (has("welcome") || roster.seats.length !== this.state.roster.seats.length) return NO_HISTORY;
    const done = frame.find((message) => message.type === "done");
    const command = done && asked.find(({ act }) => act.number === done.number)?.act.command;
    if (command) return historyAfter(history, command, before, picture);
    // A slide that adds no line was made by whoever has the last one.
    const byThisSeatElsewhere = has("patch") && log.at(-1)?.seat === picture.welcome.seat;
    // Emptying it drops the steps that had to do with what was in it.
    const isEmptied = piecesIn(before, TRASH).length > 0 && !piecesIn(picture, TRASH).length;
    return byThisSeatElsewhere || isEmptied ? NO_HISTORY : history;
  }

  private hear(message: Message, state: TableState): Partial<TableState> {
    switch (message.type) {
      case "welcome":
        this.credentials.rememberSeat(message.seat);
        if (!this.admitted) for (const { act } of this.pending) this.socket.send(act);
        this.admitted = true;
        this.clockAskedAt = steadyTime();
        this.socket.send({ type: "clock" });
        return { phase: "playing", log: [], chat: [], changes: null };
      case "now":
        // The server read its clock about half way through the round trip.
        this.clockAhead = message.milliseconds - (this.clockAskedAt + steadyTime()) / 2;
        return {};
      case "door":
        if (message.host) showFragment("");
        return { phase: "door", door: message };
      case "closed":
        this.admitted = false;
        this.socket.end();
        // The key may be a host's, and a reload finds it in the browser's memory.
        showFragment("");
        return { phase: "closed", closed: this.credentials.refused(message) };
      case "roster":
        // A host who copies the address must share the invitation, not their own key.
        if (message.invite) showFragment(new URL(message.invite, location.href).hash);
        return { roster: message };
      case "changes":
        return { changes: message };
      case "patch":
        return { log: this.extended(state.log, message.log, ({ seat, notable }) => (notable ? -1 - seat : seat)) };
      case "chat":
        return { chat: this.extended(state.chat, message.lines, ({ name }) => name) };
      case "done":
      case "refusal":
        this.pending = this.pending.filter(({ act }) => act.number !== message.number);
        return {};
      default:
        return {};
    }
  }

  private extended<Entry>(
    kept: readonly Numbered<Entry>[],
    added: readonly Entry[],
    voice: (entry: Entry) => unknown,
  ): readonly Numbered<Entry>[] {
    if (!added.length) return kept;
    const numbered = added.map((entry) => ({ ...entry, serial: ++this.lastSerial }));
    return scrolledBack(kept, numbered, voice);
  }

  private answer(number: number, refusal: Refusal | null): void {
    const resolve = this.awaited.get(number);
    this.awaited.delete(number);
    if (resolve) resolve(refusal);
    else if (refusal) this.refused.emit(refusal);
  }

  private announce(messages: Message[]): void {
    let live = true;
    for (const message of messages) {
      this.heard.emit(message);
      if (message.type === "welcome") live = false;
      if (message.type === "done") this.answer(message.number, null);
      if (message.type === "refusal") this.answer(message.number, message);
      if (live && message.type === "patch") for (const line of message.log) this.logged.emit(line);
      if (live && message.type === "chat") for (const line of message.lines) this.said.emit(line);
    }
  }
}
