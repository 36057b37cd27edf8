/** Offers a returning player what happened since they left. */

import { History, X } from "lucide-react";
import { useEffect, useState } from "react";
import { Button } from "react-aria-components";
import type { TableClient, TableState } from "../connection/tableClient";
import { tableId } from "../connection/tableRoutes";
import { browserMemory } from "../platform/storage";
import type { Stage } from "../table/stage/stage";
import { counted } from "../text/counted";
import { IconButton, SeatDot, Sheet } from "../ui/controls";
import { SCROLLS_BY_KEY } from "../ui/scrolling";
import { countMissed, LINES_REMEMBERED } from "./missedLines";

/** A glance at another tab is not leaving. */
const SHORTEST_ABSENCE_MS = 60_000;

interface Seen {
  readonly lines: readonly string[];
  /** By the server's clock, and by this computer's. */
  readonly at: number;
  readonly leftAt: number;
}

export interface Missed {
  readonly lines: TableState["log"];
  readonly since: number;
}

/** What the player missed in their last absence, and a way to put that away. */
export function useMissed(client: TableClient): [Missed | null, () => void] {
  const [missed, setMissed] = useState<Missed | null>(null);
  useEffect(() => {
    let wasLooking = false;
    const follow = (isClosing = false) => {
      const { phase, interrupted, log, picture } = client.state;
      const isLooking = phase === "playing" && !interrupted && !document.hidden && !isClosing;
      if (isLooking === wasLooking) return;
      wasLooking = isLooking;
      const name = `${tableId()}:seen:${picture.welcome.seat}`;
      const seen: Seen | null = JSON.parse(browserMemory.get(name) ?? "null");
      const texts = log.map(({ text }) => text);
      const count = seen ? countMissed(texts, seen.lines) : 0;
      if (isLooking && seen && count && Date.now() - seen.leftAt >= SHORTEST_ABSENCE_MS)
        setMissed({ lines: log.slice(-count), since: seen.at });
      // A phone that wakes shows the table a moment before it finds its connection gone, which is no visit.
      if (!isLooking && (!seen || count || !interrupted)) {
        const now: Seen = { lines: texts.slice(-LINES_REMEMBERED), at: client.now(), leftAt: Date.now() };
        browserMemory.set(name, JSON.stringify(now));
      }
    };
    const ended = new AbortController();
    document.addEventListener("visibilitychange", () => follow(), ended);
    window.addEventListener("pagehide", () => follow(true), ended);
    ended.signal.onabort = client.subscribe(() => follow());
    follow();
    return () => ended.abort();
  }, [client]);
  return [missed, () => setMissed(null)];
}

export function CatchUp({ stage, missed, onDone }: { stage: Stage; missed: Missed; onDone: () => void }) {
  const [isOpen, setOpen] = useState(false);
  const watch = () => {
    onDone();
    stage.overlays.update({ replay: { at: Math.round(missed.since) }, drawer: null });
  };
  return isOpen ? (
    <Sheet title="While you were away" onClose={onDone}>
      <div className="lines missed" {...SCROLLS_BY_KEY}>
        <ol>
          {missed.lines.map(({ serial, seat, text }) => (
            <li key={serial}>
              <SeatDot seat={seat} />
              <span>{text}</span>
            </li>
          ))}
        </ol>
      </div>
      <div className="row answers">
        <Button className="button" onPress={watch}>
          Watch it in the replay
        </Button>
        <Button className="button primary" onPress={onDone}>
          Carry on
        </Button>
      </div>
    </Sheet>
  ) : (
    <div className="toast change" role="status">
      <History size={16} aria-hidden />
      <span>{counted(missed.lines.length, "thing")} happened while you were away.</span>
      <Button className="button" onPress={() => setOpen(true)}>
        Catch up
      </Button>
      <IconButton icon={X} label="Not now" onPress={onDone} />
    </div>
  );
}
