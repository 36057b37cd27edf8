import { CircleAlert, Info } from "lucide-react";
import { useEffect, useState } from "react";
import { useField } from "../../platform/observable";
import type { Stage } from "../../table/stage/stage";
import { SeatDot } from "../../ui/controls";

const SHORTEST_MS = 2_500;
const LONGEST_MS = 8_000;
const MS_PER_CHARACTER = 40;

type Toast =
  | { readonly kind: "refusal" | "remark"; readonly text: string }
  | { readonly kind: "news"; readonly text: string; readonly seat: number };

/** Shows one toast at a time, for as long as it takes to read. */
function useToast(): [Toast | null, (toast: Toast | null) => void] {
  const [toast, setToast] = useState<Toast | null>(null);
  useEffect(() => {
    if (!toast) return;
    const shownMs = Math.min(LONGEST_MS, SHORTEST_MS + toast.text.length * MS_PER_CHARACTER);
    const timer = setTimeout(() => setToast(null), shownMs);
    return () => clearTimeout(timer);
  }, [toast]);
  return [toast, setToast];
}

/** The latest answer to this player, and the latest news or chat unless the log is open to show it. */
export function Toasts({ stage: { client, overlays } }: { stage: Stage }) {
  const [answer, setAnswer] = useToast();
  const [news, setNews] = useToast();
  // A remark waits until it is taken, since it may be made while no toasts are on the page.
  const remark = useField(overlays, "remark");
  useEffect(() => {
    if (!remark) return;
    setAnswer({ kind: "remark", ...remark });
    overlays.update({ remark: null });
  }, [overlays, remark, setAnswer]);
  useEffect(() => {
    const tell = (text: string, seat: number) =>
      overlays.state.drawer === "log" || setNews({ kind: "news", text, seat });
    const releases = [
      // The editor shows a refusal at the place where it happened.
      client.refused.subscribe(({ reason }) => overlays.state.editing || setAnswer({ kind: "refusal", text: reason })),
      client.logged.subscribe(({ text, seat, notable, isResult }) => {
        const isMine = seat > 0 && seat === client.state.picture.welcome.seat;
        if (notable && !isMine && !isResult) tell(text, seat);
      }),
      client.said.subscribe(({ name, text, seat }) => tell(`${name}: ${text}`, seat)),
    ];
    return () => {
      for (const release of releases) release();
    };
  }, [client, overlays, setAnswer, setNews]);

  return (
    <div className="toasts" aria-live="polite" data-live-announcer="true">
      {[answer, news].map(
        (toast) =>
          toast && (
            <p
              key={toast.kind + toast.text}
              className={`toast ${toast.kind}`}
              role={toast.kind === "refusal" ? "alert" : undefined}
            >
              {toast.kind === "refusal" && <CircleAlert className="danger" size={16} aria-hidden />}
              {toast.kind === "remark" && <Info size={16} aria-hidden />}
              {toast.kind === "news" && <SeatDot seat={toast.seat} />}
              <span>{toast.text}</span>
            </p>
          ),
      )}
    </div>
  );
}
