import { type KeyboardEvent, useEffect, useState } from "react";
import { Button, Label, TextArea, TextField } from "react-aria-components";
import { askTable } from "../connection/tableRoutes";
import { useField } from "../platform/observable";
import type { NamedCard } from "../table/stage/overlays";
import type { Stage } from "../table/stage/stage";
import { Sheet } from "../ui/controls";
import { FormSheet } from "../ui/FormSheet";
import { useAttempt } from "../ui/useAttempt";

const CHARACTERS_IN_A_ROW = 40;
const MOST_ROWS = 6;

interface Written {
  readonly file: string;
  readonly cells: readonly (readonly [column: string, text: string])[];
}

/** In a text area, Enter sends the form and Shift Enter breaks the line. */
export function sendOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.querySelector<HTMLElement>("[type=submit]")?.click();
}

const rowsFor = (text: string): number =>
  text.split("\n").reduce((rows, line) => rows + 1 + Math.floor(line.length / CHARACTERS_IN_A_ROW), 0);

export function CorrectionSheet({ stage: { client, overlays }, card }: { stage: Stage; card: NamedCard }) {
  const route = `card?${new URLSearchParams({ component: card.component, card: card.key })}`;
  const hasDraft = Boolean(useField(client, "changes")?.draft.length);
  const { busy, failure, attempt } = useAttempt();
  const [written, setWritten] = useState<Written | Error | null>(null);
  const [typed, setTyped] = useState<ReadonlyMap<string, string>>(new Map());
  useEffect(() => {
    askTable(route, {})
      .then((reply) => reply.json())
      .then(setWritten, setWritten);
  }, [route]);
  const close = () => overlays.update({ correcting: null });
  if (!written) return null;
  if (written instanceof Error) {
    return (
      <Sheet title="This card cannot be corrected here" onClose={close}>
        <p className="soft">{written.message}</p>
        <Button className="button primary" onPress={close} autoFocus>
          All right
        </Button>
      </Sheet>
    );
  }
  const { file, cells } = written;
  const longest = cells.reduce((best, each) => (each[1].length > best[1].length ? each : best), ["", ""])[0];
  const body = JSON.stringify({ was: Object.fromEntries(cells), now: Object.fromEntries(typed) });
  return (
    <FormSheet
      title={`Correct ${card.name}`}
      confirm="Save"
      isDisabled={busy || cells.every(([column, text]) => (typed.get(column) ?? text) === text)}
      problem={failure?.message}
      onSubmit={() => attempt(() => askTable(route, { method: "POST", body }).then(close))}
      onClose={close}
    >
      <div className="many-fields">
        {cells.map(([column, text]) => (
          <TextField
            key={column}
            className="field"
            value={typed.get(column) ?? text}
            onChange={(value) => setTyped(new Map(typed).set(column, value))}
            autoFocus={column === longest}
          >
            <Label>{column}</Label>
            <TextArea rows={Math.min(MOST_ROWS, rowsFor(typed.get(column) ?? text))} onKeyDown={sendOnEnter} />
          </TextField>
        ))}
      </div>
      <p className="soft">
        This is saved in {file}, and{" "}
        {hasDraft ? "joins the draft that is waiting to be published." : "every copy on the table changes at once."}
      </p>
    </FormSheet>
  );
}
