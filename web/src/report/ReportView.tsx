/** What happened across a game's playtests, with its revisions side by side. */

import { Download, Pencil } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useRef, useState } from "react";
import { Button, ToggleButton } from "react-aria-components";
import type { Progress } from "../connection/jobs";
import type { ServerError } from "../connection/owner";
import { counted } from "../text/counted";
import { when } from "../text/dates";
import { IconButton } from "../ui/controls";
import { ProgressLine } from "../ui/ProgressLine";
import { RevisionNaming } from "./RevisionNaming";
import "./report.css";
import { downloadSheet, fetchReport, type Group, momentLink, type Report } from "../connection/reports";
import { CardTable, GameTable, groupKey, groupName } from "./tables";

const COMPARED_AT_FIRST = 3;

/** It reads the report anew whenever it comes into view. */
export function ReportView({ subject, active }: { subject: string; active: boolean }) {
  const [report, setReport] = useState<Report | null>(null);
  const [failure, setFailure] = useState("");
  const fail = useCallback((error: ServerError) => setFailure(error.message), []);
  const [progress, setProgress] = useState<Progress>({ activity: "Reading the tables", done: 0, total: 0 });
  const reading = useRef<AbortController | null>(null);
  const refresh = useCallback(async () => {
    reading.current?.abort();
    reading.current = new AbortController();
    const { signal } = reading.current;
    try {
      setReport(await fetchReport(subject, setProgress, signal));
      setFailure("");
    } catch (error) {
      if (!signal.aborted) fail(error as ServerError);
    }
  }, [subject, fail]);
  useEffect(() => {
    if (!active) return;
    refresh();
    const ended = new AbortController();
    window.addEventListener("focus", refresh, ended);
    return () => {
      ended.abort();
      reading.current?.abort();
    };
  }, [active, refresh]);

  return (
    <div className="report">
      <header className="row">
        <h2>{report?.title ? `Playtests of ${report.title}` : "Playtests"}</h2>
        {report?.groups.length || report?.notes.length
          ? ["cards", "games", "notes"].map((sheet) => (
              <Button key={sheet} className="button" onPress={() => downloadSheet(subject, sheet).catch(fail)}>
                <Download size={14} aria-hidden />
                {sheet}.csv
              </Button>
            ))
          : null}
      </header>
      {failure && (
        <p className="callout problem" role="alert">
          {failure}{" "}
          <Button className="link" onPress={refresh}>
            Try again
          </Button>
        </p>
      )}
      {!report && !failure && <ProgressLine progress={progress} />}
      {report && !report.groups.length && (
        <p className="callout">
          No game has been played to its end yet. When one is over, the host chooses <b>End the game</b> in the table's
          menu, and its figures appear here.
        </p>
      )}
      {report && report.groups.length > 0 && (
        <Comparison {...{ subject, refresh }} groups={report.groups} notes={<Notes report={report} />} />
      )}
      {report && !report.groups.length && <Notes report={report} />}
    </div>
  );
}

function Comparison(props: {
  subject: string;
  groups: readonly Group[];
  notes: ReactNode;
  refresh: () => Promise<void>;
}) {
  const { groups } = props;
  const [chosen, choose] = useState<readonly string[] | null>(null);
  const [naming, setNaming] = useState<Group | null>(null);
  const keys = chosen ?? groups.slice(-COMPARED_AT_FIRST).map(groupKey);
  const shown = groups.filter((group) => keys.includes(groupKey(group)));
  const toggle = (key: string, isIn: boolean) => choose(isIn ? [...keys, key] : keys.filter((each) => each !== key));
  return (
    <>
      <ul className="report-groups" aria-label="Revisions to compare">
        {groups.map((group) => (
          <li key={groupKey(group)} className="row">
            <ToggleButton
              className="choice described"
              isSelected={shown.includes(group)}
              onChange={(isIn) => toggle(groupKey(group), isIn)}
            >
              {groupName(group)}
              <small className="soft">
                {counted(group.games, "game")}
                {group.revisedInPlay > 0 && `, ${group.revisedInPlay} changed in play`}
              </small>
            </ToggleButton>
            <IconButton icon={Pencil} label={`Name revision ${group.revision}`} onPress={() => setNaming(group)} />
          </li>
        ))}
      </ul>
      {shown.map(
        (group) =>
          group.caution && (
            <p key={groupKey(group)} className="callout">
              <b>{groupName(group)}.</b> {group.caution}
            </p>
          ),
      )}
      {shown.length > 0 && (
        <section>
          <h3>Games</h3>
          <p className="soft">The thin line on each bar is its 95% interval, and n is the sample size.</p>
          <GameTable groups={shown} />
        </section>
      )}
      <Answers groups={shown} />
      {props.notes}
      {shown.some(({ cards }) => cards.length) && (
        <section>
          <h3>Cards</h3>
          <CardTable groups={shown} />
        </section>
      )}
      {naming && (
        <RevisionNaming
          subject={props.subject}
          refresh={props.refresh}
          revision={naming.revision}
          name={naming.name}
          onClose={() => setNaming(null)}
        />
      )}
    </>
  );
}

function Answers({ groups }: { groups: readonly Group[] }) {
  const given = groups.flatMap((group) =>
    group.survey.flatMap(({ question, answers }) =>
      answers.map(([writer, text], index) => ({
        group,
        question,
        writer,
        text,
        key: `${groupKey(group)} ${question} ${index}`,
      })),
    ),
  );
  return [...Map.groupBy(given, ({ question }) => question)].map(([question, answers]) => (
    <section key={question}>
      <h3>{question}</h3>
      <ul className="report-notes">
        {answers.map(({ key, group, writer, text }) => (
          <li key={key}>
            <p>{text}</p>
            <small className="soft">
              {writer} · {groupName(group)}
            </small>
          </li>
        ))}
      </ul>
    </section>
  ));
}

function Notes({ report }: { report: Report }) {
  const every = report.notes.map((note, serial) => ({ ...note, serial })).toReversed();
  const kinds = Map.groupBy(every, ({ passage }) => (passage ? "Unclear rules" : "Notes"));
  return [...kinds].map(([title, notes]) => (
    <section key={title}>
      <h3>{title}</h3>
      <ul className="report-notes">
        {notes.map((note) => (
          <li key={note.serial}>
            {note.passage && <blockquote className="marked-passage">{note.passage}</blockquote>}
            <p>
              {note.card && <b>{note.card}: </b>}
              {note.text}
            </p>
            <small className="soft">
              {note.writer} · revision {note.revision}
              {note.isBlind && ", blind"} · {when(note.at)}
              {note.table in report.links && (
                <>
                  {" · "}
                  <a href={momentLink(report, note)} target="_blank" rel="noreferrer">
                    See the moment
                  </a>
                </>
              )}
            </small>
          </li>
        ))}
      </ul>
    </section>
  ));
}
