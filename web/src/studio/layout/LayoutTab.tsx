import { useState } from "react";
import { useField } from "../../observable";
import { TableCanvas } from "../../table/TableCanvas";
import type { Objection } from "../api";
import type { Drafts } from "../drafts";
import { Bench } from "./bench";

interface LayoutTabProps {
  readonly drafts: Drafts;
  /** The objection whose place was last asked for. */
  readonly sought: Objection | null;
  readonly active: boolean;
}

export function LayoutTab({ drafts, active }: LayoutTabProps) {
  const [bench] = useState(() => new Bench(drafts));
  const phase = useField(bench.stage.client, "phase");
  return (
    <div className="table-page" style={{ position: "absolute" }}>
      <main className="stage">{active && phase === "playing" && <TableCanvas stage={bench.stage} />}</main>
    </div>
  );
}
