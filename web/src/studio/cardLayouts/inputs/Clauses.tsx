import { Plus, X } from "lucide-react";
import { Button } from "react-aria-components";
import { OPERATORS, takesAValue } from "../../../text/clauses";
import { IconButton } from "../../../ui/controls";
import { asOptions, NumberInput, Pick } from "../../../ui/inputs";
import type { Clause } from "../../model/schema";
import { changed } from "../model/design";

interface Props {
  clauses: readonly Clause[];
  fields: readonly string[];
  /** `gesture` is set while a value is being typed. */
  onChange: (clauses: readonly Clause[], gesture?: string) => void;
}

const COMPARES: readonly Clause["op"][] = ["lessThan", "atMost", "greaterThan", "atLeast"];

/** What a clause compares with once its test is changed, so that it is never left invalid. */
function valueFor(op: Clause["op"], value: Clause["value"]): Clause["value"] {
  if (!takesAValue(op)) return undefined;
  return COMPARES.includes(op) ? Number(value) || 0 : (value ?? "");
}

export function Clauses({ clauses, fields, onChange }: Props) {
  const add = () => onChange([...clauses, { field: fields[0] ?? "", op: "contains", value: "" }]);
  return (
    <>
      {clauses.map((clause, index) => {
        const name = `Clause ${index + 1}`;
        const change = (changes: Partial<Clause>, gesture?: string) =>
          onChange(clauses.with(index, changed(clause, changes, {})), gesture);
        return (
          <div className="clause" key={name}>
            <Pick
              label={`${name} field`}
              options={asOptions(fields)}
              value={clause.field}
              onChange={(field) => change({ field })}
            />
            <Pick
              label={`${name} test`}
              options={OPERATORS}
              value={clause.op}
              onChange={(op) => change({ op, value: valueFor(op, clause.value) })}
            />
            <IconButton
              icon={X}
              label={`Remove clause ${index + 1}`}
              onPress={() => onChange(clauses.toSpliced(index, 1))}
            />
            {COMPARES.includes(clause.op) ? (
              <NumberInput
                label={`${name} value`}
                least={-1e9}
                most={1e9}
                value={Number(String(clause.value).replace(",", ".").replace("−", "-"))}
                onChange={(value) => change({ value }, name)}
              />
            ) : (
              takesAValue(clause.op) && (
                <input
                  aria-label={`${name} value`}
                  placeholder={clause.op === "contains" ? "anything" : "an empty cell"}
                  value={String(clause.value ?? "")}
                  onChange={({ target }) => change({ value: target.value }, name)}
                />
              )
            )}
          </div>
        );
      })}
      <Button className="button quiet" onPress={add}>
        <Plus size={14} aria-hidden /> Add a clause
      </Button>
    </>
  );
}
