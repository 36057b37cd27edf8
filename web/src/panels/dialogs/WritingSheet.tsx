import type { KeyboardEvent } from "react";
import { Button } from "react-aria-components";
import { useField } from "../../platform/observable";
import { discardWriting, finishWriting } from "../../table/menus/writing";
import type { Writing } from "../../table/stage/overlays";
import type { Stage } from "../../table/stage/stage";
import { ProblemAlert, Sheet } from "../../ui/controls";
import { Fields, Scores } from "./WritingFields";

export function WritingSheet({ stage }: { stage: Stage }) {
  const [writing] = useField(stage.overlays, "writings");
  return writing ? <Editor stage={stage} writing={writing} /> : null;
}

/** Closing it in any way but Discard keeps the words, so that a stray click loses nothing. */
function Editor({ stage, writing }: { stage: Stage; writing: Writing }) {
  const { overlays } = stage;
  const { title, fields, drafts, problem, isOneLine } = writing;
  useField(stage.client, "picture");
  const roster = useField(stage.client, "roster");
  const written = writing.written();
  const finish = () => finishWriting(stage, writing);
  const revise = (field: string, text: string) => {
    // Until its first key, the field has shown all that others wrote.
    const found = fields.map((each, at) => (each === field && !drafts.has(field) ? written : writing.found)[at] ?? "");
    const revised = { ...writing, found, drafts: new Map(drafts).set(field, text) };
    overlays.update({ writings: overlays.state.writings.with(0, revised) });
  };
  const finishOnEnter = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || (event.shiftKey && !isOneLine) || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (!event.repeat) finish();
  };
  const inputs = {
    writing,
    texts: fields.map((field, index) => drafts.get(field) ?? written[index] ?? ""),
    revise: (index: number, text: string) => revise(fields[index] ?? "", text),
    onKeyDown: finishOnEnter,
  };
  const isPad = !!writing.rows?.length;
  return (
    <Sheet title={title} wide={isPad && roster.seats.length > 4} onClose={finish}>
      {isPad ? <Scores {...inputs} roster={roster} /> : <Fields {...inputs} />}
      <ProblemAlert>{problem}</ProblemAlert>
      <div className="row answers">
        <small className="soft">
          {isOneLine
            ? "Empty brings back what is printed"
            : isPad
              ? "Tab goes to the next score"
              : "Shift Enter starts a new line"}
        </small>
        <Button className="button" onPress={() => discardWriting(stage)}>
          Discard
        </Button>
        <Button className="button primary" onPress={finish}>
          Done
        </Button>
      </div>
    </Sheet>
  );
}
