import { useMemo, useState } from "react";
import { Editor } from "../../editor/Editor";
import type { Objection } from "../api";
import type { Drafts } from "../drafts";
import { Bench } from "./bench";
import { ShowingChoices } from "./ShowingChoices";

interface LayoutTabProps {
  readonly drafts: Drafts;
  /** The objection whose place was last asked for. */
  readonly sought: Objection | null;
  readonly active: boolean;
}

export function LayoutTab({ drafts, sought, active }: LayoutTabProps) {
  const [bench] = useState(() => new Bench(drafts));
  const inTheGame = useMemo(() => (sought?.place[0] === "game" ? { place: sought.place.slice(1) } : null), [sought]);
  return (
    <Editor target={bench} active={active} sought={inTheGame}>
      <ShowingChoices drafts={drafts} />
    </Editor>
  );
}
