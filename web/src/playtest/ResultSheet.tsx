/** What everyone sees once the game has ended: the result, the designer's survey, and the ways on. */

import { Crown } from "lucide-react";
import { Button } from "react-aria-components";
import { canOpenReport } from "../connection/owner";
import { reportLink } from "../connection/reports";
import { tableId } from "../connection/tableRoutes";
import { useField } from "../platform/observable";
import { seatName, seatNumbers } from "../protocol/roster";
import type { EndingView, Roster } from "../protocol/wire.generated";
import type { Confirmation } from "../table/stage/overlays";
import type { Stage } from "../table/stage/stage";
import { SeatDot, Sheet } from "../ui/controls";
import { Survey } from "./Survey";

const TAKING_BACK: Confirmation = {
  title: "Take the ending back?",
  text: "The game goes on, and leaves the report until you end it again. Answers to the survey are kept. The replay still shows every card up to this ending.",
  confirm: "Take it back",
  command: { do: "takeEndingBack" },
};

/** The survey stays in it when play goes on. */
export function ResultSheet({ stage }: { stage: Stage }) {
  const roster = useField(stage.client, "roster");
  const { ending, survey } = roster;
  if (!ending && !survey) return null;
  return (
    <Sheet title={ending ? "The game is over" : "The survey"} onClose={() => stage.overlays.update({ sheet: null })}>
      {ending ? (
        <Standings roster={roster} ending={ending} />
      ) : (
        <p className="soft">Play has gone on. You can answer now, or later from the game menu.</p>
      )}
      {survey && <Survey client={stage.client} survey={survey} />}
      {ending && <WaysOn stage={stage} isAnswering={survey?.given.length === 0} />}
    </Sheet>
  );
}

function Standings({ roster, ending: { winners, scores } }: { roster: Roster; ending: EndingView }) {
  const names = new Intl.ListFormat("en-GB").format(winners.map((seat) => seatName(roster, seat)));
  return (
    <>
      {names && <p className="victory">{names} won</p>}
      {scores.some((score) => score !== null) && (
        <ol className="standings" aria-label="Scores">
          {seatNumbers(roster).map((seat) => (
            <li key={seat} className="row">
              <SeatDot seat={seat} />
              <span className="clipped">{seatName(roster, seat)}</span>
              {winners.includes(seat) && <Crown size={15} aria-label="Winner" />}
              <b>{scores[seat - 1] ?? "–"}</b>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

function WaysOn({ stage: { client, overlays }, isAnswering }: { stage: Stage; isAnswering: boolean }) {
  const { host } = useField(client, "picture").welcome;
  const watch = () => overlays.update({ sheet: isAnswering ? "result" : null, replay: { seat: "all" } });
  return (
    <>
      <div className="ways-on">
        <Button className="button" onPress={watch}>
          Watch the replay
        </Button>
        {host && (
          <Button className="button" onPress={() => overlays.update({ sheet: "playAgain" })}>
            Play again
          </Button>
        )}
        {host && (
          <Button className="button" onPress={() => overlays.update({ sheet: "endGame" })}>
            Correct the result
          </Button>
        )}
        {host && (
          <Button className="button" onPress={() => overlays.update({ sheet: null, confirmation: TAKING_BACK })}>
            Take the ending back
          </Button>
        )}
        {host && canOpenReport() && (
          <a className="button" href={reportLink(tableId())} target="_blank" rel="noreferrer">
            Open the report
          </a>
        )}
      </div>
      {host && !client.state.roster.isBlind && !canOpenReport() && (
        <small className="soft">The report opens by the owner's link, or by an editor's.</small>
      )}
    </>
  );
}
