/** What everyone sees once the game has ended: the result, the designer's survey, and the ways on. */

import { Crown } from "lucide-react";
import { useState } from "react";
import { Button, Form, Label, Radio, RadioGroup, TextArea, TextField } from "react-aria-components";
import { seatName, seatNumbers } from "../connection/roster";
import { browserMemory } from "../connection/storage";
import type { TableClient } from "../connection/tableClient";
import { tableId } from "../connection/tableRoutes";
import { type EndingView, MAX_CHAT } from "../connection/wire.generated";
import { useField } from "../observable";
import { SeatDot, Sheet } from "../panels/controls";
import { reportLink } from "../report/api";
import type { Stage } from "../table/stage";
import { useCommand } from "./useCommand";

const OPTIONS = {
  scale: [1, 2, 3, 4, 5].map((value) => ({ value, label: String(value) })),
  yesNo: [
    { value: 1, label: "Yes" },
    { value: 0, label: "No" },
  ],
};

export function ResultSheet({ stage: { client, overlays } }: { stage: Stage }) {
  const roster = useField(client, "roster");
  const { host } = useField(client, "picture").welcome;
  const { ending } = roster;
  if (!ending) return null;
  const { winners, scores } = ending;
  const names = new Intl.ListFormat("en-GB").format(winners.map((seat) => seatName(roster, seat)));
  const isOwner = Boolean(browserMemory.get("owner"));
  return (
    <Sheet title="The game is over" onClose={() => overlays.update({ sheet: null })}>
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
      {ending.survey.length > 0 && <Survey client={client} ending={ending} />}
      <div className="ways-on">
        <Button className="button" onPress={() => overlays.update({ sheet: null, replay: { seat: "all" } })}>
          Watch the replay
        </Button>
        {host && (
          <Button className="button" onPress={() => overlays.update({ sheet: "playAgain" })}>
            Play again
          </Button>
        )}
        {host && isOwner && (
          <a className="button" href={reportLink(tableId())} target="_blank" rel="noreferrer">
            Open the report
          </a>
        )}
        {host && (
          <Button className="button" onPress={() => overlays.update({ sheet: "endGame" })}>
            Correct the result
          </Button>
        )}
      </div>
      {host && !isOwner && <small className="soft">The report opens by the owner's link, or by an editor's.</small>}
    </Sheet>
  );
}

function Survey({ client, ending: { survey, isAnswered } }: { client: TableClient; ending: EndingView }) {
  const [given, setGiven] = useState<Record<number, number | string>>({});
  const [isChanging, setChanging] = useState(false);
  const { busy, problem, send } = useCommand(client, () => setChanging(false));
  if (isAnswered && !isChanging) {
    return (
      <p className="callout" role="status">
        Thank you. Your answers are in the designer's report.{" "}
        <Button className="link" onPress={() => setChanging(true)}>
          Answer again
        </Button>
      </p>
    );
  }
  const answers = survey.map((_, index) => given[index] ?? null);
  const questions = survey.map((each, index) => ({ ...each, index }));
  return (
    <Form
      className="sheet survey"
      onSubmit={(event) => {
        event.preventDefault();
        send({ do: "answerSurvey", answers });
      }}
    >
      {questions.map(({ question, answer, index }) =>
        answer === "text" ? (
          <TextField
            key={index}
            className="field"
            maxLength={MAX_CHAT}
            value={String(given[index] ?? "")}
            onChange={(text) => setGiven({ ...given, [index]: text })}
          >
            <Label>{question}</Label>
            <TextArea rows={2} />
          </TextField>
        ) : (
          <RadioGroup
            key={index}
            className="field"
            orientation="horizontal"
            value={given[index]?.toString() ?? null}
            onChange={(value) => setGiven({ ...given, [index]: Number(value) })}
          >
            <Label>{question}</Label>
            <div className="choices">
              {OPTIONS[answer].map(({ value, label }) => (
                <Radio key={value} className="choice" value={String(value)}>
                  {label}
                </Radio>
              ))}
            </div>
          </RadioGroup>
        ),
      )}
      {problem && <p className="callout problem">{problem}</p>}
      <div className="row">
        <small className="soft person">Only the designer's report shows them, with your name.</small>
        <Button type="submit" className="button primary" isDisabled={busy || answers.every((each) => each === null)}>
          Send my answers
        </Button>
      </div>
    </Form>
  );
}
