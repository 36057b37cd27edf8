/** The designer's questions. What is typed is kept in this browser until the table has taken it. */

import { useState } from "react";
import { Button, Form, Label, Radio, RadioGroup, TextArea, TextField } from "react-aria-components";
import type { TableClient } from "../connection/tableClient";
import { MAX_CHAT, type OpenSurvey } from "../protocol/wire.generated";
import { type Draft, draftKey, keepDraft, readDraft, unsent } from "./surveyDraft";
import { useCommand } from "./useCommand";

const OPTIONS = {
  scale: [1, 2, 3, 4, 5].map((value) => ({ value, label: String(value) })),
  yesNo: [
    { value: 1, label: "Yes" },
    { value: 0, label: "No" },
  ],
};

export function Survey({ client, survey }: { client: TableClient; survey: OpenSurvey }) {
  const [draft, setDraft] = useState(readDraft);
  const [isChanging, setChanging] = useState(false);
  const [wasSent, setSent] = useState(false);
  const change = (next: Draft) => {
    keepDraft(next);
    setDraft(next);
  };
  const { busy, problem, send } = useCommand(client, () => {
    // Whatever was typed while they were on their way is still to be sent.
    change(Object.fromEntries(Object.entries(readDraft()).filter(([key, answer]) => draft[key] !== answer)));
    setChanging(false);
  });
  const answers = unsent(survey, draft);
  const hasNews = answers.some((each) => each !== null);
  if (survey.given.length > 0 && !isChanging && !hasNews) {
    return (
      <p className="callout" role="status">
        Thank you. Your answers are in the designer's report.{" "}
        {/* The button that sent them is gone, and without the focus the dialog would not hear Escape. */}
        <Button className="link" autoFocus={wasSent} onPress={() => setChanging(true)}>
          Change my answers
        </Button>
      </p>
    );
  }
  const questions = survey.questions.map((each, index) => ({
    ...each,
    index,
    value: String(answers[index] ?? survey.given[index] ?? ""),
    set: (answer: number | string) => change({ ...draft, [draftKey(each)]: answer }),
  }));
  return (
    <Form
      className="sheet survey"
      onSubmit={(event) => {
        event.preventDefault();
        setSent(true);
        send({ do: "answerSurvey", answers });
      }}
    >
      {questions.map(({ question, answer, index, value, set }) =>
        answer === "text" ? (
          <TextField key={index} className="field" maxLength={MAX_CHAT} value={value} onChange={set}>
            <Label>{question}</Label>
            <TextArea rows={2} />
          </TextField>
        ) : (
          <RadioGroup
            key={index}
            className="field"
            orientation="horizontal"
            value={value || null}
            onChange={(chosen) => set(Number(chosen))}
          >
            <Label>{question}</Label>
            <div className="choices">
              {OPTIONS[answer].map((option) => (
                <Radio key={option.value} className="choice" value={String(option.value)}>
                  {option.label}
                </Radio>
              ))}
            </div>
            {answer === "scale" && <small className="soft">From least to most</small>}
          </RadioGroup>
        ),
      )}
      {problem && <p className="callout problem">{problem}</p>}
      <div className="row">
        <small className="soft person">Only the designer's report shows them, with your name.</small>
        <Button type="submit" className="button primary" isDisabled={busy || !hasNews}>
          Send my answers
        </Button>
      </div>
    </Form>
  );
}
