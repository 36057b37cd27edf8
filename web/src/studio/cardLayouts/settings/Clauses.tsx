import { Plus, X } from "lucide-react";
import { Button } from "react-aria-components";
import { OPERATORS, takesAValue } from "../../../text/clauses";
import { IconButton } from "../../../ui/controls";
import { asOptions, Pick } from "../../../ui/inputs";
import type { Clause } from "../../model/schema";

interface Props {
  clauses: readonly Clause[];
  fields: readonly string[];
  /** `gesture` is set while a value is being typed. */
  onChange: (clauses: readonly Clause[], gesture?: string) => void;
}

export function Clauses({ clauses, fields, onChange }: Props) {
  const add = () => onChange([...clauses, { field: fields[0] ?? "", op: "contains", value: "" }]);
  return (
    <>
      {clauses.map((clause, index) => {
        const name = `Clause ${index + 1}`;
        const change = (changes: Partial<Clause>, gesture?: string) =>
          onChange(clauses.with(index, { ...clause, ...changes }), gesture);
        return (
          <div className="clause" key={name}>
            <Pick
              label={`${name} field`}
              options={asOptions(fields)}
              value={clause.field}
              onChange={(field) => change({ field })}
            />
            <Pick label={`${name} test`} options={OPERATORS} value={clause.op} onChange={(op) => change({ op })} />
            <IconButton
              icon={X}
              label={`Remove clause ${index + 1}`}
              onPress={() => onChange(clauses.toSpliced(index, 1))}
            />
            <input
              hidden={!takesAValue(clause.op)}
              aria-label={`${name} value`}
              placeholder={clause.op === "equals" ? "an empty cell" : "anything"}
              value={String(clause.value ?? "")}
              onChange={({ target }) => change({ value: target.value }, name)}
            />
          </div>
        );
      })}
      <Button className="button quiet" onPress={add}>
        <Plus size={14} aria-hidden /> Add a clause
      </Button>
    </>
  );
}
