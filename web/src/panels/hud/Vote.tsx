import { X } from "lucide-react";
import { useEffect, useState } from "react";
import { Button } from "react-aria-components";
import { useField } from "../../platform/observable";
import { seatName } from "../../protocol/roster";
import type { Stage } from "../../table/stage/stage";
import { IconButton, SeatDot } from "../../ui/controls";
import "./vote.css";

/** The latest result, and one open vote: first one that waits for this seat. It takes no focus, so play goes on. */
export function Vote({ stage: { client } }: { stage: Stage }) {
  const { questions, welcome } = useField(client, "picture");
  const roster = useField(client, "roster");
  const [result, setResult] = useState("");
  useEffect(() => client.logged.subscribe(({ text, isResult }) => isResult && setResult(text)), [client]);
  const votes = [...questions.values()].filter(({ options }) => options.length).sort((a, b) => a.id - b.id);
  const mine = votes.find(({ waiting }) => waiting.includes(welcome.seat));
  const vote = mine ?? votes[0];
  const others = vote?.waiting.filter((seat) => seat !== welcome.seat).map((seat) => seatName(roster, seat)) ?? [];
  return (
    <div className="banners" aria-live="polite">
      {result && (
        <section className="toast vote result" aria-label="Result">
          <b>{result}</b>
          <IconButton icon={X} label="Put the result away" onPress={() => setResult("")} />
        </section>
      )}
      {vote && (
        <section key={vote.id} className={mine ? "toast vote prompt" : "toast vote"} aria-label="Vote">
          <b>{vote.text}</b>
          {mine && (
            <>
              <div className="options">
                {vote.options.map((words, option) => (
                  <Button
                    key={words}
                    className="button"
                    onPress={() => client.act({ do: "choose", question: vote.id, option })}
                  >
                    {vote.ofSeats && <SeatDot seat={option + 1} />}
                    {vote.ofSeats ? seatName(roster, option + 1) : words}
                  </Button>
                ))}
              </div>
              <small className="soft">
                {vote.anonymous ? "Only the tally will be shown." : "Your answer is secret until everyone has voted."}
              </small>
            </>
          )}
          <div className="row">
            <small className="soft">
              {others.length ? `Waiting for ${others.join(", ")}.` : "Everyone else has voted."}
              {votes.length > 1 && ` ${votes.length - 1} more open.`}
            </small>
            {welcome.host && (
              <Button className="button quiet" onPress={() => client.act({ do: "closeVote", question: vote.id })}>
                Close the vote
              </Button>
            )}
          </div>
        </section>
      )}
    </div>
  );
}
