import { useEffect, useState } from "react";
import type { Stage } from "../table/stage/stage";
import { digest } from "./digest";

/** After something is said, what follows gathers for this long. */
const PAUSE_MS = 2_000;

/** Reads out the log and the turn. Refusals, chat and news are left to the toasts, and all to the log while it is open. */
export function Commentary({ stage: { client, overlays } }: { stage: Stage }) {
  const [said, setSaid] = useState({ serial: 0, text: "" });
  useEffect(() => {
    let lines: string[] = [];
    let timer = 0;
    let { turn } = client.state.picture;
    const speak = () => {
      const { picture } = client.state;
      const isMineNow = picture.turn !== turn && picture.turn > 0 && picture.turn === picture.welcome.seat;
      const text = `${digest(lines)}${isMineNow ? " It is your turn." : ""}`;
      [lines, turn] = [[], picture.turn];
      timer = text ? window.setTimeout(speak, PAUSE_MS) : 0;
      if (text) setSaid(({ serial }) => ({ serial: serial + 1, text }));
    };
    const release = client.logged.subscribe(({ text, seat, notable }) => {
      const isToasted = notable && !(seat > 0 && seat === client.state.picture.welcome.seat);
      if (!isToasted && overlays.state.drawer !== "log") lines.push(text);
      timer ||= window.setTimeout(speak);
    });
    return () => {
      release();
      clearTimeout(timer);
    };
  }, [client, overlays]);
  // The attribute keeps react-aria from silencing it behind a menu or a sheet.
  return (
    <div className="unseen" role="log" aria-label="Commentary" data-live-announcer="true">
      <p key={said.serial}>{said.text}</p>
    </div>
  );
}
