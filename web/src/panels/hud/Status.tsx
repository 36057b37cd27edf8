import { Eye, LoaderCircle } from "lucide-react";
import { useEffect, useState } from "react";
import { useField } from "../../platform/observable";
import type { Stage } from "../../table/stage/stage";
import { SeatBanners } from "./SeatBanners";

/** A connection that is lost for longer than this is more than a hiccup. */
const LONG_OUTAGE_MS = 10_000;

/** What holds for as long as it is shown. */
export function Banners({ stage }: { stage: Stage }) {
  const interrupted = useField(stage.client, "interrupted");
  const { allSeeing } = useField(stage.client, "roster");
  return (
    <div className="banners" role="status">
      {interrupted && <Reconnecting stage={stage} />}
      <SeatBanners stage={stage} />
      {allSeeing && (
        <p className="toast accented">
          <Eye size={16} aria-hidden />
          The host can see every hidden card.
        </p>
      )}
    </div>
  );
}

function Reconnecting({ stage: { client } }: { stage: Stage }) {
  const waiting = useField(client, "unanswered");
  const obstacle = useField(client, "obstacle");
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), LONG_OUTAGE_MS);
    return () => clearTimeout(timer);
  }, []);
  const advice = client.state.picture.welcome.host
    ? "Check the network, or start tuckbox again with “tuckbox serve”."
    : "Check the network, or ask the host whether tuckbox is still running.";
  return (
    <p className="toast late">
      <LoaderCircle className="spinning" size={16} aria-hidden />
      {[
        "Reconnecting… Your seat and cards are kept.",
        waiting > 0 && `${waiting === 1 ? "One move is" : `${waiting} moves are`} waiting to be sent.`,
        obstacle || (isLong && `The server does not answer. ${advice}`),
      ]
        .filter(Boolean)
        .join(" ")}
    </p>
  );
}
