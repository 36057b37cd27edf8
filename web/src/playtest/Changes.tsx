/** What the host is told of changes to the game's files. */

import { CircleAlert, FilePenLine, RefreshCw, X } from "lucide-react";
import { useEffect, useState } from "react";
import { Button, Switch } from "react-aria-components";
import { askTable } from "../connection/tableRoutes";
import { useField } from "../platform/observable";
import type { Changes } from "../protocol/wire.generated";
import { LinkedSheets } from "../sharing/LinkedSheets";
import type { Stage } from "../table/stage/stage";
import { IconButton } from "../ui/controls";
import { FormSheet, NameField } from "../ui/FormSheet";
import { SCROLLS_BY_KEY } from "../ui/scrolling";
import { useAttempt } from "../ui/useAttempt";

const NOTICE_MS = 8_000;
const LONGEST_NAME = 60;

const inBrief = ([first, ...more]: readonly string[]): string =>
  more.length ? `${first}, and ${more.length} more` : (first ?? "");

const notReached = ({ reachesFiles }: Changes): string =>
  `${reachesFiles ? "Your" : "The designer's"} last save has not reached the table`;

/** Naming a revision is no news. */
const newsIn = (changes: Changes | null): string =>
  changes ? JSON.stringify([changes.revisionNumber, changes.applied, changes.later]) : "";

/** A problem stays until it is dealt with, and a draft until it is put off. A change that went through is mentioned, and goes. */
export function ChangeNotice({ stage: { client, overlays } }: { stage: Stage }) {
  const changes = useField(client, "changes");
  const isOpen = useField(overlays, "drawer") === "changes";
  const news = newsIn(changes);
  const [told, setTold] = useState(news);
  const [putOff, setPutOff] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setTold(news), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [news]);
  if (!changes || isOpen) return null;
  const { draft, applied, later, revision } = changes;
  const problems = changes.problems.length ? changes.problems : changes.linkProblems;
  const trouble = changes.problems.length ? notReached(changes) : "A linked sheet could not be fetched";
  const done = news === told ? [] : [...applied, ...later.map((line) => `${line} (on Play again)`)];
  const [Icon, title, lines] = problems.length
    ? ([CircleAlert, `${trouble}.`, problems] as const)
    : draft.length
      ? ([FilePenLine, "A draft is waiting.", draft] as const)
      : ([RefreshCw, `Revision ${revision}.`, done] as const);
  if (!lines.length || (lines === draft && putOff === draft.join())) return null;
  return (
    <div
      className={problems.length ? "toast change broken" : "toast change"}
      role={problems.length ? "alert" : "status"}
    >
      <Icon size={16} aria-hidden />
      <span>
        <b>{title}</b> {inBrief(lines)}
      </span>
      <Button className="button" onPress={() => overlays.update({ drawer: "changes" })}>
        {lines === draft ? "Review" : "Details"}
      </Button>
      {lines === draft && <IconButton icon={X} label="Not now" onPress={() => setPutOff(draft.join())} />}
    </div>
  );
}

export function ChangesPanel({ stage: { client } }: { stage: Stage }) {
  const changes = useField(client, "changes");
  const { holdsChanges } = useField(client, "roster");
  const { busy, failure, attempt } = useAttempt();
  const [naming, setNaming] = useState(false);
  if (!changes) return null;
  const { problems, draft, whyDraft, applied, later, revision, reachesFiles, folder, isACopy } = changes;
  return (
    <>
      <div className="panel-body changes" {...SCROLLS_BY_KEY}>
        <div className="row">
          <b className="person">Revision {revision}</b>
          {reachesFiles && (
            <Button className="button" onPress={() => setNaming(true)}>
              Name it
            </Button>
          )}
        </div>
        {problems.length > 0 && (
          <section className="callout broken" role="alert">
            <Listed title={notReached(changes)} lines={problems} />
            <p className="soft">Play goes on as before.{reachesFiles && " Fix the file, and save it again."}</p>
          </section>
        )}
        {draft.length > 0 && (
          <section className="callout">
            <Listed title="Draft" lines={draft} />
            <Listed title="Why it waits" lines={whyDraft} />
            {failure && <p className="problem">{failure.message}</p>}
            <Button className="button primary" isDisabled={busy} onPress={() => attempt(() => askTable("publish"))}>
              Publish
            </Button>
          </section>
        )}
        {reachesFiles && (
          <LinkedSheets
            version={JSON.stringify([revision, changes.linkProblems])}
            request={async (init) => (await askTable("sheets", init)).json()}
          />
        )}
        <Listed title="The last change" lines={applied} />
        <Listed title="Waiting for Play again" lines={later} />
        {![problems, draft, applied, later].some((lines) => lines.length) && (
          <p className="soft">
            {reachesFiles
              ? "Save the spreadsheet, art or card layouts in the folder below, in any program, and the cards change here, right where they lie. Examples and archives stay as they are."
              : "When the designer saves the game, the cards change here. To correct cards or save configurations yourself, open this table from your own lobby, or ask for an editor's link and start one."}
          </p>
        )}
        {folder && (
          <div>
            <h3 className="eyebrow">
              {isACopy ? "This table plays tuckbox's copy, in" : "This table plays the files in"}
            </h3>
            <code className="path">{folder}</code>
            {isACopy && (
              <p className="soft">
                Saving a file that you dropped on the lobby changes nothing here. Edit the copy, or open it in the
                Studio.
              </p>
            )}
          </div>
        )}
      </div>
      <div className="panel-footer">
        <Switch
          className="switch"
          isSelected={holdsChanges}
          onChange={(value) => client.act({ do: "setHouseRules", holdsChanges: value })}
        >
          <span className="person">
            Hold changes back
            <small className="soft">Saves wait as a draft until you publish</small>
          </span>
          <span className="track" />
        </Switch>
      </div>
      {naming && <RevisionName changes={changes} onClose={() => setNaming(false)} />}
    </>
  );
}

function Listed({ title, lines }: { title: string; lines: readonly string[] }) {
  if (!lines.length) return null;
  return (
    <div>
      <h3 className="eyebrow">{title}</h3>
      <ul aria-label={title}>
        {[...new Set(lines)].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}

function RevisionName({ changes, onClose }: { changes: Changes; onClose: () => void }) {
  const { busy, failure, attempt } = useAttempt();
  const [name, setName] = useState(changes.revisionName);
  return (
    <FormSheet
      title={`Name revision ${changes.revisionNumber}`}
      confirm="Save"
      isDisabled={busy || !name.trim()}
      problem={failure?.message}
      onSubmit={() => attempt(() => askTable(`revision?${new URLSearchParams({ name })}`).then(onClose))}
      onClose={onClose}
    >
      <p className="soft">The report lists its games under this name.</p>
      <NameField value={name} onChange={setName} maxLength={LONGEST_NAME} />
    </FormSheet>
  );
}
