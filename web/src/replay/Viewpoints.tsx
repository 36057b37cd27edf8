import { Button } from "react-aria-components";
import { useField } from "../platform/observable";
import { seatName } from "../protocol/roster";
import type { Roster, Timeline } from "../protocol/wire.generated";
import { CancelOr, Sheet } from "../ui/controls";
import type { Replay } from "./replay";

interface Props {
  readonly replay: Replay;
  readonly timeline: Timeline;
  /** Of the table as it is now. */
  readonly roster: Roster;
  readonly isHost: boolean;
}

/** Whose eyes the replay is seen through. */
export function Viewpoints({ replay, timeline: { seats, ownSeats, hasEndedGames }, roster, isHost }: Props) {
  const viewpoint = useField(replay, "viewpoint");
  const unfinished = useField(replay, "unfinished");
  const asking = useField(replay, "asking");
  const isOwn = (seat: unknown) => seat === 0 || ownSeats.some((own) => own === seat);
  const choose = (value: string) => {
    if (value === "all") replay.open(value);
    else if (isOwn(Number(value)) || hasEndedGames) replay.open(Number(value));
    else replay.ask(Number(value));
  };
  const closed = hasEndedGames ? "" : " (once the game has ended)";
  return (
    <>
      <label className="bar viewpoint">
        Seen by
        <select
          value={viewpoint}
          onChange={({ target }) => {
            choose(target.value);
            target.blur();
          }}
        >
          {Array.from({ length: seats }, (_, index) => index + 1).map((seat) => (
            <option key={seat} value={seat} disabled={!isOwn(seat) && !hasEndedGames && !isHost}>
              {seatName(roster, seat)}
              {isOwn(seat) ? " (you)" : isHost ? "" : closed}
            </option>
          ))}
          <option value={0}>A spectator</option>
          <option value="all" disabled={!hasEndedGames}>
            Everything showing{closed}
          </option>
        </select>
      </label>
      {!isOwn(viewpoint) && !unfinished && !roster.ending && (
        <span className="tag">
          Only games that are over.{" "}
          {isHost && viewpoint !== "all" && (
            <Button className="link" onPress={() => replay.ask(viewpoint)}>
              Add the current game
            </Button>
          )}
        </span>
      )}
      {asking && isHost && (
        <Sheet title={`See what ${seatName(roster, asking.seat)} saw?`} onClose={() => replay.ask(0)}>
          <p className="soft">
            This game has not ended, and you would see that seat's hidden cards. Everyone at the table will be told.
          </p>
          <CancelOr
            confirm="Tell the table and look"
            onCancel={() => replay.ask(0)}
            onConfirm={() => {
              replay.ask(0);
              replay.open(asking.seat, true, asking.at);
            }}
          />
        </Sheet>
      )}
    </>
  );
}
