import { CircleAlert, TriangleAlert } from "lucide-react";
import { Button } from "react-aria-components";
import { useField } from "../../platform/observable";
import { counted } from "../../text/counted";
import type { Objection } from "../gameFile/form";
import { Named } from "../inspector/controls/inspecting";
import type { EditSession } from "../model/session";

const MOST_LISTED = 50;

/** At the foot of the canvas, since the setting at fault may not be one that is on show. */
export function Problems({ session }: { session: EditSession }) {
  const hasATable = useField(session.stage.client, "phase") === "playing";
  const { objections, warnings, atTable } = useField(session.target.plan, "form");
  const isWrong = objections.length > 0;
  const listed = isWrong ? objections : warnings;
  if (!listed.length) return null;
  const meanwhile = atTable ? "The table is as it was." : "The table shows the last version that worked.";
  const line = ({ message, place, inFull = message }: Objection) => (
    <li key={`${place} ${message}`}>
      <Named message={inFull} />{" "}
      {place.length > 0 && (
        <Button className="link" onPress={() => session.show(place)}>
          Show
        </Button>
      )}
    </li>
  );
  return (
    <details className="problems" aria-label="Problems" data-wrong={isWrong || undefined}>
      <summary>
        {isWrong ? <CircleAlert size={16} aria-hidden /> : <TriangleAlert size={16} aria-hidden />}
        <b>{counted(listed.length, isWrong ? "problem" : "warning")}</b>
        {objections.some(({ isElsewhere }) => !isElsewhere) && hasATable && <span className="soft">{meanwhile}</span>}
      </summary>
      <ul>
        {listed.slice(0, MOST_LISTED).map(line)}
        {listed.length > MOST_LISTED && <li>And {listed.length - MOST_LISTED} more.</li>}
      </ul>
    </details>
  );
}
