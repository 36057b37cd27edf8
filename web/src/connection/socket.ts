import { decodeFrame } from "../protocol/frames";
import { ECHO, type Message, type Refusal, type Request } from "../protocol/wire.generated";

const HEARTBEAT_MS = 4_000;
const SILENT_BEATS = 3;
const FIRST_RETRY_MS = 150;
const LONGEST_RETRY_MS = 2_000;

export interface SocketListener {
  opened(): void;
  received(messages: Message[]): void;
  /** With the server's reason, if it hung up because it cannot serve anyone for now. */
  lost(obstacle?: string): void;
}

export interface Channel {
  send(request: Request): void;
  end(): void;
}

/** A WebSocket that notices when it has gone dead, and comes back by itself until it is ended. */
export class Socket implements Channel {
  private current: WebSocket | null = null;
  private failures = 0;
  private silentBeats = 0;
  private farewell: Refusal | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly url: string,
    private readonly listener: SocketListener,
  ) {
    this.open();
  }

  send(request: Request): void {
    this.sendText(JSON.stringify(request));
  }

  end(): void {
    clearTimeout(this.timer);
    if (!this.current) return;
    this.current.onopen = this.current.onmessage = this.current.onclose = null;
    this.current.close();
    this.current = null;
  }

  private sendText(text: string): void {
    if (this.current?.readyState === WebSocket.OPEN) this.current.send(text);
  }

  private open(): void {
    const socket = new WebSocket(this.url);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.listener.opened();
    socket.onclose = () => this.retry();
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer | string>) => {
      this.failures = this.silentBeats = 0;
      const messages = typeof data === "string" ? null : decodeFrame(data);
      const last = messages?.at(-1);
      this.farewell = last?.type === "refusal" && !last.number && last.retryIn ? last : undefined;
      if (messages) this.listener.received(messages);
    };
    this.current = socket;
    this.silentBeats = 0;
    this.timer = setTimeout(() => this.beat(), HEARTBEAT_MS);
  }

  // Counting beats rather than seconds keeps a background tab, whose timers are slowed, from hanging up.
  private beat(): void {
    if (++this.silentBeats > SILENT_BEATS) {
      this.retry();
      return;
    }
    this.sendText(ECHO);
    this.timer = setTimeout(() => this.beat(), HEARTBEAT_MS);
  }

  private retry(): void {
    this.end();
    const { farewell } = this;
    this.farewell = undefined;
    const delay = Math.min(farewell?.retryIn ?? FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS);
    this.timer = setTimeout(() => this.open(), delay * (0.75 + Math.random() / 2));
    this.listener.lost(farewell?.reason);
  }
}
