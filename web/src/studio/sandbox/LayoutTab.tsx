import { useMemo, useState } from "react";
import { Editor } from "../../editor/Editor";
import type { Objection } from "../model/api";
import type { Drafts } from "../model/drafts";
import { ShowingChoices } from "./ShowingChoices";
import { Sandbox } from "./sandbox";

interface LayoutTabProps {
  readonly drafts: Drafts;
  /** The objection whose place was last asked for. */
  readonly sought: Objection | null;
  readonly active: boolean;
}

export function LayoutTab({ drafts, sought, active }: LayoutTabProps) {
  const [sandbox] = useState(() => new Sandbox(drafts));
  const inTheGame = useMemo(() => (sought?.place[0] === "game" ? { place: sought.place.slice(1) } : null), [sought]);
  return (
    <Editor target={sandbox} active={active} sought={inTheGame}>
      <ShowingChoices drafts={drafts} />
    </Editor>
  );
}
