/** A table's past, shown on a stage of its own. The server makes each step's picture, so it holds no secret. */

import { ServerError } from "../connection/owner";
import type { SocketListener } from "../connection/socket";
import { TableClient } from "../connection/tableClient";
import { askTable } from "../connection/tableRoutes";
import { Observable } from "../platform/observable";
import { decodeFrame } from "../protocol/frames";
import type { Message, Timeline } from "../protocol/wire.generated";
import type { ReplayWanted, Viewpoint } from "../table/stage/overlays";
import { Stage } from "../table/stage/stage";
import { replayPointer } from "./replayInput";

const STEP_MS = 800;
const PICTURES_KEPT = 60;
const FORBIDDEN = 403;

export interface ReplayState {
  readonly timeline: Timeline | null;
  readonly viewpoint: Viewpoint;
  /** A host has asked for another's seat in the game under way. */
  readonly unfinished: boolean;
  /** The host is being asked whether to look from this seat. */
  readonly asking: { readonly seat: number; readonly at?: number | undefined } | null;
  /** Where the scrubber is. */
  readonly step: number;
  /** The step that is on the stage, which trails the scrubber. */
  readonly shown: number;
  readonly playing: boolean;
  readonly problem: string;
}

async function fetchMessages(route: string, method: string): Promise<Message[]> {
  return decodeFrame(await (await askTable(route, { method })).arrayBuffer());
}

async function fetchTimeline(seat: Viewpoint, unfinished: boolean, at?: number): Promise<Timeline> {
  const route = `replays?seat=${seat}${unfinished ? "&unfinished" : ""}${at ? `&at=${at}` : ""}`;
  const [timeline] = await fetchMessages(route, "POST");
  if (timeline?.type !== "timeline") throw new ServerError("The replay cannot be read. Reload the page.");
  return timeline;
}

export class Replay extends Observable<ReplayState> {
  readonly stage: Stage;
  private listener: SocketListener | undefined;
  private readonly pictures = new Map<string, Message[]>();
  private isFetching = false;
  private onStage = "";
  private openings = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `own` is a viewpoint that this person may always replay. */
  constructor(private readonly own: number) {
    const nothing = { timeline: null, step: 0, shown: -1, playing: false, problem: "" };
    super({ ...nothing, viewpoint: own, unfinished: false, asking: null });
    const client = new TableClient("replay", (listener) => {
      this.listener = listener;
      return {
        // Nothing can be done in the past, so an action is answered with no effect.
        send: (act) => act.type === "act" && queueMicrotask(() => listener.received([{ ...act, type: "done" }])),
        end: () => undefined,
      };
    });
    this.stage = new Stage(client);
    this.stage.editing = replayPointer(this.stage);
  }

  /** From the seat that is wanted if that may be seen at that moment, and else from one's own. */
  async begin({ at, seat = this.own }: ReplayWanted): Promise<void> {
    try {
      const timeline = await fetchTimeline(seat, false, at);
      return this.show(timeline, seat, false, timeline.start);
    } catch (error) {
      if (!(error instanceof ServerError) || error.status !== FORBIDDEN) return this.fail(error);
    }
    await this.open(this.own, false, at);
    if (seat !== "all") this.update({ asking: { seat, at } });
  }

  /** It stays at the same time. */
  async open(viewpoint: Viewpoint, unfinished = false, at = this.state.timeline?.steps[this.state.step]?.at) {
    const opening = ++this.openings;
    try {
      // Another's seat is asked for at no moment, since that could open more of it, and tell the table.
      const isWhole = unfinished || viewpoint === this.own;
      const timeline = await fetchTimeline(viewpoint, unfinished, isWhole ? at : undefined);
      const step = isWhole ? timeline.start : timeline.steps.findLastIndex((each) => each.at <= (at ?? Infinity));
      if (opening === this.openings) this.show(timeline, viewpoint, unfinished, step);
    } catch (error) {
      this.fail(error);
    }
  }

  ask(seat: number): void {
    this.update({ asking: seat ? { seat } : null });
  }

  seek(step: number): void {
    this.pause();
    this.go(step);
  }

  /** To the next checkpoint or other mark, or else to the end. */
  skip(by: 1 | -1): void {
    const steps = this.state.timeline?.steps ?? [];
    let step = this.state.step + by;
    while (steps[step]?.mark === "") step += by;
    this.seek(step);
  }

  togglePlaying(): void {
    if (this.state.playing) this.pause();
    else {
      this.update({ playing: true });
      this.go(this.state.step < this.last ? this.state.step + 1 : 0);
    }
  }

  pause(): void {
    clearTimeout(this.timer);
    this.update({ playing: false });
  }

  /** Of the step under the scrubber. */
  get route(): string {
    return `replays/${this.state.timeline?.replay}/${this.state.step}`;
  }

  private get last(): number {
    return (this.state.timeline?.steps.length ?? 1) - 1;
  }

  private show(timeline: Timeline, viewpoint: Viewpoint, unfinished: boolean, step: number): void {
    this.update({ timeline, viewpoint, unfinished, shown: -1 });
    this.seek(step);
  }

  private go(step: number): void {
    if (!this.state.timeline) return;
    this.update({ step: Math.max(0, Math.min(step, this.last)), problem: "" });
    this.catchUp().catch((error) => this.fail(error));
  }

  /** One request at a time, each for wherever the scrubber is by then. */
  private async catchUp(): Promise<void> {
    if (this.isFetching) return;
    this.isFetching = true;
    try {
      while (this.onStage !== this.route) await this.present();
    } finally {
      this.isFetching = false;
    }
    clearTimeout(this.timer);
    if (this.state.step === this.last) this.pause();
    if (this.state.playing) this.timer = setTimeout(() => this.go(this.state.step + 1), STEP_MS);
  }

  private async present(): Promise<void> {
    const { route, pictures } = this;
    const { step, timeline } = this.state;
    const messages = pictures.get(route) ?? (await fetchMessages(route, "GET"));
    if (timeline !== this.state.timeline) return;
    pictures.set(route, messages);
    if (pictures.size > PICTURES_KEPT) pictures.delete(pictures.keys().next().value ?? "");
    this.onStage = route;
    this.listener?.received([...messages, { type: "now", milliseconds: timeline?.steps[step]?.at ?? 0 }]);
    this.update({ shown: step });
  }

  private fail(error: unknown): void {
    this.pause();
    this.update({ problem: error instanceof Error ? error.message : String(error) });
  }
}
