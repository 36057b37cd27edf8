import { type ReactNode, useEffect, useState } from "react";
import { Button, Input, Label, TextField } from "react-aria-components";
import { ProblemAlert, Sheet } from "./controls";

interface FormSheetProps {
  title: string;
  confirm: string;
  cancel?: string;
  wide?: boolean;
  isDisabled: boolean;
  problem: string | undefined;
  onSubmit: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** A sheet with a few fields, which Enter sends. What is typed in it is not lost to a stray click or a reload. */
export function FormSheet(props: FormSheetProps) {
  const { title, confirm, cancel = "Cancel", isDisabled, problem, onSubmit, onClose, children } = props;
  const [isTypedIn, setTypedIn] = useState(false);
  useEffect(() => {
    if (!isTypedIn) return;
    const ask = (event: Event) => event.preventDefault();
    window.addEventListener("beforeunload", ask);
    return () => window.removeEventListener("beforeunload", ask);
  }, [isTypedIn]);
  return (
    <Sheet title={title} wide={props.wide ?? false} holdsWork={isTypedIn} onClose={onClose}>
      <form
        onInput={() => setTypedIn(true)}
        className="sheet"
        onSubmit={(event) => {
          event.preventDefault();
          if (!isDisabled) onSubmit();
        }}
      >
        {children}
        <ProblemAlert>{problem}</ProblemAlert>
        <div className="row answers">
          <Button className="button" onPress={onClose}>
            {cancel}
          </Button>
          {/* A disabled button would drop the focus out of the sheet, and Escape would then not close it. */}
          <button type="submit" className="button primary" aria-disabled={isDisabled}>
            {confirm}
          </button>
        </div>
      </form>
    </Sheet>
  );
}

export function NameField(props: { value: string; onChange: (name: string) => void; maxLength: number }) {
  return (
    <TextField className="field" {...props} autoFocus>
      <Label>Name</Label>
      <Input autoComplete="off" onFocus={(event) => event.target.select()} />
    </TextField>
  );
}
