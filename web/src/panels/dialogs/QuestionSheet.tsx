import type { FormEvent } from "react";
import { Button, Form, Label, Radio, RadioGroup } from "react-aria-components";
import { useField } from "../../platform/observable";
import type { Stage } from "../../table/stage/stage";
import { Sheet, Stepper } from "../../ui/controls";

export function QuestionSheet({ stage: { overlays } }: { stage: Stage }) {
  const question = useField(overlays, "question");
  if (!question) return null;
  const { title, label, initial, least = 1, most, choice, confirm } = question;
  const close = () => overlays.update({ question: null });
  const submit = (event: FormEvent<HTMLFormElement>) => {
    event.preventDefault();
    const answers = new FormData(event.currentTarget);
    close();
    question.answer(Number(answers.get("count")), Number(answers.get("option")));
  };
  const options = choice?.options.map((text, index) => ({ text, value: String(index) }));
  return (
    <Sheet title={title} onClose={close}>
      <Form className="sheet" onSubmit={submit}>
        <Stepper label={label} name="count" initial={initial} least={least} most={most} takesFocus />
        {choice && (
          <RadioGroup className="field" name="option" defaultValue={String(choice.initial)}>
            <Label>{choice.label}</Label>
            <div className="choices">
              {options?.map(({ text, value }) => (
                <Radio key={value} className="choice" value={value}>
                  {text}
                </Radio>
              ))}
            </div>
          </RadioGroup>
        )}
        <Button type="submit" className="button primary large">
          {confirm}
        </Button>
      </Form>
    </Sheet>
  );
}
