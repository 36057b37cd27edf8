import { Crown } from "lucide-react";
import { useState } from "react";
import { ToggleButton } from "react-aria-components";
import { useField } from "../platform/observable";
import { seatName, seatNumbers } from "../protocol/roster";
import type { Stage } from "../table/stage/stage";
import { SeatDot } from "../ui/controls";
import { FormSheet } from "../ui/FormSheet";
import { padTotal } from "./padTotals";
import { useCommand } from "./useCommand";

const HIGHEST_SCORE = 1e9;

export function EndGameSheet({ stage: { client, overlays } }: { stage: Stage }) {
  const roster = useField(client, "roster");
  const picture = useField(client, "picture");
  const { ending } = roster;
  const seats = seatNumbers(roster);
  const [typed, setTyped] = useState<Record<number, string>>({});
  const [winners, setWinners] = useState(ending?.winners ?? []);
  const { busy, problem, send } = useCommand(client, () => overlays.update({ sheet: "result" }));
  const scoreOf = (seat: number) =>
    typed[seat] ?? String((ending ? ending.scores[seat - 1] : padTotal(picture, seat)) ?? "");
  const scores = seats.map((seat) => (scoreOf(seat) ? Number(scoreOf(seat)) : null));
  return (
    <FormSheet
      title={ending ? "Correct the result" : "End the game"}
      confirm={ending ? "Save" : "End the game"}
      isDisabled={busy}
      problem={problem}
      onSubmit={() => send({ do: "endGame", scores, winners: seats.filter((seat) => winners.includes(seat)) })}
      onClose={() => overlays.update({ sheet: null })}
    >
      <p className="soft">
        The result goes in the report. Scores are optional. With no winner, the game is left out of win rates.
      </p>
      {ending ? (
        <p className="soft">A correction shows no one what has been played since the game ended.</p>
      ) : (
        <p>
          <strong>Everyone can then see every card as it lies now</strong>, hands too, in the replay. If you play on
          without a new deal, those cards are no longer secret.
        </p>
      )}
      <ol className="standings">
        {seats.map((seat) => (
          <li key={seat} className="row">
            <SeatDot seat={seat} />
            <span className="clipped">{seatName(roster, seat)}</span>
            <input
              type="number"
              step="any"
              min={-HIGHEST_SCORE}
              max={HIGHEST_SCORE}
              placeholder="Score"
              aria-label={`Score of ${seatName(roster, seat)}`}
              value={scoreOf(seat)}
              onChange={(event) => setTyped({ ...typed, [seat]: event.target.value })}
            />
            <ToggleButton
              className={({ isSelected }) => (isSelected ? "button primary" : "button")}
              aria-label={`${seatName(roster, seat)} won`}
              isSelected={winners.includes(seat)}
              onChange={(won) => setWinners(won ? [...winners, seat] : winners.filter((each) => each !== seat))}
            >
              <Crown size={15} aria-hidden /> Won
            </ToggleButton>
          </li>
        ))}
      </ol>
    </FormSheet>
  );
}
