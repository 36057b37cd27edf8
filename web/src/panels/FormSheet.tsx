import type { ReactNode } from "react";
import { Button, Form, Input, Label, TextField } from "react-aria-components";
import { Sheet } from "./controls";

interface FormSheetProps {
  title: string;
  confirm: string;
  cancel?: string;
  isDisabled: boolean;
  problem: string | undefined;
  onSubmit: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** A sheet with a few fields, which Enter sends. */
export function FormSheet(props: FormSheetProps) {
  const { title, confirm, cancel = "Cancel", isDisabled, problem, onSubmit, onClose, children } = props;
  return (
    <Sheet title={title} onClose={onClose}>
      <Form
        className="sheet"
        onSubmit={(event) => {
          event.preventDefault();
          if (!isDisabled) onSubmit();
        }}
      >
        {children}
        {problem && (
          <p className="callout problem" role="alert">
            {problem}
          </p>
        )}
        <div className="row answers">
          <Button className="button" onPress={onClose}>
            {cancel}
          </Button>
          {/* A disabled button would drop the focus out of the sheet, and Escape would then not close it. */}
          <button type="submit" className="button primary" aria-disabled={isDisabled}>
            {confirm}
          </button>
        </div>
      </Form>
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
