import { useState } from "react";
import { useField } from "../../platform/observable";
import { personAt, seatNumbers } from "../../protocol/roster";
import type { Stage } from "../../table/stage/stage";
import { CancelOr, Sheet } from "../../ui/controls";
import { type Chosen, GameChoices } from "../../ui/GameChoices";

export function PlayAgainSheet({ stage }: { stage: Stage }) {
  return useField(stage.overlays, "sheet") === "playAgain" ? <Choosing stage={stage} /> : null;
}

function Choosing({ stage: { client, overlays } }: { stage: Stage }) {
  const roster = useField(client, "roster");
  const [chosen, setChosen] = useState<Chosen>({ players: roster.seats.length, variant: roster.choices.variant });
  const lost = seatNumbers(roster).slice(chosen.players);
  const unseated = new Set(lost.flatMap((seat) => personAt(roster, seat)?.name ?? []));
  const saved = chosen.variant === roster.choices.variant && roster.choices.configuration;
  const close = () => overlays.update({ sheet: null });
  const agree = () => {
    close();
    client.act({ do: "playAgain", ...chosen });
  };
  return (
    <Sheet title="Play again?" onClose={close}>
      <p className="soft">
        The table is cleared and {saved ? `laid out as it was saved in “${saved}”` : "set up again"}, and the link stays
        the same. {unseated.size ? <b>{[...unseated].join(", ")} will lose a seat.</b> : "Everyone keeps their seat."}
      </p>
      <GameChoices choices={roster.choices} chosen={chosen} onChange={setChosen} />
      <CancelOr confirm="Play again" onCancel={close} onConfirm={agree} />
    </Sheet>
  );
}
