import { CopyPlus, Pencil, Play, Printer } from "lucide-react";
import { useCallback, useEffect, useState } from "react";
import { Button } from "react-aria-components";
import { inProse, isEditor } from "../../connection/owner";
import { useField } from "../../platform/observable";
import { RevisionNaming } from "../../report/RevisionNaming";
import { ExportSheet } from "../../sharing/ExportSheet";
import { ProblemAlert } from "../../ui/controls";
import { Pick } from "../../ui/inputs";
import { useAttempt } from "../../ui/useAttempt";
import { gameId, post } from "../model/api";
import type { Drafts } from "../model/drafts";
import { openSoloTable } from "../model/soloTable";
import { Comparison } from "./Comparison";
import { RestoreSheet } from "./RestoreSheet";
import { aboutRevision, RevisionList } from "./RevisionList";
import { fetchHistory, labelOf, type Revision } from "./revisions";
import "./history.css";

export function HistoryTab({ drafts, active }: { drafts: Drafts; active: boolean }) {
  const { version } = useField(drafts, "files");
  const [revisions, setRevisions] = useState<readonly Revision[] | null>(null);
  const [number, choose] = useState(0);
  const [failure, setFailure] = useState("");
  const refresh = useCallback(
    () =>
      fetchHistory()
        .then(setRevisions)
        .then(
          () => setFailure(""),
          (error: Error) => setFailure(inProse(error.message)),
        ),
    [],
  );
  useEffect(() => {
    if (!active || !version) return;
    refresh();
    // A game may have ended in another window.
    window.addEventListener("focus", refresh);
    return () => window.removeEventListener("focus", refresh);
  }, [active, version, refresh]);

  const chosen =
    revisions?.find((each) => each.number === number) ?? revisions?.find((each) => each.isCurrent) ?? revisions?.[0];
  return (
    <div className="history">
      {revisions && chosen && <RevisionList revisions={revisions} chosen={chosen} onChoose={choose} />}
      <div className="revision">
        <ProblemAlert>{failure}</ProblemAlert>
        {revisions && chosen ? (
          <Chosen key={chosen.number} {...{ drafts, revisions, chosen, refresh }} onUse={() => choose(chosen.number)} />
        ) : (
          !failure && (
            <p className="soft">
              {revisions
                ? "There are no revisions yet. The first is made when the game loads."
                : "Reading the history…"}
            </p>
          )
        )}
      </div>
    </div>
  );
}

interface ChosenProps {
  drafts: Drafts;
  revisions: readonly Revision[];
  chosen: Revision;
  refresh: () => Promise<void>;
  /** So that a change on disk does not put another revision in its place. */
  onUse: () => void;
}

function Chosen({ drafts, revisions, chosen, refresh, onUse }: ChosenProps) {
  const { busy, failure, attempt } = useAttempt();
  const [sheet, setSheet] = useState<"name" | "export" | "restore" | null>(null);
  const [picked, pick] = useState("");
  const { number } = chosen;
  const others = revisions.filter((each) => each !== chosen);
  const current = others.find((each) => each.isCurrent);
  const other =
    others.find((each) => `${each.number}` === picked) ??
    others.find((each) => each.number < number) ??
    current ??
    others.at(-1);
  const options = [...(current ? [current] : []), ...others.filter((each) => each !== current)].map(
    (each) => [`${each.number}`, each.isCurrent ? `The files now: ${labelOf(each)}` : labelOf(each)] as const,
  );
  const [from, to] = [Math.min(number, other?.number ?? 0), Math.max(number, other?.number ?? 0)];
  const open = (wanted: typeof sheet) => () => {
    onUse();
    setSheet(wanted);
  };
  const close = () => setSheet(null);
  const play = () => attempt(() => openSoloTable(() => post(`history/${number}/tables`, drafts.state.showing)));
  return (
    <>
      <header className="row">
        <div className="revision-title">
          <h2>{labelOf(chosen)}</h2>
          <p className="soft">{aboutRevision(chosen)}</p>
        </div>
        <Button className="button" onPress={open("name")}>
          <Pencil size={14} aria-hidden />
          {chosen.name ? "Rename" : "Name it"}
        </Button>
        <Button className="button" isDisabled={busy} onPress={play}>
          <Play size={14} aria-hidden />
          Play it
        </Button>
        <Button className="button" onPress={open("export")}>
          <Printer size={14} aria-hidden />
          Export it
        </Button>
        {!isEditor() && (
          <Button className="button" onPress={open("restore")}>
            <CopyPlus size={14} aria-hidden />
            Restore as a copy
          </Button>
        )}
      </header>
      <ProblemAlert>{failure && inProse(failure.message)}</ProblemAlert>
      {other ? (
        <>
          <div className="row compared-with">
            <span aria-hidden>Compare with</span>
            <Pick label="Compare with" value={`${other.number}`} onChange={pick} options={options} />
            <span className="soft">
              What changed from revision {from} to revision {to}
            </span>
          </div>
          <Comparison key={other.number} from={from} to={to} />
        </>
      ) : (
        <p className="soft">This is the only revision. Each save that changes the game adds one to compare it with.</p>
      )}
      {sheet === "name" && (
        <RevisionNaming subject={gameId()} revision={number} name={chosen.name} refresh={refresh} onClose={close} />
      )}
      {sheet === "export" && (
        <ExportSheet game={gameId()} title={`revision ${number}`} revision={number} onClose={close} />
      )}
      {sheet === "restore" && <RestoreSheet revision={number} onClose={close} />}
    </>
  );
}
